#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/controls.h"
#include "devices/description.h"

namespace stickmap {

// Which stretch of a raw axis counts, and which way it runs.
enum class Part : std::uint8_t { whole, whole_reversed, upper_half, lower_half };

// One raw key or axis, and the control that it is.
struct Route {
  int type = EV_KEY;
  int code = 0;
  Part part = Part::whole;
  std::variant<Button, Axis> control;
  // -1 where the source drives a two-sided axis toward left or down; 0 where it drives both sides.
  int side = 0;
  bool operator==(const Route&) const = default;
};

enum class LayoutSource : std::uint8_t { calibration, user_database, quirks, sdl, rules, guess };

struct Layout {
  std::vector<Route> routes;
  LayoutSource source = LayoutSource::rules;
  bool centers_well = false;
  // The SDL mapping that it was made from, if any.
  std::string mapping;
};

std::string_view name_of(LayoutSource source);

// What `stickmap calibrate` measured, in the device's own units.
struct AxisCalibration {
  std::int32_t min = 0;
  std::int32_t rest = 0;
  std::int32_t max = 0;
  std::int32_t noise = 0;
  bool operator==(const AxisCalibration&) const = default;
};

struct Calibration {
  std::map<int, AxisCalibration> axes;
  // The controls part of an SDL mapping. Empty leaves the layout to the other sources.
  std::string layout;
  bool operator==(const Calibration&) const = default;
};

// From ids and capabilities alone, so that `replay` agrees with the service. The first that fits wins:
// the calibration, the user's gamecontrollerdb.txt, the quirks, SDL's built-in mappings, then rules.
Layout resolve_layout(const DeviceDescription& device, const Calibration& calibration, std::string_view user_database);

// Without any SDL mapping: from the quirks, and otherwise from what the device declares.
Layout layout_from_rules(const DeviceDescription& device);

// Whether the rules take it for a steering wheel, and for a gamepad. Pedals and flight sticks are neither.
bool is_wheel(const DeviceDescription& device);
bool is_gamepad(const DeviceDescription& device);

// Whether the driver gives each button the code of its meaning. Generic HID only numbers them.
bool has_named_buttons(const DeviceDescription& device);

// Keys and axes in the order of button1... and axis1..., which is joydev's.
std::vector<int> numbered_keys(const DeviceDescription& device);

}  // namespace stickmap
