#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "devices/layout.h"

// SDL's game controller mappings, without their GUID and name: "a:b0,leftx:a0,dpup:h0.1,...".
namespace stickmap {

// Nothing if the mapping is empty or names a key or axis that the device lacks, other than for guide or a paddle.
// It may also use `throttle` and `rudder`.
std::optional<std::vector<Route>> routes_from_mapping(std::string_view mapping, const DeviceDescription& device);
std::string mapping_from_routes(const std::vector<Route>& routes, const DeviceDescription& device);

}  // namespace stickmap
