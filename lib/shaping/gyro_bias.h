#pragma once

#include <optional>

#include "core/vec3.h"

namespace stickmap {

// Along any axis, in degrees a second.
inline constexpr double kLargestBias = 4;

// A gyro never reads zero. This learns what it reads instead, whenever the pad lies still.
struct GyroBias {
  // Takes a rate in degrees a second that lasted `elapsed` seconds, and returns it less the bias.
  Vec3 correct(Vec3 rate, double elapsed);

  std::optional<Vec3> known;
  // Of the samples since the pad last moved.
  Vec3 still_mean;
  double still_seconds = 0;
  // A pad that has lain still from its first sample is taken to be at rest, without the usual wait.
  bool has_moved = false;

 private:
  void learn(Vec3 rate, double elapsed);
};

}  // namespace stickmap
