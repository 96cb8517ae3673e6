#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "devices/layout.h"

// Routes in words, as the quirks write them: "south=BTN_EAST west=button3 left_stick.y=~ABS_Y".
//
//   ~ABS_Y                  the axis, reversed
//   +ABS_Y, -ABS_Y          its upper or lower half
//   -right_stick.x=BTN_Y    a key that pushes a stick left or down; + pushes it right or up
namespace stickmap {

// Leaves out those whose key or axis the device lacks. Throws Failure on a name that means nothing.
std::vector<Route> routes_from_text(std::string_view text, const DeviceDescription& device);

// A route with no control yet, from a kernel name or a numbered one. Nothing if the device lacks it.
std::optional<Route> source_named(std::string_view name, const DeviceDescription& device);

// What a profile calls a key or axis of this device by number: "button3" or "axis2".
std::string numbered_name(const DeviceDescription& device, int type, int code);
// What a profile calls an axis: by position if the layout makes it just one control, and otherwise by number.
std::string axis_name(const DeviceDescription& device, const Layout& layout, int code);

// All that a profile can bind on the device: by name, and then by number what has no name.
std::vector<std::string> control_names(const DeviceDescription& device, const Layout& layout);

}  // namespace stickmap
