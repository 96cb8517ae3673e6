#pragma once

#include <algorithm>
#include <vector>

#include "profile/action.h"

namespace stickmap {

// Plays a macro's steps to their end. A text is one step, with a beat for each stroke and for the gaps around
// them. In the first gap, other buttons' modifiers come up.
//
//   ["a", "30ms", "b", "b"]      a  ‾‾‾____________
//                                b  ___‾‾‾‾__‾‾‾‾__
class MacroPlayer {
 public:
  // Begins at the next `advance`. While it plays, asks for one more run after this one.
  void start(Time now);
  // Returns what it pressed.
  Outputs advance(const Macro& steps, Time now);

  Outputs held(const Macro& steps) const;
  bool is_typing(const Macro& steps) const { return in_step_ && steps[next_ - 1].text; }
  // Where the last step that moved the pointer has put it.
  std::optional<Vec2> pointer(const Macro& steps) const {
    return after_pointer_ > 0 ? steps[after_pointer_ - 1].pointer : std::nullopt;
  }
  Time deadline() const { return deadline_; }
  bool playing() const { return deadline_ != kNever; }

 private:
  bool has_more_beats(const Macro& steps) const {
    return is_typing(steps) && index_of(beat_) < 2 * steps[next_ - 1].text->strokes.size();
  }
  void begin_next_step(const Macro& steps, const Outputs& before);

  Time deadline_ = kNever;
  std::uint16_t next_ = 0;
  std::uint16_t beat_ = 0;
  std::uint16_t after_pointer_ = 0;
  std::uint8_t runs_waiting_ = 0;
  bool in_step_ = false;
};

}  // namespace stickmap
