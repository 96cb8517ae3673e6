#pragma once

#include <array>

#include "core/controls.h"

namespace stickmap {

// Any mix of buttons and axes. A trigger is in both sets.
struct Controls {
  Buttons buttons;
  Axes axes;

  void add(Button button);
  void add(Axis axis);
  bool has(Button button) const { return buttons.has(button); }
  bool has(Axis axis) const { return axes.has(axis); }
  bool contains(const Controls& other) const { return buttons.contains(other.buttons) && axes.contains(other.axes); }

  Controls& operator|=(const Controls& other);
  friend Controls operator-(const Controls& left, const Controls& right) {
    return {left.buttons - right.buttons, left.axes - right.axes};
  }
};

constexpr Controls controls_of(Stick stick) {
  if (stick == Stick::dpad) return {.buttons = kDpadButtons};
  return {.axes = {x_axis(stick), y_axis(stick)}};
}

// Which numbered control of a pad is which named one. The two are twins: one control under two names.
// On an Xbox pad, button1 is south, axis3 is left_trigger, and axis7 is both dpad_left and dpad_right.
class Numbering {
 public:
  void add(Button number, const Controls& names);
  void add(Axis number, const Controls& names);
  // For two pads that act as one.
  void merge(const Numbering& other);
  // Forgets the numbers that are not in `used`, so that they cost no time.
  void keep_only(const Controls& used);

  // The other names of a button, whichever kind it is.
  Buttons twins_of(Button button) const;
  Buttons with_twins(const Buttons& buttons) const;
  // Adds every control that is wholly a part of these. One side of a hat does not bring its numbered axis, nor does
  // a button bring the stick that it pushes.
  Controls with_twins(const Controls& controls) const;

  const Controls& names_of(Button number) const { return buttons_[index_of(number) - kPositionalButtons]; }
  const Controls& names_of(Axis number) const { return axes_[index_of(number) - kPositionalAxes]; }
  // Numbered buttons that push an axis other than a trigger, as an N64 pad's C buttons push the right stick.
  Buttons axis_buttons() const;

 private:
  // The numbers that have a name.
  Controls numbers_;
  std::array<Controls, kNumberedButtons> buttons_;
  std::array<Controls, kAxisCount - kPositionalAxes> axes_;
};

}  // namespace stickmap
