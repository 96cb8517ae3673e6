#include "system/places.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/calibration_file.h"
#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {

Path Places::calibration_file(const DeviceId& id, std::string_view serial) const {
  return state / "calibration" / calibration_file_name(id, serial);
}

Path Places::gyro_bias_file(const DeviceId& id, std::string_view serial) const {
  return state / "gyro" / calibration_file_name(id, serial);
}

Calibration Places::calibration(const DeviceId& id, std::string_view serial) const {
  const Path file = calibration_file(id, serial);
  const auto text = read_file_if_present(file, kMaxProfileBytes);
  return text ? parse_calibration(*text, file.string()) : Calibration{};
}

std::string Places::controller_database() const {
  return read_file_if_present(config / "gamecontrollerdb.txt", kMaxImportBytes).value_or("");
}

Path program_folder() {
  std::error_code error;
  return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

Path shipped_profiles() { return (program_folder() / STICKMAP_PROFILES_FROM_BIN).lexically_normal(); }

bool is_profile_path(std::string_view profile) {
  return profile.find('/') != std::string_view::npos || lower(profile).ends_with(".toml");
}

std::vector<Path> profiles_in(const Path& folder) {
  std::vector<Path> files = list_folder(folder);
  // Editors keep their locks and drafts under hidden names.
  std::erase_if(files, [](const Path& file) {
    return lower(file.extension().string()) != ".toml" || file.filename().string().starts_with('.');
  });
  return files;
}

Path find_profile(std::string_view name, const std::vector<Path>& folders) {
  std::vector<std::string> names;
  for (const Path& folder : folders) {
    const auto files = profiles_in(folder);
    for (const bool exact : {true, false})
      for (const Path& file : files)
        if (exact ? file.stem() == name : lower(file.stem().string()) == lower(name)) return file;
    for (const Path& file : files) names.push_back(file.stem());
  }
  const auto close = closest(lower(name), names);
  throw Failure(
      fmt::format("there is no profile {}; {}", in_quotes(name),
                  close ? fmt::format("did you mean {}?", in_quotes(*close)) : "`stickmap profiles` lists them"));
}

}  // namespace stickmap
