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

struct ProfileFile {
  Path path;
  std::string text;

  // PROFILE as typed: a path or a name. Throws Failure.
  static ProfileFile find(const std::string& profile, const Places& places);
  static ProfileFile at(const Path& path);

  std::string name() const { return path.stem(); }
  Profile parse(const std::vector<Override>& changes = {}) const { return parse_profile(text, path.string(), changes); }
  // The members of a `use` request that carry this file.
  Json as_text() const;
};

// The members of a `use` request. The user's own files go as text. Other names are left to the service, which
// then follows their saves by itself.
Json profile_for_service(const std::string& profile);

}  // namespace stickmap
