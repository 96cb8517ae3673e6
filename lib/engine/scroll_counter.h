#pragma once

#include "core/units.h"

namespace stickmap {

// Turns one axis of the mouse wheel's running total into fine steps, with whole notches beside them. A notch comes
// halfway through its 120 steps, and always in a frame with steps, since a reader heeds only one of the two.
class ScrollCounter {
 public:
  struct Change {
    long steps = 0;
    long notches = 0;
  };

  Change take(double total_notches) {
    const long total = nearest(total_notches * kStepsPerNotch);
    const long steps = total - sent_;
    sent_ = total;
    // Whole notches, as a button gives, count as themselves wherever a stick has left the wheel.
    long notches = steps / kStepsPerNotch;
    const long rest = steps % kStepsPerNotch;
    past_notch_ += rest;
    if (rest > 0 && past_notch_ >= kStepsPerNotch / 2) {
      ++notches;
      past_notch_ -= kStepsPerNotch;
    } else if (rest < 0 && past_notch_ <= -kStepsPerNotch / 2) {
      --notches;
      past_notch_ += kStepsPerNotch;
    }
    return {steps, notches};
  }

 private:
  // The kernel's unit for REL_WHEEL_HI_RES.
  static constexpr long kStepsPerNotch = 120;

  long sent_ = 0;
  long past_notch_ = 0;
};

}  // namespace stickmap
