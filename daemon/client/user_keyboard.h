#pragma once

#include <string>

#include "client/profile_files.h"

namespace stickmap {

// The layout that the user types in, as a profile's `keyboard` names it. Empty for US, or where it is unknown.
std::string user_keyboard();

// The text of a new profile, with a line for that layout. It is left as it is if it names a layout already, or has a
// character that this one lacks.
std::string with_user_keyboard(const ProfileFile& file);

}  // namespace stickmap
