#include "shaping/gyro_shape.h"

#include <algorithm>
#include <numbers>

namespace stickmap {
namespace {

// A turn about an axis up to 45° from the vertical counts in full.
constexpr double kPlayerLeeway = std::numbers::sqrt2;
// With the pad's x axis this close to vertical, raising the far edge has no meaning, and fades out.
constexpr double kOnItsSide = 0.125;
constexpr double kSmoothingSeconds = 0.06;
constexpr double kNegligibleDegrees = 1e-6;

// Gravity only says which way the player turns. How fast is the gyro's word, so an error in `up` costs nothing.
Vec2 in_player_space(Vec3 rate, Vec3 up) {
  const double leftward = rate.y * up.y + rate.z * up.z;
  const double size = std::min(std::abs(leftward) * kPlayerLeeway, Vec2{rate.y, rate.z}.length());
  return {std::copysign(size, -leftward), rate.x};
}

Vec2 in_world_space(Vec3 rate, Vec3 up) {
  const Vec3 level_x = Vec3{1, 0, 0} - up * up.x;
  const double length = level_x.length();
  const double fade = std::clamp(length / kOnItsSide - 1, 0.0, 1.0);
  return {-rate.dot(up), fade > 0 ? rate.dot(level_x) * fade / length : 0};
}

}  // namespace

Vec2 aim_rate(GyroSpace space, Vec3 rate, Vec3 up) {
  switch (space) {
    case GyroSpace::player:
      return in_player_space(rate, up);
    case GyroSpace::world:
      return in_world_space(rate, up);
    case GyroSpace::local:
      break;
  }
  return {-rate.y, rate.x};
}

Vec2 tightened(Vec2 rate, double threshold) {
  if (threshold == 0) return rate;
  return rate * std::min(1.0, rate.length() / threshold);
}

Vec2 GyroSmoother::smooth(Vec2 rate, double elapsed, double threshold) {
  if (elapsed == 0 || (threshold == 0 && owed_ == Vec2{})) return rate;
  const double direct = threshold > 0 ? std::clamp(2 * rate.length() / threshold - 1, 0.0, 1.0) : 1;
  owed_ += rate * ((1 - direct) * elapsed);
  const Vec2 paid = owed_.length() < kNegligibleDegrees ? owed_ : owed_ * (elapsed / (elapsed + kSmoothingSeconds));
  owed_ = owed_ - paid;
  return rate * direct + paid * (1 / elapsed);
}

}  // namespace stickmap
