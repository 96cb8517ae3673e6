#include "shaping/drive.h"

#include <algorithm>

#include "shaping/easing.h"

namespace stickmap {
namespace {

constexpr Duration kSpeedWindow = 30ms;
// In levels: how far past the halfway point a value must go, so that noise there does not flip it.
constexpr double kStepMargin = 0.1;

}  // namespace

double without_deadzone(double value, double deadzone) {
  return std::abs(value) > deadzone ? (value - std::copysign(deadzone, value)) / (1 - deadzone) : 0;
}

int nearest_level(double value, int level, double margin) {
  return std::abs(value - level) > 0.5 + margin ? static_cast<int>(std::round(value)) : level;
}

double Drive::step(const DriveShape& shape, double input, Duration elapsed) {
  if (input == input_ && input == 0 && !moving()) return value_;
  ramp_ = slewed(ramp_, goal_, elapsed, shape.rise, shape.fall);
  value_ = eased(value_, ramp_, elapsed, shape.smoothing);
  trailing_ = shape.accel > 0 ? eased(trailing_, input_, elapsed, kSpeedWindow) : input;
  input_ = input;

  const bool fast = std::abs(input - trailing_) / seconds(kSpeedWindow) > shape.accel_threshold;
  const double size = std::min(1.0, std::abs(input) * (fast ? 1 + shape.accel : 1));
  goal_ = size > 0 ? std::copysign(shape.curve(size), input) : 0;
  if (shape.steps > 0) goal_ = stepped(goal_, shape.steps);

  // Whatever takes no time happens in this frame.
  ramp_ = slewed(ramp_, goal_, Duration::zero(), shape.rise, shape.fall);
  if (shape.smoothing == Duration::zero()) value_ = ramp_;
  return value_;
}

double Drive::stepped(double value, int steps) {
  level_ = nearest_level(value * steps, level_, kStepMargin);
  return static_cast<double>(level_) / steps;
}

}  // namespace stickmap
