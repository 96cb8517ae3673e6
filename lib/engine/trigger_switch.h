#pragma once

#include <algorithm>

#include "engine/step.h"
#include "profile/profile.h"

namespace stickmap {

// Makes two switches of a trigger's depth: a press, and a full pull. Only a movement works them. A new threshold
// neither releases a held trigger nor presses one that is already past it.
//
// With `rapid`, each turn of direction works the switch, from the first press until the trigger is back at rest:
//
//   depth  0   0.4  0.9  0.7  0.6  0.8  0.2  0.4  0
//   down       ‾‾‾‾‾‾‾‾            ‾‾‾       ‾‾‾          (0.15)
class TriggerSwitch {
 public:
  // Takes the trigger as it is found.
  void start(double depth, double threshold) {
    *this = {};
    threshold_ = press_at_ = threshold;
    move_to(depth);
  }

  void tune(double threshold, double rapid) {
    rapid_ = rapid;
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
    if (rapid_ > 0) follow_turns(was_down);
    full_ = depth >= (was_full ? kFullPull - kMargin : kFullPull);
    if (down_ && !was_down) release_at_ = release_depth();
    if (was_down || depth < threshold_) rearm();
    return down_ != was_down || full_ != was_full;
  }

  bool down() const { return down_; }
  bool full() const { return full_; }

 private:
  // How far back a switch opens again, so that it does not chatter.
  static constexpr double kMargin = 0.1;

  static constexpr double kAtRest = 0.05;

  void follow_turns(bool was_down) {
    constexpr double kRounding = 1e-9;
    if (was_down) {
      turned_at_ = std::max(turned_at_, depth_);
      down_ = down_ && turned_at_ - depth_ < rapid_ - kRounding;
    } else {
      turned_at_ = std::min(turned_at_, depth_);
      if (is_rapid_) down_ = depth_ - turned_at_ >= rapid_ - kRounding;
    }
    if (down_ != was_down) turned_at_ = depth_;
    is_rapid_ = down_ || ((was_down || is_rapid_) && depth_ >= kAtRest);
  }

  // A rapid press can begin short of the threshold, and must still end before the trigger is back where it turned.
  double release_depth() const {
    const double usual = threshold_ - std::min(kMargin, threshold_ / 3);
    return depth_ < threshold_ ? std::min(usual, std::max(kAtRest, depth_ - rapid_ / 2)) : usual;
  }

  void rearm() { press_at_ = depth_ < threshold_ ? threshold_ : std::min(1.0, depth_ + kFirstMovement); }

  double depth_ = 0;
  double threshold_ = ButtonBinding::kDefaultThreshold;
  double press_at_ = ButtonBinding::kDefaultThreshold;
  double release_at_ = 0;
  double rapid_ = 0;
  // The far end of the present movement.
  double turned_at_ = 0;
  bool is_rapid_ = false;
  bool down_ = false;
  bool full_ = false;
};

}  // namespace stickmap
