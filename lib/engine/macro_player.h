#pragma once

#include <algorithm>
#include <vector>

#include "profile/profile.h"

namespace stickmap {

// Plays a macro's steps to their end.
//
//   ["a", "30ms", "b", "b"]      a  ‾‾‾____________
//                                b  ___‾‾‾‾__‾‾‾‾__
class MacroPlayer {
 public:
  using Steps = std::vector<MacroStep>;

  // Begins at the next `advance`. While it plays, asks for one more run after this one.
  void start(Time now) {
    if (!playing()) {
      deadline_ = now;
    } else if (runs_waiting_ < kMostRunsWaiting) {
      ++runs_waiting_;
    }
  }

  // Returns what it pressed.
  Outputs advance(const Steps& steps, Time now) {
    if (now < deadline_) return {};
    const Outputs before = held(steps);
    if (next_ == steps.size() && before.none()) {
      if (runs_waiting_ == 0) {
        *this = {};
        return {};
      }
      --runs_waiting_;
      next_ = 0;
    }
    // A step that holds the same as the last one must be a press of its own.
    in_step_ = next_ < steps.size() && (before.none() || steps[next_].outputs != before);
    Duration length = kRepeatGap;
    if (in_step_) length = steps[next_++].length;
    deadline_ = now + std::max(length, shortest_length(before, held(steps)));
    return held(steps) - before;
  }

  Outputs held(const Steps& steps) const { return in_step_ ? steps[next_ - 1].outputs : Outputs{}; }
  Time deadline() const { return deadline_; }
  bool playing() const { return deadline_ != kNever; }

 private:
  // So that mashing the button does not go on typing for minutes.
  static constexpr std::uint8_t kMostRunsWaiting = 8;
  // A reader's queue holds 64 events and uinput does not wait for it. At this pace it lasts over 120 ms.
  static constexpr Duration kPerEvent = 2ms;

  // A key that was stretched into the following steps would change what they type, so the step itself is lengthened.
  static Duration shortest_length(const Outputs& before, const Outputs& now) {
    const Outputs pressed = now - before;
    const Duration paced = (pressed.count() + (before - now).count() + 1) * kPerEvent;
    return (pressed - kWheelOutputs).any() ? std::max(paced, kShortestPress) : paced;
  }

  Time deadline_ = kNever;
  std::uint32_t next_ = 0;
  std::uint8_t runs_waiting_ = 0;
  bool in_step_ = false;
};

}  // namespace stickmap
