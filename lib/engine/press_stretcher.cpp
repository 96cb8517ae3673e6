#include "engine/press_stretcher.h"

#include <algorithm>

namespace stickmap {

void PressStretcher::update(const Outputs& wanted, const OppositeOutputs& opposites, Time now) {
  (wanted - held_).for_each([&](Output output) { pressed_at_[index_of(output)] = now; });
  Outputs stretched = (held_ - wanted) & timed_;
  if (stretched.any()) {
    stretched -= opposites.against(wanted - wanted_);
    // Nothing is kept that would make Ctrl+Alt+Del or the like.
    if (system_shortcut_keys(wanted | stretched).any()) stretched -= kCtrlKeys | kAltKeys | kSystemKeys;
  }

  wanted_ = held_ = wanted;
  deadline_ = kNever;
  stretched.for_each([&](Output output) {
    const Time ends = pressed_at_[index_of(output)] + kShortestPress;
    if (now >= ends) return;
    held_.set(output);
    deadline_ = std::min(deadline_, ends);
  });
  timed_ &= held_;
}

}  // namespace stickmap
