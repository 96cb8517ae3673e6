#pragma once

#include "profile/profile.h"

// What a player's entry takes over from the rest of the profile.
namespace stickmap {

// These drop keyboard and mouse targets, so that a forgotten button cannot fire the other player's gun.
// The control stays bound, to what is left or to nothing.
void drop_shared_targets(ButtonBinding& button);
void drop_shared_targets(StickBinding& stick);
void drop_shared_targets(GyroBinding& gyro);
void drop_shared_targets(Motor& motor);
PlayerBindings without_shared_targets(PlayerBindings player);

// These drop all targets, with their labels, and keep the tuning.
void drop_targets(ButtonBinding& button);
void drop_targets(StickBinding& stick);
void drop_targets(GyroBinding& gyro);
void drop_targets(Motor& motor);

// Where unbound controls pass, a button that is only tuned, as in `south.turbo`, still drives its twin on the pad.
void pass_tuned_buttons(Profile& profile);

}  // namespace stickmap
