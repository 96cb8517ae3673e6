#pragma once

#include <optional>

#include "core/virtual_pad.h"
#include "devices/game_forces.h"

// Which virtual pad a player should have. Replacing one takes it from under whichever game has it open.
namespace stickmap {

struct PadDesign {
  VirtualPad kind = VirtualPad::xbox360;
  // Empty unless it is a wheel.
  ForceOffer forces;
  bool operator==(const PadDesign&) const = default;
};

struct PadSituation {
  // The profile's, or its default.
  VirtualPad asked = VirtualPad::xbox360;
  bool profile_suits_a_wheel = false;
  // Whether this profile has only just become the player's.
  bool profile_is_new = false;

  // What the player has plugged in: anything with forces, whether that is a wheel and no stick, and any gamepad.
  std::optional<ForceOffer> real_forces;
  bool has_force_wheel = false;
  bool has_gamepad = false;

  std::optional<PadDesign> current;
  // Whether a game is known to have had the chance to open it.
  bool is_mid_game = false;
};

PadDesign choose_virtual_pad(const PadSituation& situation);

}  // namespace stickmap
