#pragma once

#include <optional>

#include "core/vec2.h"

namespace stickmap {

// A gyro never reads zero. This learns what it reads instead, whenever the pad lies still.
class GyroBias {
 public:
  // Takes a rate in degrees a second that lasted `elapsed` seconds, and returns it less the bias.
  Vec2 correct(Vec2 rate, double elapsed);

 private:
  void learn(Vec2 rate, double elapsed);

  std::optional<Vec2> bias_;
  Vec2 still_mean_;
  double still_seconds_ = 0;
};

}  // namespace stickmap
