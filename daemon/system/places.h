#pragma once

#include <optional>
#include <string>
#include <vector>

#include "devices/layout.h"
#include "system/files.h"

// Where stickmap keeps things.
namespace stickmap {

struct Places {
  Path socket = "/run/stickmap/control.sock";
  Path config = "/etc/stickmap";
  Path state = "/var/lib/stickmap";

  Path system_profiles() const { return config / "profiles"; }
  Path calibration_file(const DeviceId& id, std::string_view serial) const;
  Path gyro_bias_file(const DeviceId& id, std::string_view serial) const;

  // Both are empty where there is no such file, and throw Failure where it is broken.
  Calibration calibration(const DeviceId& id, std::string_view serial) const;
  std::string controller_database() const;
};

Path program_folder();
// Beside the running program, so it holds in the build tree and under any prefix.
Path shipped_profiles();

// "shmup" is a name; "./shmup" and "shmup.toml" are paths.
bool is_profile_path(std::string_view profile);
std::vector<Path> profiles_in(const Path& folder);
// The first file of that name, in any letter case. Throws Failure with a suggestion if there is none.
Path find_profile(std::string_view name, const std::vector<Path>& folders);

}  // namespace stickmap
