#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "config/diagnostic.h"
#include "profile/profile.h"

namespace stickmap {

// One `set PATH VALUE`.
struct Override {
  std::string path;
  std::string value;
};

// All that a profile is read from.
struct ProfileText {
  SourceFile own;
  // The profiles that it extends, as config/parents.h gathers them.
  std::vector<SourceFile> parents;
  bool operator==(const ProfileText&) const = default;
};

// An empty profile is valid, but an empty save is an editor halfway, or a full disk. Throws Failure for one.
void refuse_emptied_files(const ProfileText& before, const ProfileText& saved);

// Reads a profile as if the overrides had been typed into it, so layers and players inherit them.
// Throws ConfigError with every problem.
Profile parse_profile(const ProfileText& text, const std::vector<Override>& overrides = {});
// For one that extends no other.
Profile parse_profile(std::string_view text, std::string_view file_name, const std::vector<Override>& overrides = {});

struct CheckedProfile {
  Profile profile;
  // What is valid, but surely a mistake.
  std::vector<Diagnostic> warnings;
};
CheckedProfile check_profile(const ProfileText& text);

// Short TOML that reads back as the same profile: defaults are left out.
std::string write_profile(const Profile& profile);

}  // namespace stickmap
