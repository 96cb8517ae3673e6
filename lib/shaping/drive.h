#pragma once

#include "core/units.h"
#include "shaping/curve.h"

namespace stickmap {

struct DriveShape {
  Curve curve;
  int steps = 0;
  Duration smoothing{};
  Duration rise{};
  Duration fall{};
  double accel = 0;
  double accel_threshold = 4;
  bool operator==(const DriveShape&) const = default;
};

// One axis with its middle cut out and the rest stretched to reach 1 again.
double without_deadzone(double value, double deadzone);

// The whole number nearest to `value`, but `level` until the value is `margin` past the halfway point.
int nearest_level(double value, int level, double margin);

// The value of a motor: input -> acceleration -> curve -> steps -> rise and fall -> smoothing.
class Drive {
 public:
  // Spends `elapsed` on the previous input, then adopts the new one.
  double step(const DriveShape& shape, double input, Duration elapsed);

  double value() const { return value_; }
  bool moving() const { return value_ != goal_ || ramp_ != goal_ || trailing_ != input_; }

 private:
  double stepped(double value, int steps);

  double input_ = 0;
  // The input, lagging. The gap between the two measures the axis's speed at any report rate.
  double trailing_ = 0;
  int level_ = 0;
  double goal_ = 0;
  double ramp_ = 0;
  double value_ = 0;
};

}  // namespace stickmap
