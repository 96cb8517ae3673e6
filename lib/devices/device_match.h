#pragma once

#include <optional>
#include <string_view>

#include "devices/description.h"

namespace stickmap {

// Which devices a quirk is for. Every field that is given must hold. Lists are separated by spaces.
struct DeviceMatch {
  std::optional<int> bus;
  // Any of these, as in "057e:2019 0eb7:*".
  std::string_view ids;
  // Four hex digits, or a pattern such as "81*".
  std::string_view version;
  // Any of these, as for `name_has_any`.
  std::string_view name;
  // All of these keys and axes, and none of those, by the kernel's names.
  std::string_view has;
  std::string_view lacks;

  bool fits(const DeviceDescription& device) const;
};

// Whether the device's name has one of these lower-case parts, in which `_` stands for a space.
bool name_has_any(const DeviceDescription& device, std::string_view parts);

}  // namespace stickmap
