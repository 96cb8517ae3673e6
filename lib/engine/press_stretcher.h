#pragma once

#include <array>

#include "core/units.h"
#include "engine/opposite_outputs.h"

namespace stickmap {

// Makes each press that stickmap times or cuts last kShortestPress, so that a game which polls once a frame sees it.
// It only ever puts off a release. A press that the player's hand both begins and ends is left as it is.
//
//   wanted  _‾______      left   _‾‾______
//   held    _‾‾‾‾___      right  ____‾‾‾‾_      (an opposite direction does not wait)
//                         held   _LLLRRRR_
class PressStretcher {
 public:
  // Their presses, now held or about to be, are not the player's own timing.
  void note_timed(const Outputs& outputs) { timed_ |= outputs; }

  void update(const Outputs& wanted, const OppositeOutputs& opposites, Time now);

  const Outputs& held() const { return held_; }
  // When to update again, even if nothing else is wanted.
  Time deadline() const { return deadline_; }

 private:
  Outputs wanted_;
  Outputs held_;
  Outputs timed_;
  Time deadline_ = kNever;
  std::array<Time, kOutputCount> pressed_at_{};
};

}  // namespace stickmap
