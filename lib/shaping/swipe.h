#pragma once

#include <optional>

#include "core/units.h"
#include "core/vec2.h"

// What a stroke of a finger means besides its travel. Distances are in widths of the surface.
namespace stickmap {

// Measures how fast a finger was going when it left the surface. One for each touch.
class Fling {
 public:
  explicit Fling(Time landed = {}) : last_move_(landed) {}

  void add(Vec2 moved, Time now);
  // In widths a second. 0 for a finger that had stopped, or was only aiming.
  Vec2 velocity(Time now) const;

 private:
  // Of the last moments, with the older ones fading.
  Vec2 distance_;
  double seconds_ = 0;
  Time last_move_;
};

// Keeps a stroke to the axis along which it set out, so that a page does not wander sideways. One for each touch.
class AxisLock {
 public:
  Vec2 filter(Vec2 moved);

 private:
  Vec2 undecided_;
  // 1 for the axis that counts.
  std::optional<Vec2> gains_;
};

}  // namespace stickmap
