#pragma once

#include <linux/input.h>

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "core/flag_set.h"

namespace stickmap {

struct DeviceId {
  std::uint16_t bus = 0;
  std::uint16_t vendor = 0;
  std::uint16_t product = 0;
  std::uint16_t version = 0;
  bool operator==(const DeviceId&) const = default;
};

inline constexpr std::uint16_t kMicrosoft = 0x045e;
inline constexpr std::uint16_t kNintendo = 0x057e;
inline constexpr std::uint16_t kValve = 0x28de;

struct AxisRange {
  std::int32_t min = 0;
  std::int32_t max = 0;
  std::int32_t fuzz = 0;
  std::int32_t flat = 0;
  std::int32_t resolution = 0;

  std::int64_t span() const { return std::int64_t{max} - min; }
  // Rounded up: 128 for 0..255, and 0 for -32768..32767.
  std::int32_t middle() const { return static_cast<std::int32_t>(min + (span() + 1) / 2); }
  bool operator==(const AxisRange&) const = default;
};

// Event codes of one type.
using Codes = FlagSet<int, KEY_CNT>;

// What an input node says about itself. The service reads it from the kernel, and `replay` from a recording.
struct DeviceDescription {
  std::string name;
  DeviceId id;
  Codes properties;
  Codes keys;
  Codes relative;
  Codes misc;
  Codes effects;
  std::map<int, AxisRange> axes;
  // For a device to be made: the kernel repeats the key that is held.
  bool repeats = false;
  // For a device to be made, if it has effects: how many it holds at once.
  int effect_slots = 16;

  bool has_axis(int code) const { return axes.contains(code); }
  std::int64_t span(int code) const { return has_axis(code) ? axes.at(code).span() : 0; }
  bool can_rumble() const { return effects.has(FF_RUMBLE); }
  bool operator==(const DeviceDescription&) const = default;
};

// Where a description keeps the codes of each event type, but for EV_ABS.
inline constexpr std::array<std::pair<int, Codes DeviceDescription::*>, 4> kCodeTypes{
    {{EV_KEY, &DeviceDescription::keys},
     {EV_REL, &DeviceDescription::relative},
     {EV_MSC, &DeviceDescription::misc},
     {EV_FF, &DeviceDescription::effects}}};

// Where a node's keys and axes are now, in its own units.
struct RawState {
  Codes keys;
  std::array<std::int32_t, ABS_CNT> axes{};
  bool operator==(const RawState&) const = default;
};

}  // namespace stickmap
