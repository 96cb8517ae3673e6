#pragma once

#include <compare>
#include <optional>
#include <string_view>
#include <vector>

#include "core/outputs.h"

// Steam's names for controls and outputs. All are taken in lower case.
namespace stickmap::steam {

// A button, or the second stage of a trigger.
struct Control {
  Button button{};
  bool full_pull = false;

  bool operator==(const Control&) const = default;
  bool operator<(const Control& other) const {
    return std::pair(button, full_pull) < std::pair(other.button, other.full_pull);
  }
};

// Such as "key_press" and "left_shift".
std::optional<Output> output_for(std::string_view verb, std::string_view name);

// An input of the source "switch".
std::optional<Control> switch_named(std::string_view input);
// A `chord_button`.
std::optional<Control> chord_control(int number);
// One bit of a `gyro_ratchet_button_mask`, which newer files use for chords too.
std::optional<Control> mask_control(int bit);

// Up, down, left or right, from 0: a d-pad's direction or a face button's place.
std::optional<std::size_t> direction_named(std::string_view input);
// In the same order.
inline constexpr std::array kFaceButtons{Button::north, Button::south, Button::west, Button::east};
// Layouts for Nintendo's pads go by the printed letters, whose A is on the right.
Button as_on_nintendo(Button button);

std::optional<Stick> stick_of(std::string_view source);
std::optional<Surface> surface_of(std::string_view source);

}  // namespace stickmap::steam
