#pragma once

#include <string>
#include <vector>

#include "config/json.h"
#include "config/profile_file.h"
#include "system/places.h"

namespace stickmap {

Path user_profiles();
// In the order that names are looked up: the user's, the system's, the shipped.
std::vector<Path> profile_folders(const Places& places);
// PROFILE as typed: a path or a name. Throws Failure if no profile has that name.
Path find_profile_file(const std::string& profile, const Places& places);

struct ProfileFile {
  Path path;
  // With those that it extends.
  ProfileText text;

  // These throw Failure.
  static ProfileFile find(const std::string& profile, const Places& places);
  static ProfileFile at(const Path& path, const Places& places);
  // As if the file held this text.
  static ProfileFile with_text(const Path& path, std::string text, const Places& places);

  std::string name() const { return path.stem(); }
  Profile parse(const std::vector<Override>& changes = {}) const { return parse_profile(text, changes); }
  // The members of a `reload` request that carry this file, and with its name, those of a `use` request.
  Json as_save() const;
  Json as_text() const;
};

// The members of a `use` request. The user's own files go as text. Other names are left to the service, which
// then follows their saves by itself.
Json profile_for_service(const std::string& profile, const Places& places);

// A profile of the user's own that does just what this one does, and switches on for the same games.
std::string text_that_extends(const ProfileFile& file);

}  // namespace stickmap
