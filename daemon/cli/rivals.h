#pragma once

#include <string>
#include <vector>

#include "protocol/replies.h"
#include "system/files.h"

// Other programs that stand between a pad and the service.
namespace stickmap::cli {

// Names those that have the node open, as far as this user may know: " (it is open in steam)". Empty if none.
std::string who_has_it_open(const Path& device_file);

// A sentence, with the fix, for each of Valve's pads that a program has taken from its driver.
std::vector<std::string> withdrawn_pad_problems();

// The same for what keeps a pad of `status` from being stickmap's alone.
std::vector<std::string> pad_problems(const PadStatus& pad);

// All of the above, for a command that has just activated a profile.
std::vector<std::string> all_pad_problems(const Status& status);

}  // namespace stickmap::cli
