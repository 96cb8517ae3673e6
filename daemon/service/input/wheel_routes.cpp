#include "service/input/wheel_routes.h"

#include <bit>

#include "service/feedback/wheel_driver.h"

namespace stickmap {

void WheelRoutes::set_forces(int player, const GameForces* forces) {
  forces_[index_of(player)] = forces;
  players_with_wheels_ &= ~(1U << player);
  if (forces != nullptr) players_with_wheels_ |= 1U << player;
  send(player);
}

void WheelRoutes::send(int player) {
  steering_[index_of(player)] = remapper_.steering(player);
  for (const Source* source : sources_)
    if (source->wheel != nullptr && source->routing.player == player) send_to(*source);
}

void WheelRoutes::send_where_steering_changed() {
  for (std::uint32_t rest = players_with_wheels_; rest != 0; rest &= rest - 1) {
    const int player = std::countr_zero(rest);
    if (remapper_.steering(player) != steering_[index_of(player)]) send(player);
  }
}

// A wheel that does not steer gets no forces: the game would push it on and on, never seeing it move.
void WheelRoutes::send_to(const Source& source) const {
  const GameForces* wanted = forces(source.routing.player);
  const Steering steering = steering_[index_of(source.routing.player)];
  if (wanted == nullptr || steering == Steering::cut_off || !source.routing.feeds_engine) {
    source.wheel->let_go();
  } else {
    source.wheel->set(*wanted, steering == Steering::inverted);
  }
}

}  // namespace stickmap
