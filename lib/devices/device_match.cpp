#include "devices/device_match.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "devices/route_text.h"

namespace stickmap {
namespace {

bool fits_any_pattern(std::string_view patterns, const std::string& text) {
  return std::ranges::any_of(words(patterns),
                             [&](std::string_view pattern) { return matches_wildcard(pattern, text); });
}

}  // namespace

bool DeviceMatch::fits(const DeviceDescription& device) const {
  const DeviceId& id = device.id;
  if (bus && *bus != id.bus) return false;
  if (!ids.empty() && !fits_any_pattern(ids, fmt::format("{:04x}:{:04x}", id.vendor, id.product))) return false;
  if (!version.empty() && !fits_any_pattern(version, fmt::format("{:04x}", id.version))) return false;
  if (!name.empty() && !name_has_any(device, name)) return false;
  const auto declared = [&](std::string_view source) { return source_named(source, device).has_value(); };
  return std::ranges::all_of(words(has), declared) && std::ranges::none_of(words(lacks), declared);
}

bool name_has_any(const DeviceDescription& device, std::string_view parts) {
  std::string name = lower(device.name);
  std::ranges::replace(name, ' ', '_');
  return std::ranges::any_of(words(parts), [&](std::string_view part) { return name.find(part) != std::string::npos; });
}

}  // namespace stickmap
