#pragma once

#include <algorithm>
#include <array>

#include "core/controls.h"
#include "core/units.h"

namespace stickmap {

// Bridges the gaps that a trembling finger leaves in a press. The press itself is never delayed.
//
//   finger  _‾‾_‾_‾‾______
//   button  _‾‾‾‾‾‾‾‾‾‾___
class Debouncer {
 public:
  void start(const Buttons& down) {
    down_ = down;
    lifted_ = {};
    deadline_ = kNever;
  }

  // `debounce_of` says how long a button that has just come up must stay so. Returns whether `lifted` has changed.
  bool follow(const Buttons& down, Time now, auto debounce_of) {
    if (down == down_ && now < deadline_) return false;
    Buttons lifted = (lifted_ | down_) - down;
    (down_ - down).for_each([&](Button button) { ends_[index_of(button)] = now + debounce_of(button); });
    // One direction must not linger against its opposite.
    (down - down_).for_each([&](Button button) { lifted -= opposite_of(button); });
    down_ = down;
    deadline_ = kNever;
    Buttons still_lifted;
    lifted.for_each([&](Button button) {
      if (now >= ends_[index_of(button)]) return;
      still_lifted.set(button);
      deadline_ = std::min(deadline_, ends_[index_of(button)]);
    });
    return std::exchange(lifted_, still_lifted) != still_lifted;
  }

  // Up, but not for long enough to count.
  const Buttons& lifted() const { return lifted_; }
  Time deadline() const { return deadline_; }

 private:
  static Buttons opposite_of(Button button) {
    for (const Stick stick : kSticks) {
      const Button up = up_button(stick);
      if (button >= up && button < after(up, 4)) return {after(up, (index_of(button) - index_of(up)) ^ 1)};
    }
    return {};
  }

  Buttons down_;
  Buttons lifted_;
  Time deadline_ = kNever;
  std::array<Time, kButtonCount> ends_{};
};

}  // namespace stickmap
