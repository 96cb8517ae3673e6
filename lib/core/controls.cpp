#include "core/controls.h"

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

constexpr auto kButtonNames = std::to_array<std::string_view>({"south",
                                                               "east",
                                                               "west",
                                                               "north",
                                                               "left_bumper",
                                                               "right_bumper",
                                                               "select",
                                                               "start",
                                                               "guide",
                                                               "left_stick_click",
                                                               "right_stick_click",
                                                               "dpad_up",
                                                               "dpad_down",
                                                               "dpad_left",
                                                               "dpad_right",
                                                               "left_trigger",
                                                               "right_trigger",
                                                               "paddle1",
                                                               "paddle2",
                                                               "paddle3",
                                                               "paddle4"});
constexpr auto kAxisNames =
    std::to_array<std::string_view>({"left_stick.x", "left_stick.y", "right_stick.x", "right_stick.y", "left_trigger",
                                     "right_trigger", "throttle", "rudder"});
constexpr auto kStickNames = std::to_array<std::string_view>({"left_stick", "right_stick", "dpad"});
constexpr auto kSurfaceNames = std::to_array<std::string_view>({"touchpad", "left_trackpad", "right_trackpad"});
// From Button::first_touch on.
constexpr auto kLaterButtonNames = std::to_array<std::string_view>(
    {"touchpad_touch", "touchpad_click", "left_trackpad_touch", "left_trackpad_click", "right_trackpad_touch",
     "right_trackpad_click", "left_stick_up", "left_stick_down", "left_stick_left", "left_stick_right",
     "left_stick_tilt", "left_stick_rim", "right_stick_up", "right_stick_down", "right_stick_left", "right_stick_right",
     "right_stick_tilt", "right_stick_rim"});
static_assert(index_of(Button::first_touch) + kLaterButtonNames.size() == kButtonCount);

// In the order of Button.
constexpr auto kButtonLabels = std::to_array<std::string_view>(
    {"a cross", "b circle", "x square", "y triangle", "lb l1 l left_shoulder", "rb r1 r right_shoulder",
     "back share view minus", "options menu plus", "home ps mode xbox", "l3 ls", "r3 rs", "up", "down", "left", "right",
     "lt l2 zl", "rt r2 zr"});

template <typename Enum>
std::optional<Enum> position_in(const auto& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

template <typename Enum>
std::optional<Enum> numbered(std::string_view name, std::string_view prefix, std::size_t count) {
  if (!name.starts_with(prefix)) return std::nullopt;
  const auto number = parse_number<std::size_t>(name.substr(prefix.size()));
  if (!number || *number < 1 || *number > count - index_of(Enum::first_numbered)) return std::nullopt;
  return after(Enum::first_numbered, *number - 1);
}

}  // namespace

std::string name_of(Button button) {
  if (button < Button::first_spare) return std::string(kButtonNames[index_of(button)]);
  if (button >= Button::first_touch)
    return std::string(kLaterButtonNames[index_of(button) - index_of(Button::first_touch)]);
  if (button < Button::first_numbered) return "spare" + std::to_string(index_of(button) - kButtonNames.size() + 1);
  return "button" + std::to_string(index_of(button) - kPositionalButtons + 1);
}

std::string name_of(const Buttons& chord) {
  std::vector<std::string> names;
  chord.for_each([&](Button button) { names.push_back(name_of(button)); });
  return join(names, "+");
}

std::string name_of(Axis axis) {
  if (axis < Axis::first_numbered) return std::string(kAxisNames[index_of(axis)]);
  return "axis" + std::to_string(index_of(axis) - kPositionalAxes + 1);
}

std::string name_of(Stick stick) { return std::string(kStickNames[index_of(stick)]); }

std::string name_of(Surface surface) { return std::string(kSurfaceNames[index_of(surface)]); }

std::optional<Button> button_named(std::string_view name) {
  if (const auto button = position_in<Button>(kButtonNames, name)) return button;
  if (const auto later = position_in<int>(kLaterButtonNames, name)) return after(Button::first_touch, *later);
  return numbered<Button>(name, "button", index_of(Button::first_touch));
}

std::optional<Axis> axis_named(std::string_view name) {
  if (const auto axis = position_in<Axis>(kAxisNames, name)) return axis;
  return numbered<Axis>(name, "axis", kAxisCount);
}

std::optional<Stick> stick_named(std::string_view name) { return position_in<Stick>(kStickNames, name); }

std::optional<Surface> surface_named(std::string_view name) { return position_in<Surface>(kSurfaceNames, name); }

std::vector<std::string> button_names() {
  std::vector<std::string> names(kButtonNames.begin(), kButtonNames.end());
  names.insert(names.end(), kLaterButtonNames.begin(), kLaterButtonNames.end());
  return names;
}

std::vector<std::string> axis_names() { return {kAxisNames.begin(), kAxisNames.end()}; }

std::optional<Button> button_labelled(std::string_view label) {
  for (std::size_t i = 0; i < kButtonLabels.size(); ++i)
    if (std::ranges::count(words(kButtonLabels[i]), label) > 0) return static_cast<Button>(i);
  return std::nullopt;
}

}  // namespace stickmap
