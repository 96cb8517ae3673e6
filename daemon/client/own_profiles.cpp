#include "client/own_profiles.h"

#include <fmt/core.h>
#include <unistd.h>

#include "client/user_keyboard.h"
#include "config/describe.h"
#include "config/edit_text.h"
#include "config/value_writer.h"
#include "core/text.h"

namespace stickmap {

void check_profile_name(const std::string& name) {
  if (name.empty() || is_profile_path(name) || name.starts_with('.') || name != printable(name))
    throw Failure(fmt::format("{} cannot name a profile; give a plain name, as in my-game", in_quotes(name)));
}

Path own_profile_path(const std::string& name) {
  check_profile_name(name);
  Path path = user_profiles() / (name + ".toml");
  for (const Path& file : profiles_in(user_profiles()))
    if (lower(file.stem().string()) == lower(name) && !is_present(path)) path = file;
  return path;
}

bool must_be_extended(const Path& file, const Places& places) {
  std::error_code missing;
  const auto is_in = [&](const Path& folder) {
    return std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(), folder, missing);
  };
  return is_in(shipped_profiles()) ||
         (is_in(places.system_profiles()) && access(places.system_profiles().c_str(), W_OK) != 0);
}

SourceFile extension_of(const ProfileFile& file, const Places& places) {
  const Path in_use = find_profile(file.name(), profile_folders(places));
  if (std::error_code missing; !std::filesystem::equivalent(in_use, file.path, missing))
    throw Failure(fmt::format("{} has taken the place of this profile; change that one", in_use.string()));
  return {own_profile_path(file.name()).string(), text_that_extends(file)};
}

std::string empty_profile(const std::string& name, const Places& places) {
  return with_user_keyboard(
      ProfileFile::with_text(own_profile_path(name), write_toml({{"description", name}}), places));
}

std::string for_game(const SourceFile& file, const MatchRule& game) {
  return with_value(file, {"match"}, Json::array({ValueWriter().written(game)}));
}

}  // namespace stickmap
