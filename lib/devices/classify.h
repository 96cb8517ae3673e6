#pragma once

#include <string_view>

#include "devices/description.h"

namespace stickmap {

enum class NodeKind : std::uint8_t {
  pad,
  motion,
  touchpad,
  // A few keys, such as the media keys of a pad.
  extra_keys,
  // What a person types or points with, and must never lose.
  keyboard_or_mouse,
  other,
};

// Needs no axis ranges, so it works from sysfs without opening the node.
NodeKind classify(const DeviceDescription& device);
std::string_view name_of(NodeKind kind);

// Whether it declares any joystick or gamepad button or any joystick axis, whatever `classify` makes of it.
bool has_pad_controls(const DeviceDescription& device);

}  // namespace stickmap
