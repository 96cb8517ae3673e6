#pragma once

#include "client/processes.h"
#include "profile/profile.h"

// What a user can choose from when asked which game a profile is for.
namespace stickmap {

struct RunningProgram {
  // As `match` would name it.
  std::string name;
  std::vector<std::string> arguments;
  // Empty unless Steam started it.
  std::string steam_id;
  bool has_window = false;

  // Wildcards for `args`, the likeliest first.
  std::vector<std::string> argument_patterns() const;
  // The name alone, unless it runs other games and an argument says which.
  MatchRule likeliest_rule() const;
  // Such as "commander-keen".
  std::string profile_name() const;
  bool operator==(const RunningProgram&) const = default;
};

// Nothing for a shell, a part of the desktop, and the like.
std::optional<RunningProgram> as_running_program(const Process& process);

// Each command once. Those with a window come first, and of equals the newest.
std::vector<RunningProgram> running_programs();

}  // namespace stickmap
