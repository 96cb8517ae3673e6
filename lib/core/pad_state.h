#pragma once

#include <array>
#include <cstdint>

#include "core/numbering.h"
#include "core/touch.h"
#include "core/vec3.h"

namespace stickmap {

// Where every control of a pad is now, whatever its make.
struct PadState {
  // Without the triggers, which are axes even where the hardware has switches.
  Buttons buttons;
  std::array<double, kAxisCount> axes{};
  // Axes whose position is known. The others read 0.
  Axes reported;
  // A wheel or flight stick, whose main axes center far better than a thumbstick.
  bool centers_well = false;
  Fingers fingers;
  // On a Steam Controller the right trackpad is the right stick too, and the left one's click is the d-pad.
  bool trackpads_double_as_controls = false;
  // Which number is which name, if any. It belongs to the decoder, and never changes.
  const Numbering* numbering = nullptr;

  double& operator[](Axis axis) { return axes[index_of(axis)]; }
  double operator[](Axis axis) const { return axes[index_of(axis)]; }
  Vec2 stick(Stick which) const { return {(*this)[x_axis(which)], (*this)[y_axis(which)]}; }
  void set_stick(Stick which, Vec2 position) {
    (*this)[x_axis(which)] = position.x;
    (*this)[y_axis(which)] = position.y;
  }
  void center(const Axes& some) {
    some.for_each([&](Axis axis) { (*this)[axis] = 0; });
  }

  void add(const TouchSample& touch) {
    for (const Surface surface : kSurfaces) {
      const FingerSample& sample = touch[index_of(surface)];
      Finger& finger = fingers[index_of(surface)];
      finger = {sample.down, sample.place, finger.travel + sample.moved};
      buttons.set(touch_button(surface), sample.down);
      buttons.set(click_button(surface), sample.clicked);
    }
  }

  // Only the buttons and the fingers.
  void merge_touch(const PadState& other) {
    buttons |= other.buttons;
    for (std::size_t i = 0; i < fingers.size(); ++i) {
      const Finger& leading = fingers[i].down ? fingers[i] : other.fingers[i];
      fingers[i] = {leading.down, leading.place, fingers[i].travel + other.fingers[i].travel};
    }
  }

  // Makes two pads act as one: each control comes from the pad that has it farther out.
  void merge(const PadState& other) {
    merge_touch(other);
    trackpads_double_as_controls = trackpads_double_as_controls || other.trackpads_double_as_controls;
    reported |= other.reported;
    centers_well = centers_well || other.centers_well;
    for (const Stick which : {Stick::left, Stick::right}) {
      if (other.stick(which).length_squared() > stick(which).length_squared()) set_stick(which, other.stick(which));
    }
    for (std::size_t i = index_of(Axis::left_trigger); i < kAxisCount; ++i)
      if (std::abs(other.axes[i]) > std::abs(axes[i])) axes[i] = other.axes[i];
  }
};

struct GyroSample {
  // Degrees a second about each axis, less the bias.
  Vec3 rate;
  // Since the sample before.
  double seconds = 0;
  // Away from the ground, of length 1.
  Vec3 up{0, 1, 0};
  // The size of the rate over the last moments.
  double liveliness = 0;
  // Tells a player's sensors apart.
  const void* sensor = nullptr;
};

}  // namespace stickmap
