#pragma once

#include "core/units.h"
#include "core/vec3.h"

namespace stickmap::test {

// Up, as a pad sees it whose far edge is raised, and whose right side is then lowered, by so many degrees.
inline Vec3 up_when_held(double raised, double leaned = 0) {
  const double level = std::cos(radians(leaned));
  return {-std::sin(radians(leaned)), level * std::cos(radians(raised)), -level * std::sin(radians(raised))};
}

// Into the axes of Nintendo's sensors.
inline Vec3 as_nintendo(Vec3 vector) { return {-vector.z, -vector.x, vector.y}; }

}  // namespace stickmap::test
