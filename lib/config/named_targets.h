#pragma once

#include <linux/input-event-codes.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "profile/profile.h"

namespace stickmap {

constexpr StickTarget four_keys(int up, int down, int left, int right) {
  return {StickOutput::directions, {.up = {key(up)}, .down = {key(down)}, .left = {key(left)}, .right = {key(right)}}};
}

using NamedStickTarget = std::pair<std::string_view, StickTarget>;

inline constexpr std::array<NamedStickTarget, 4> kNamedDirections{{
    {"arrows", four_keys(KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT)},
    {"wasd", four_keys(KEY_W, KEY_S, KEY_A, KEY_D)},
    {"numpad",
     {StickOutput::directions,
      {{key(KEY_KP8)},
       {key(KEY_KP2)},
       {key(KEY_KP4)},
       {key(KEY_KP6)},
       {key(KEY_KP7)},
       {key(KEY_KP9)},
       {key(KEY_KP1)},
       {key(KEY_KP3)}}}},
    {"pad.dpad", kPadDpad},
}};

// The stick targets that have a name.
inline constexpr auto kStickTargets = [] {
  constexpr auto kIsNamed = [](const StickTraits& traits) { return !traits.name.empty(); };
  std::array<NamedStickTarget, kNamedDirections.size() + index_of(std::ranges::count_if(kStickTraits, kIsNamed))> all;
  auto* next = std::ranges::copy(kNamedDirections, all.data()).out;
  for (const StickTraits& traits : kStickTraits)
    if (kIsNamed(traits)) *next++ = {traits.name, {traits.output}};
  return all;
}();

// The motor targets that are neither keys nor pad axes.
inline constexpr std::array<std::pair<std::string_view, MotorOutput>, 5> kMotorTargets{{
    {"none", MotorOutput::none},
    {"mouse.x", MotorOutput::mouse_x},
    {"mouse.y", MotorOutput::mouse_y},
    {"rumble.strong", MotorOutput::rumble_strong},
    {"rumble.weak", MotorOutput::rumble_weak},
}};

// The single axes that a motor can read, without the numbered ones.
inline std::vector<std::string> motor_axis_names() {
  std::vector<std::string> names = axis_names();
  names.insert(names.end(), {name_of(Tilt::x), name_of(Tilt::y)});
  return names;
}

std::vector<std::string> names_in(const auto& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(row.first);
  return names;
}

}  // namespace stickmap
