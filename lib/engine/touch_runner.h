#pragma once

#include "core/touch.h"
#include "engine/step.h"
#include "profile/profile.h"
#include "shaping/swipe.h"

namespace stickmap {

// Runs one touch surface for the targets that only a finger has: a swipe, with its glide, and an area.
class TouchRunner {
 public:
  // Null switches off. The previous binding must still exist.
  void select(const TouchBinding* binding);
  void start(const Finger& finger);
  // Must see every frame, bound or not, so that no travel is saved up.
  void step(const Finger& finger, bool clicked, Step& step);

  const TouchBinding* binding() const { return binding_; }
  // The finger as a stick: centered unless it counts.
  Vec2 tilt(const Finger& finger, bool clicked) const { return counts(finger, clicked) ? finger.place : Vec2{}; }

 private:
  bool counts(const Finger& finger, bool clicked) const {
    return binding_ != nullptr && finger.down && (clicked || !binding_->needs_click);
  }
  void swipe(Vec2 moved, bool is_down, Step& step);

  const TouchBinding* binding_ = nullptr;
  Orientation orientation_;
  Vec2 travel_;
  // What belongs to one target, and ends with it.
  struct State {
    bool is_down = false;
    Fling fling;
    AxisLock lock;
    EaseOut glide;
  } state_;
};

}  // namespace stickmap
