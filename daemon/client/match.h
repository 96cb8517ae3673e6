#pragma once

#include <cstdint>

#include "client/processes.h"
#include "profile/profile.h"

namespace stickmap {

// From the worst to the best.
enum class Fit : std::uint8_t { none, program, program_and_arguments };

// A profile's `match`, ready to be tried on processes.
class Match {
 public:
  explicit Match(std::vector<MatchRule> rules);

  bool empty() const { return rules_.empty(); }
  Fit fit(const Process& process) const;
  // The process's name that fits. Empty if none does.
  std::string fitting_name(const Process& process) const;
  // The program that both fit equally well, if there surely is one.
  std::optional<std::string> tie_with(const Match& other) const;

 private:
  std::vector<MatchRule> rules_;
};

}  // namespace stickmap
