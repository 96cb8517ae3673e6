#pragma once

#include "client/profile_files.h"

// Where the user's changes to profiles go.
namespace stickmap {

// Both throw Failure for a name that no profile can have.
void check_profile_name(const std::string& name);
// In the user's folder. It is the file of that name in any letter case, if there is one.
Path own_profile_path(const std::string& name);

// A shipped profile is never changed, and one of the system's only by those who may write it.
bool must_be_extended(const Path& file, const Places& places);

// The user's own file that would take the place of such a profile. It is not written yet. Throws Failure if another
// file has taken that place already.
SourceFile extension_of(const ProfileFile& file, const Places& places);

// The text of a profile that binds nothing yet, for the user's keyboard.
std::string empty_profile(const std::string& name, const Places& places);
// With this game as its only `match`.
std::string for_game(const SourceFile& file, const MatchRule& game);

}  // namespace stickmap
