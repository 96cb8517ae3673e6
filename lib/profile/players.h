#pragma once

#include "profile/profile.h"

namespace stickmap {

// All that a player, counted from 0, inherits and has of their own. A profile does not keep this for each player,
// since sixteen copies of every layer would be out of all proportion to its text.
PlayerBindings bindings_of(const Profile& profile, int player);

}  // namespace stickmap
