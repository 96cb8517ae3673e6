#pragma once

#include <optional>
#include <string>

#include "core/pad_state.h"

namespace stickmap {

// Tells which control someone means by pressing or pushing it.
class PressReader {
 public:
  struct Press {
    // As in a profile: a button, a stick, or a single axis.
    std::string control;
    // Of a button: all that is held with it, if that is a chord. Otherwise none.
    Buttons chord;
  };

  // What is down or aside in the first state counts as rest. `controls` are the pad's, as in its status.
  std::optional<Press> take(const PadState& pad, const std::vector<std::string>& controls);

 private:
  std::optional<PadState> rest_;
  Buttons stuck_;
  Buttons down_;
  Axes pushed_;
};

}  // namespace stickmap
