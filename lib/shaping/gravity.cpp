#include "shaping/gravity.h"

#include <algorithm>

#include "core/units.h"

namespace stickmap {
namespace {

constexpr double kSecondsToSettle = 0.4;
// In g. A reading this far from 1 is mostly the hand.
constexpr double kShaken = 0.3;
// Below this there is no direction to be had.
constexpr double kWeightless = 0.1;
constexpr double kFullLean = radians(45);

// The world turns the other way round the pad. A sample's angle is small enough for two terms of the series.
Vec3 carried(Vec3 up, Vec3 rate, double elapsed) {
  const Vec3 turn = rate * radians(-elapsed);
  const Vec3 sideways = turn.cross(up);
  return up + sideways + turn.cross(sideways) * 0.5;
}

}  // namespace

std::optional<Vec3> next_up(std::optional<Vec3> up, Vec3 rate, Vec3 acceleration, double elapsed) {
  const double force = acceleration.length();
  const bool has_direction = force > kWeightless;
  const Vec3 felt = has_direction ? acceleration * (1 / force) : Vec3{};
  if (!up && !has_direction) return std::nullopt;
  if (!up) return felt;

  const double trust = std::max(0.0, 1 - std::abs(force - 1) / kShaken);
  Vec3 next = carried(*up, rate, elapsed);
  next += (felt - next) * (trust * elapsed / kSecondsToSettle);
  return next * (1 / next.length());
}

Vec2 lean_of(Vec3 up) {
  const auto lean = [](double part) { return std::asin(std::clamp(-part, -1.0, 1.0)) / kFullLean; };
  return {lean(up.x), lean(up.z)};
}

}  // namespace stickmap
