#pragma once

#include <cstdint>

#include "core/vec2.h"
#include "core/vec3.h"

// From a pad's turns to an aim's. Rates are in degrees a second.
namespace stickmap {

enum class GyroSpace : std::uint8_t { local, player, world };

// How fast the aim turns to the right, and up.
Vec2 aim_rate(GyroSpace space, Vec3 rate, Vec3 up);

// Scales a rate under `threshold` down, the more the slower it is.
Vec2 tightened(Vec2 rate, double threshold);

// Spreads slow motion over the next moments, where a tremor cancels itself. Fast motion is not delayed.
class GyroSmoother {
 public:
  // All of a rate under half of `threshold` is spread, and none of one above it.
  Vec2 smooth(Vec2 rate, double elapsed, double threshold);
  // The degrees that have yet to come out.
  Vec2 owed() const { return owed_; }

 private:
  Vec2 owed_;
};

}  // namespace stickmap
