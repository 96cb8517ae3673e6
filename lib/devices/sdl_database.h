#pragma once

#include <string_view>
#include <vector>

#include "devices/description.h"

// Finds a device's rows in a text of SDL mappings, each of which reads "GUID,name,controls".
namespace stickmap {

// Exported from SDL at build time.
std::string_view built_in_sdl_database();

// The controls part of each Linux row for this device, the best first. Needs no axis ranges.
std::vector<std::string_view> mappings_for(std::string_view database, const DeviceDescription& device,
                                           bool same_version);

}  // namespace stickmap
