#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/controls.h"
#include "core/units.h"

// What a stick, the gyro or a shake can drive. All that the rest of the code asks about a target is in its row here,
// so a new one needs that row and a case in its runner, and does not compile without both.
namespace stickmap {

enum class StickOutput : std::uint8_t {
  unset,
  directions,
  pad_left_stick,
  pad_right_stick,
  mouse,
  ring,
  wheel,
  flick,
  area,
  menu,
  none,
  count,
};
enum class GyroOutput : std::uint8_t { none, mouse, pad_left_stick, pad_right_stick, count };
enum class ShakeOutput : std::uint8_t { rumble, mouse, pad_left_stick, pad_right_stick, count };

// The virtual device that a target moves. Keys and buttons say for themselves where they go.
// The camera is the mouse, counted in degrees of `full_turn`.
enum class Moves : std::uint8_t { nothing, pad, mouse, camera, pointer };

// All players have one mouse and one pointer between them.
constexpr bool is_shared(Moves moves) { return moves != Moves::nothing && moves != Moves::pad; }

template <typename Output>
struct TargetTraits {
  Output output;
  // Empty for one that `to` cannot name.
  std::string_view name;
  Moves moves;
  // Where it moves the pad.
  std::optional<Stick> pad_stick;
};

// What a finger gives a target.
enum class Touch : std::uint8_t {
  // Its place from the center, as a stick's tilt.
  tilts,
  // Its travel.
  swipes,
  // Its place as it is. No stick can have such a target.
  points,
};

struct StickTraits : TargetTraits<StickOutput> {
  // Whether it may have `assist` and `turn_rate`.
  bool aims;
  // The defaults of these settings.
  TurnRate turn_rate;
  Angle slack;
  Touch touch;
};

// clang-format off
inline constexpr auto kStickTraits = std::to_array<StickTraits>({
    {{StickOutput::unset,           "",                Moves::nothing, {}},           true,  {0},   {0}, Touch::tilts},
    {{StickOutput::directions,      "",                Moves::nothing, {}},           false, {0},   {0}, Touch::tilts},
    {{StickOutput::pad_left_stick,  "pad.left_stick",  Moves::pad,     Stick::left},  true,  {0},   {0}, Touch::tilts},
    {{StickOutput::pad_right_stick, "pad.right_stick", Moves::pad,     Stick::right}, true,  {0},   {0}, Touch::tilts},
    {{StickOutput::mouse,           "mouse",           Moves::mouse,   {}},           false, {0},   {0}, Touch::swipes},
    {{StickOutput::ring,            "mouse.ring",      Moves::pointer, {}},           true,  {720}, {1}, Touch::tilts},
    {{StickOutput::wheel,           "mouse.wheel",     Moves::mouse,   {}},           false, {0},   {0}, Touch::swipes},
    {{StickOutput::flick,           "mouse.flick",     Moves::camera,  {}},           false, {0},   {0}, Touch::tilts},
    {{StickOutput::area,            "mouse.area",      Moves::pointer, {}},           false, {0},   {0}, Touch::points},
    {{StickOutput::menu,            "",                Moves::nothing, {}},           false, {0},   {0}, Touch::tilts},
    {{StickOutput::none,            "none",            Moves::nothing, {}},           true,  {0},   {0}, Touch::tilts},
});

inline constexpr auto kGyroTraits = std::to_array<TargetTraits<GyroOutput>>({
    {GyroOutput::none,            "none",            Moves::nothing, {}},
    {GyroOutput::mouse,           "mouse",           Moves::mouse,   {}},
    {GyroOutput::pad_left_stick,  "pad.left_stick",  Moves::pad,     Stick::left},
    {GyroOutput::pad_right_stick, "pad.right_stick", Moves::pad,     Stick::right},
});

inline constexpr auto kShakeTraits = std::to_array<TargetTraits<ShakeOutput>>({
    {ShakeOutput::rumble,          "rumble",          Moves::nothing, {}},
    {ShakeOutput::mouse,           "mouse",           Moves::mouse,   {}},
    {ShakeOutput::pad_left_stick,  "pad.left_stick",  Moves::pad,     Stick::left},
    {ShakeOutput::pad_right_stick, "pad.right_stick", Moves::pad,     Stick::right},
});
// clang-format on

template <typename Traits, std::size_t Rows>
constexpr bool has_every_row_in_order(const std::array<Traits, Rows>& table) {
  for (std::size_t i = 0; i < Rows; ++i)
    if (index_of(table[i].output) != i) return false;
  return Rows == index_of(decltype(Traits::output)::count);
}
static_assert(has_every_row_in_order(kStickTraits));
static_assert(has_every_row_in_order(kGyroTraits));
static_assert(has_every_row_in_order(kShakeTraits));

constexpr const auto& traits_of(StickOutput output) { return kStickTraits[index_of(output)]; }
constexpr const auto& traits_of(GyroOutput output) { return kGyroTraits[index_of(output)]; }
constexpr const auto& traits_of(ShakeOutput output) { return kShakeTraits[index_of(output)]; }

template <typename Traits, std::size_t Rows>
constexpr auto target_names(const std::array<Traits, Rows>& table) {
  std::array<std::string_view, Rows> names;
  for (std::size_t i = 0; i < Rows; ++i) names[i] = table[i].name;
  return names;
}

}  // namespace stickmap
