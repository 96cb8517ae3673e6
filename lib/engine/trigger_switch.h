#pragma once

#include <algorithm>

#include "engine/step.h"
#include "profile/profile.h"

namespace stickmap {

// Makes two switches of a trigger's depth: a press, and a full pull. Only a movement works them. A new threshold
// neither releases a held trigger nor presses one that is already past it.
class TriggerSwitch {
 public:
  // Takes the trigger as it is found.
  void start(double depth, double threshold) {
    *this = {};
    threshold_ = press_at_ = threshold;
    move_to(depth);
  }

  void set_threshold(double threshold) {
    if (threshold == threshold_) return;
    threshold_ = threshold;
    rearm();
  }

  // Returns whether either switch changed.
  bool move_to(double depth) {
    if (depth == depth_) return false;
    depth_ = depth;
    const bool was_down = down_;
    const bool was_full = full_;
    down_ = depth >= (was_down ? release_at_ : press_at_);
    full_ = depth >= (was_full ? kFullPull - kMargin : kFullPull);
    if (down_ && !was_down) release_at_ = threshold_ - std::min(kMargin, threshold_ / 3);
    if (was_down || depth < threshold_) rearm();
    return down_ != was_down || full_ != was_full;
  }

  bool down() const { return down_; }
  bool full() const { return full_; }

 private:
  // How far back a switch opens again, so that it does not chatter.
  static constexpr double kMargin = 0.1;

  void rearm() { press_at_ = depth_ < threshold_ ? threshold_ : std::min(1.0, depth_ + kFirstMovement); }

  double depth_ = 0;
  double threshold_ = ButtonBinding::kDefaultThreshold;
  double press_at_ = ButtonBinding::kDefaultThreshold;
  double release_at_ = 0;
  bool down_ = false;
  bool full_ = false;
};

}  // namespace stickmap
