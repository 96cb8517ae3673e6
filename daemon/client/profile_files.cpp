#include "client/profile_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/environment.h"
#include "config/describe.h"
#include "config/value_writer.h"
#include "core/failure.h"
#include "core/text.h"
#include "system/profile_text.h"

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

Path find_profile_file(const std::string& profile, const Places& places) {
  return is_profile_path(profile) ? Path(profile) : find_profile(profile, profile_folders(places));
}

ProfileFile ProfileFile::find(const std::string& profile, const Places& places) {
  return at(find_profile_file(profile, places), places);
}

ProfileFile ProfileFile::at(const Path& path, const Places& places) {
  if (!is_present(path))
    throw Failure(
        fmt::format("there is no file {}; `stickmap profiles` lists the profiles that go by name", path.string()));
  return {path, read_profile_text(path, profile_folders(places))};
}

ProfileFile ProfileFile::with_text(const Path& path, std::string text, const Places& places) {
  return {path, with_parents({path.string(), std::move(text)}, profile_folders(places))};
}

Json ProfileFile::as_save() const {
  Json members{{"text", text.own.text}, {"origin", std::filesystem::absolute(path).lexically_normal().string()}};
  for (const SourceFile& parent : text.parents)
    members["parents"].push_back({{"origin", parent.name}, {"text", parent.text}});
  return members;
}

Json ProfileFile::as_text() const {
  Json members = as_save();
  members["name"] = name();
  return members;
}

Json profile_for_service(const std::string& profile, const Places& places) {
  const auto is_named = [&](const Path& file) { return lower(file.stem().string()) == lower(profile); };
  if (!is_profile_path(profile) && std::ranges::none_of(profiles_in(user_profiles()), is_named))
    return {{"name", profile}};
  const ProfileFile file = ProfileFile::find(profile, places);
  // Checked here too, because JSON cannot carry text that is not UTF-8.
  file.parse();
  return file.as_text();
}

std::string text_that_extends(const ProfileFile& file) {
  const Profile profile = file.parse();
  Json lines = Json::object();
  if (!profile.description.empty()) lines["description"] = profile.description;
  lines["extends"] = file.name();
  if (!profile.match.empty()) lines["match"] = ValueWriter().written(profile.match);
  return write_toml(lines);
}

}  // namespace stickmap
