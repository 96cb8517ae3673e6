#pragma once

#include "config/reading.h"

namespace stickmap {

// What is valid, but surely not what was meant. `root` is the file that the profile was read from.
std::vector<Diagnostic> find_warnings(const Profile& profile, const Entry& root);

}  // namespace stickmap
