#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/flag_set.h"

// The controls of a pad, by position, and their names in profiles.
namespace stickmap {

enum class Button : std::uint8_t {
  south,
  east,
  west,
  north,
  left_bumper,
  right_bumper,
  select,
  start,
  guide,
  left_stick_click,
  right_stick_click,
  dpad_up,
  dpad_down,
  dpad_left,
  dpad_right,
  left_trigger,
  right_trigger,
  paddle1,
  paddle2,
  paddle3,
  paddle4,
  // Buttons with no position. They have no name, but pass through to the virtual joystick.
  first_spare,
  // button1 and up: every button of the device again, in the device's own order.
  first_numbered = 32,
  // A touch and a click for each Surface.
  first_touch = 128,
  // For each thumbstick: up, down, left, right, tilt and rim. No pad reports these; the engine makes them.
  first_of_stick = 134,
};
inline constexpr std::size_t kButtonCount = 146;
inline constexpr unsigned kPositionalButtons = 32;
inline constexpr std::size_t kNumberedButtons = index_of(Button::first_touch) - kPositionalButtons;
using Buttons = FlagSet<Button, kButtonCount>;

inline constexpr Buttons kDpadButtons = Buttons::range(Button::dpad_up, 4);
inline constexpr Buttons kTriggerButtons{Button::left_trigger, Button::right_trigger};
inline constexpr Buttons kDefaultPauseChord{Button::select, Button::start};

// Triggers run from 0 to 1, the others from -1 to 1.
enum class Axis : std::uint8_t {
  left_x,
  left_y,
  right_x,
  right_y,
  left_trigger,
  right_trigger,
  throttle,
  rudder,
  // axis1 and up: every axis of the device again, in the device's own order.
  first_numbered,
};
inline constexpr std::size_t kAxisCount = 40;
inline constexpr std::size_t kPositionalAxes = index_of(Axis::first_numbered);
using Axes = FlagSet<Axis, kAxisCount>;

constexpr bool is_trigger(Axis axis) { return axis == Axis::left_trigger || axis == Axis::right_trigger; }
constexpr Axis trigger_axis(Button trigger) {
  return trigger == Button::left_trigger ? Axis::left_trigger : Axis::right_trigger;
}

enum class Stick : std::uint8_t { left, right, dpad };
inline constexpr std::array kSticks{Stick::left, Stick::right, Stick::dpad};
inline constexpr std::array kThumbsticks{Stick::left, Stick::right};
constexpr Axis x_axis(Stick stick) { return stick == Stick::left ? Axis::left_x : Axis::right_x; }
constexpr Axis y_axis(Stick stick) { return after(x_axis(stick), 1); }

inline constexpr std::size_t kButtonsOfAStick = 6;
inline constexpr Buttons kStickButtons = Buttons::range(Button::first_of_stick, 2 * kButtonsOfAStick);
// It is followed by down, left and right.
constexpr Button up_button(Stick stick) {
  return stick == Stick::dpad ? Button::dpad_up : after(Button::first_of_stick, index_of(stick) * kButtonsOfAStick);
}
constexpr Button tilt_button(Stick thumbstick) { return after(up_button(thumbstick), 4); }
constexpr Button rim_button(Stick thumbstick) { return after(up_button(thumbstick), 5); }
constexpr Buttons buttons_of(Stick stick) {
  return stick == Stick::dpad ? kDpadButtons : Buttons::range(up_button(stick), kButtonsOfAStick);
}

// Sony's touchpad and its halves. On Valve's devices `touchpad` is the right trackpad again.
enum class Surface : std::uint8_t { touchpad, left_trackpad, right_trackpad };
inline constexpr std::array kSurfaces{Surface::touchpad, Surface::left_trackpad, Surface::right_trackpad};
constexpr Button touch_button(Surface surface) { return after(Button::first_touch, 2 * index_of(surface)); }
constexpr Button click_button(Surface surface) { return after(touch_button(surface), 1); }
inline constexpr Buttons kTouchButtons = Buttons::range(Button::first_touch, 2 * kSurfaces.size());

// Any mix of the four directions, in the order of the d-pad's buttons.
using Directions = std::uint32_t;
inline constexpr Directions kUp = 1, kDown = 2, kLeft = 4, kRight = 8;
inline constexpr std::array<std::string_view, 4> kDirectionNames{"up", "down", "left", "right"};

std::string name_of(Button button);
std::string name_of(const Buttons& chord);
std::string name_of(Axis axis);
std::string name_of(Stick stick);
std::string name_of(Surface surface);

// These take folded names.
std::optional<Button> button_named(std::string_view name);
std::optional<Axis> axis_named(std::string_view name);
std::optional<Stick> stick_named(std::string_view name);
std::optional<Surface> surface_named(std::string_view name);

// Without the numbered ones.
std::vector<std::string> button_names();
std::vector<std::string> axis_names();

// The position of a button that people know by its label, such as "a" or "l1".
std::optional<Button> button_labelled(std::string_view label);

}  // namespace stickmap
