#include "engine/touch_runner.h"

namespace stickmap {

void TouchRunner::select(const TouchBinding* binding) {
  if (binding == binding_) return;
  const bool goes_on = binding != nullptr && binding_ != nullptr && binding->to.output == binding_->to.output &&
                       binding->touch() == binding_->touch();
  if (!goes_on) state_ = State();
  binding_ = binding;
  if (binding != nullptr) orientation_ = {binding->shape.invert, binding->shape.rotate};
}

void TouchRunner::start(const Finger& finger) {
  travel_ = finger.travel;
  state_ = State();
}

void TouchRunner::step(const Finger& finger, bool clicked, Step& step) {
  const Vec2 moved = finger.travel - travel_;
  travel_ = finger.travel;
  if (binding_ == nullptr) return;
  const bool is_down = counts(finger, clicked);
  switch (binding_->touch()) {
    case Touch::swipes:
      swipe(orientation_(moved), is_down, step);
      break;
    case Touch::points:
      if (is_down)
        step.output.pointer = area_position(binding_->ring.within(step.viewport).area, orientation_(finger.place));
      break;
    case Touch::tilts:
      break;
  }
}

void TouchRunner::swipe(Vec2 moved, bool is_down, Step& step) {
  const bool scrolls = binding_->to.output == StickOutput::wheel;
  // A finger that lands catches what is gliding.
  if (is_down && !state_.is_down) state_ = {.fling = Fling(step.now)};
  if (!is_down && state_.is_down) {
    // Slowing evenly from the finger's speed covers half of what that speed would.
    const Vec2 distance = state_.fling.velocity(step.now) * (seconds(binding_->glide) / 2);
    state_.glide.add(distance, step.now, binding_->glide);
  }
  state_.is_down = is_down;

  if (!is_down) {
    moved = step.play(state_.glide);
  } else if (moved != Vec2{}) {
    if (scrolls) moved = state_.lock.filter(moved);
    state_.fling.add(moved, step.now);
  }
  if (scrolls) {
    step.output.wheel += moved * binding_->swipe_notches;
  } else {
    step.output.mouse += moved * binding_->swipe.value;
  }
}

}  // namespace stickmap
