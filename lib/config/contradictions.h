#pragma once

#include <algorithm>

#include "config/reading.h"

// Reports settings that are each fine but make no sense together.
namespace stickmap {

// Settings that are targets themselves, separated by spaces.
inline constexpr std::string_view kDirectionSettings = "up down left right up_left up_right down_left down_right";
inline constexpr std::string_view kGestureSettings = "tap hold double_tap on_release full_pull";
static_assert(std::ranges::count(kGestureSettings, ' ') + 1 == kGestureActions.size());

// Whether the entry says what a control does, as opposed to only tuning it.
bool names_a_target(const Entry& entry);

void check_action(const Entry& entry, const Action& action, bool must_act);
// For the entry of a menu or a zone.
void check_listed_action(const Entry& entry, const Action& action);
void check_button(const Entry& entry, const Buttons& buttons, const ButtonBinding& binding);
void check_stick(const Entry& entry, Stick which, const StickBinding& stick);
void check_surface(const Entry& entry, const TouchBinding& surface);
void check_gyro(const Entry& entry, const GyroBinding& gyro);
void check_motor(const Entry& entry, const Motor& motor);

}  // namespace stickmap
