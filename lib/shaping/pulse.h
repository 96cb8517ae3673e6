#pragma once

#include <algorithm>
#include <cmath>

#include "core/units.h"

namespace stickmap {

// Turns an analog value into a key that is down for that share of the time.
//
//   0.5   ‾‾‾‾‾_____‾‾‾‾‾_____      0.1   ‾‾__________________‾‾____      1.0   ‾‾‾‾‾‾‾‾‾‾
class Pulse {
 public:
  // Returns -1, 0 or 1: which key of the pair is down.
  int step(double value, Duration period, Time now) {
    const double share = std::abs(value) < kNearZero ? 0 : std::abs(value);
    const int side = share == 0 ? 0 : value < 0 ? -1 : 1;
    if (now >= phase_end(share, side, period)) {
      down_ = down_ == side ? 0 : side;
      since_ = now;
      if (down_ != 0) last_side_ = down_;
    }
    // After a rest, the next push need not sit out the gap of the last one.
    if (side == 0) last_side_ = 0;
    deadline_ = phase_end(share, side, period);
    return down_;
  }

  int side() const { return down_; }
  Time deadline() const { return deadline_; }

 private:
  static constexpr double kNearZero = 0.01;
  static constexpr double kNearFull = 0.95;

  Time phase_end(double share, int side, Duration period) const {
    if (down_ == 0 && side == 0) return kNever;
    if (side != (down_ != 0 ? down_ : last_side_)) return since_ + kShortestPress;
    if (share >= kNearFull) return down_ != 0 ? kNever : since_ + kShortestPress;
    const double cycle = std::max(seconds(period), seconds(kShortestPress) / std::min(share, 1 - share));
    return since_ + from_seconds(cycle * (down_ != 0 ? share : 1 - share));
  }

  int down_ = 0;
  int last_side_ = 0;
  Time since_ = Time{} - kShortestPress;
  Time deadline_ = kNever;
};

}  // namespace stickmap
