#pragma once

#include "core/pad_state.h"
#include "engine/step.h"
#include "profile/profile.h"

namespace stickmap {

// Runs the gyro: space -> invert -> smoothing -> tightening -> target. Degrees turned move the mouse; the rate of turn
// tilts a pad stick.
class GyroRunner {
 public:
  void select(const GyroBinding* binding, Pixels full_turn);
  // A step must follow each sample.
  void add(const GyroSample& sample, Time now);
  void step(const Buttons& pressed, Step& step);

  // Null while no sensor reports.
  const Vec3* up(Time now) const { return now < stale_at_ ? &last_.up : nullptr; }
  Time stale_at() const { return stale_at_; }

 private:
  bool is_on(const Buttons& pressed) const;
  Vec2 pixels_a_degree() const;

  const GyroBinding* binding_ = nullptr;
  Orientation orientation_;
  // In pixels a degree.
  Vec2 slow_;
  Vec2 fast_;

  GyroSample last_;
  bool is_fresh_ = false;
  Time stale_at_;
  GyroSmoother smoother_;
  // Of the aim, in degrees a second.
  Vec2 rate_;
};

}  // namespace stickmap
