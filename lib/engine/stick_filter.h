#pragma once

#include "engine/step.h"
#include "profile/profile.h"
#include "shaping/easing.h"
#include "shaping/snapback.h"

namespace stickmap {

// Takes out of a thumbstick's position what the player did not mean: its spring's overshoot, and tremors.
class StickFilter {
 public:
  void start(Vec2 position) {
    snapback_ = {};
    smoothed_ = goal_ = position;
  }

  Vec2 filter(const StickBinding& binding, Vec2 position, Step& step) {
    if (binding.snapback) {
      position = snapback_.filter(position, step.now);
      step.wake_at(snapback_.deadline());
    }
    const Vec2 previous_goal = std::exchange(goal_, position);
    if (binding.smoothing == Duration::zero()) {
      smoothed_ = position;
    } else {
      smoothed_ = eased(smoothed_, previous_goal, step.elapsed, binding.smoothing);
      if (smoothed_ != goal_) step.keep_ticking();
    }
    return smoothed_;
  }

  // When a push that looks like snapback will count.
  Time snapback_ends() const { return snapback_.deadline(); }

 private:
  SnapbackFilter snapback_;
  Vec2 goal_;
  Vec2 smoothed_;
};

}  // namespace stickmap
