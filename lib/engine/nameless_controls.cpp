#include "engine/nameless_controls.h"

namespace stickmap {

NamelessControls::NamelessControls(const Numbering& numbering) {
  const auto is_nameless = [&](auto number) {
    return numbering.names_of(number).buttons.none() && numbering.names_of(number).axes.none();
  };
  Buttons::range(Button::first_numbered, kNumberedButtons).for_each([&](Button number) {
    if (is_nameless(number) && buttons_.count() < kExtraButtons) buttons_.set(number);
  });
  Axes::range(Axis::first_numbered, kAxisCount - kPositionalAxes).for_each([&](Axis number) {
    if (is_nameless(number) && !clutch_) clutch_ = number;
  });
}

void NamelessControls::pass(const PadState& pad, const Needs& needs, OutputState& output) const {
  if (!needs.passes_unbound) return;
  // Most clutches rest at the top of their range. One that does not reaches the game upside down, as it does unmapped.
  if (clutch_ && pad.reported.has(*clutch_) && !needs.axes.has(*clutch_)) output.clutch = (1 - pad[*clutch_]) / 2;
  const Buttons down = (pad.buttons & buttons_) - needs.buttons;
  if (down.none()) return;
  std::uint32_t bit = 1;
  buttons_.for_each([&](Button number) {
    if (down.has(number)) output.extra_buttons |= bit;
    bit <<= 1;
  });
}

}  // namespace stickmap
