#pragma once

#include <algorithm>

#include "core/output_state.h"
#include "core/units.h"
#include "shaping/aim.h"
#include "shaping/ease_out.h"

namespace stickmap {

// One step of an engine, as its parts see it. Each adds what it wants to `output`.
struct Step {
  Time now;
  Duration elapsed;
  OutputState& output;
  // Turns of the game's camera, in degrees along x. The engine keeps them, so that they outlast a change of layer.
  EaseOut& camera;
  const Viewport& viewport;
  Time deadline = kNever;

  void wake_at(Time time) { deadline = std::min(deadline, time); }
  void keep_ticking() { wake_at(next_tick(now)); }
  // What `motion` has covered by now.
  Vec2 play(EaseOut& motion) {
    const Vec2 covered = motion.take(now);
    if (motion.moving()) wake_at(std::min(next_tick(now), motion.ends()));
    return covered;
  }
};

// One notch for each of the wheel's directions in `pressed`. Each binding counts its own, so none hides another's.
inline Vec2 notches_of(const Outputs& pressed) {
  const Directions turned = pressed.bits(Output::wheel_up, 4);
  const auto count = [&](Directions direction) { return (turned & direction) != 0 ? 1.0 : 0.0; };
  return {count(kRight) - count(kLeft), count(kUp) - count(kDown)};
}

// A control presses nothing until it is this far from where it was when the profile began.
inline constexpr double kFirstMovement = 0.05;

}  // namespace stickmap
