#pragma once

#include <optional>

#include "core/vec2.h"
#include "core/vec3.h"

namespace stickmap {

// Which way is up, as the pad sees it. The gyro carries it through quick moves, when the accelerometer also feels the
// hand, and the accelerometer slowly pulls it true. `rate` is in degrees a second and `acceleration` in g.
// Nothing until the accelerometer has read something.
std::optional<Vec3> next_up(std::optional<Vec3> up, Vec3 rate, Vec3 acceleration, double elapsed);

// How far the pad leans: x with its right side down, y with its far edge up. 1 is 45°, and 2 is upright.
Vec2 lean_of(Vec3 up);

}  // namespace stickmap
