#pragma once

#include <set>
#include <string>

#include "import/import.h"
#include "profile/profile.h"

namespace stickmap {

// Collects what an import loses or changes, each line once, and writes the result.
class Report {
 public:
  // Names the control that the calls below are about.
  void at(std::string place) { place_ = std::move(place); }
  const std::string& place() const { return place_; }
  // Throws Failure once thousands are listed.
  void lose(const std::string& what);
  void differs(const std::string& what);
  // For a setting of the original that changes the feel and has no counterpart. They share one line.
  void skip_setting(std::string_view name);

  // Drops, and lists as lost, whatever stickmap never sends.
  Outputs sendable(Outputs outputs);
  // The user's own words, cut to what a profile takes.
  Label label(std::string_view text);
  std::string description(std::string_view text);

  Imported finish(Profile profile, std::string_view origin);

 private:
  std::string shortened(std::string_view text, std::size_t most);

  std::string place_;
  Imported result_;
  std::set<std::string> listed_;
  std::set<std::string> skipped_settings_;
};

}  // namespace stickmap
