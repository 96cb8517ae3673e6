#pragma once

#include <string>
#include <vector>

#include "profile/profile.h"

// What a player, counted from 0, inherits and has of their own. A profile does not keep this for each player, since
// sixteen copies of every layer would be out of all proportion to its text.
namespace stickmap {

PlayerBindings bindings_of(const Profile& profile, int player);

// The same in parts that take far less memory. First, the sticks, surfaces and gyro.
PlayerBindings two_axis_bindings_of(const Profile& profile, int player);

// It points into the profile.
template <typename Key, typename Binding>
struct PlayerLine {
  const std::pair<const Key, Shared<Binding>>* line = nullptr;
  // A layer's line that only tunes, and is yet to be laid over the player's own.
  const Binding* tuning = nullptr;

  const Key& key() const { return line->first; }
  const Binding& untuned() const { return *line->second; }
};
using PlayerButton = PlayerLine<Buttons, ButtonBinding>;
using PlayerMotor = PlayerLine<std::string, Motor>;

std::vector<PlayerButton> player_buttons(const Profile& profile, int player, const std::string& layer);
std::vector<PlayerMotor> player_motors(const Profile& profile, int player, const std::string& layer);

// It does not touch the heap.
Motor tuned(const PlayerMotor& motor);

// Room in which to lay a tuning over a binding without touching the heap.
class TunedButton {
 public:
  // The result lasts until the next call.
  const ButtonBinding& assign(const ButtonBinding& binding, const ButtonBinding& tuning);

 private:
  ButtonBinding binding_;
  std::array<Action, kGestureActions.size()> gestures_;
};

}  // namespace stickmap
