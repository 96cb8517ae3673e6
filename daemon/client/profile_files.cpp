#include "client/profile_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/environment.h"
#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {

Path user_profiles() {
  const Path config = environment("XDG_CONFIG_HOME");
  return std::filesystem::absolute(config.is_absolute() ? config : Path(environment("HOME")) / ".config")
             .lexically_normal() /
         "stickmap/profiles";
}

std::vector<Path> profile_folders(const Places& places) {
  return {user_profiles(), places.system_profiles(), shipped_profiles()};
}

ProfileFile ProfileFile::find(const std::string& profile, const Places& places) {
  return at(is_profile_path(profile) ? Path(profile) : find_profile(profile, profile_folders(places)));
}

ProfileFile ProfileFile::at(const Path& path) {
  if (!is_present(path))
    throw Failure(
        fmt::format("there is no file {}; `stickmap profiles` lists the profiles that go by name", path.string()));
  return {path, read_file(path, kMaxProfileBytes)};
}

Json ProfileFile::as_text() const {
  return {{"name", name()}, {"text", text}, {"origin", std::filesystem::absolute(path).lexically_normal().string()}};
}

Json profile_for_service(const std::string& profile) {
  const auto is_named = [&](const Path& file) { return lower(file.stem().string()) == lower(profile); };
  if (!is_profile_path(profile) && std::ranges::none_of(profiles_in(user_profiles()), is_named))
    return {{"name", profile}};
  const ProfileFile file = ProfileFile::find(profile, {});
  // Checked here too, because JSON cannot carry text that is not UTF-8.
  file.parse();
  return file.as_text();
}

}  // namespace stickmap
