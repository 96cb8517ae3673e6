#pragma once

#include <array>
#include <vector>

#include "devices/game_forces.h"
#include "service/input/source.h"

namespace stickmap {

// Hands what games want of each player's virtual wheel to that player's real ones. It belongs to the input thread.
class WheelRoutes {
 public:
  WheelRoutes(const std::vector<Source*>& sources, const Remapper& remapper) : sources_(sources), remapper_(remapper) {}

  // Null if the player's virtual pad is no wheel.
  void set_forces(int player, const GameForces* forces);
  const GameForces* forces(int player) const { return forces_[index_of(player)]; }

  // For when the forces have changed.
  void send(int player);
  // Catches up with pauses, and with profiles and layers that steer another way.
  void follow_steering() {
    if (players_with_wheels_ != 0) send_where_steering_changed();
  }

 private:
  void send_where_steering_changed();
  void send_to(const Source& source) const;

  const std::vector<Source*>& sources_;
  const Remapper& remapper_;
  std::uint32_t players_with_wheels_ = 0;
  std::array<const GameForces*, kMaxPads> forces_{};
  std::array<Steering, kMaxPads> steering_{};
};

}  // namespace stickmap
