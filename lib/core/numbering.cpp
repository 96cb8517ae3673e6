#include "core/numbering.h"

namespace stickmap {

void Controls::add(Button button) {
  buttons.set(button);
  if (kTriggerButtons.has(button)) axes.set(trigger_axis(button));
}

void Controls::add(Axis axis) {
  axes.set(axis);
  if (axis == Axis::left_trigger) buttons.set(Button::left_trigger);
  if (axis == Axis::right_trigger) buttons.set(Button::right_trigger);
}

Controls& Controls::operator|=(const Controls& other) {
  buttons |= other.buttons;
  axes |= other.axes;
  return *this;
}

void Numbering::add(Button number, const Controls& names) {
  numbers_.add(number);
  buttons_[index_of(number) - kPositionalButtons] |= names;
}

void Numbering::add(Axis number, const Controls& names) {
  numbers_.add(number);
  axes_[index_of(number) - kPositionalAxes] |= names;
}

void Numbering::merge(const Numbering& other) {
  other.numbers_.buttons.for_each([&](Button number) { add(number, other.names_of(number)); });
  other.numbers_.axes.for_each([&](Axis number) { add(number, other.names_of(number)); });
}

void Numbering::keep_only(const Controls& used) {
  numbers_.buttons &= used.buttons;
  numbers_.axes &= used.axes;
}

Buttons Numbering::twins_of(Button button) const {
  if (numbers_.has(button)) return names_of(button).buttons;
  Buttons twins;
  numbers_.buttons.for_each([&](Button number) { twins.set(number, names_of(number).has(button)); });
  return twins;
}

Buttons Numbering::with_twins(const Buttons& buttons) const { return with_twins(Controls{buttons, {}}).buttons; }

Controls Numbering::with_twins(const Controls& controls) const {
  Controls all = controls;
  (controls.axes & numbers_.axes).for_each([&](Axis number) { all |= names_of(number); });
  (controls.buttons & numbers_.buttons).for_each([&](Button number) {
    names_of(number).buttons.for_each([&](Button name) { all.add(name); });
  });
  numbers_.axes.for_each([&](Axis number) {
    if (all.contains(names_of(number))) all.add(number);
  });
  numbers_.buttons.for_each([&](Button number) {
    const Controls& names = names_of(number);
    if (all.buttons.meets(names.buttons) || all.axes.meets(names.axes)) all.add(number);
  });
  return all;
}

Buttons Numbering::axis_buttons() const {
  Buttons found;
  numbers_.buttons.for_each([&](Button number) { found.set(number, names_of(number).buttons.none()); });
  return found;
}

}  // namespace stickmap
