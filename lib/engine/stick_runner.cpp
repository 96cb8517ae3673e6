#include "engine/stick_runner.h"

#include "shaping/easing.h"

namespace stickmap {

void StickRunner::select(const StickBinding* binding, const StickTarget* target, Rings rings) {
  if (binding == binding_ && target == target_) return;
  if (target == nullptr || target_ == nullptr || target->output != target_->output) state_ = {};
  settled_at_.reset();
  binding_ = binding;
  target_ = target;
  if (binding == nullptr) return;
  orientation_ = {binding->shape.invert, binding->shape.rotate};
  has_wedges_ = target->output == StickOutput::directions || binding->wedges.directions != DirectionCount::automatic;
  if (has_wedges_) wedges_ = Wedges(binding->wedges);
  has_rings_ = rings == Rings::always || (binding->outer_ring | binding->inner_ring).any();
  if (!has_rings_) state_.live = state_.outer = false;
  aims_ = binding->turn_rate_in_effect().value > 0 || binding->slack_in_effect().value > 0 ||
          binding->assist.assist != Assist::off;
}

void StickRunner::start(Vec2 position) {
  unmoved_at_ = position != Vec2{} ? std::optional(position) : std::nullopt;
  settled_at_.reset();
  filter_.start(position);
  state_ = {};
}

Directions StickRunner::follow(Vec2 position, bool springs, const AimTargets& targets, Step& step) {
  if (unmoved_at_ && (position - *unmoved_at_).length_squared() > kFirstMovement * kFirstMovement) unmoved_at_.reset();
  const Vec2 unfiltered = position;
  if (springs) position = filter_.filter(*binding_, position, step);
  const StickOutput output = target_->output;
  const Vec2 stick = unmoved_at_ && traits_of(output).moves != Moves::pad ? Vec2{} : orientation_(position);
  const double tilt = stick.length();
  if (has_rings_) pick_ring(unmoved_at_ ? 0 : tilt);

  const Vec2 previous_push = state_.push;
  state_.push = has_wedges_ ? unit_vector(pick_wedge(stick, tilt)) : shaped(binding_->shape, stick);
  switch (output) {
    case StickOutput::directions:
      settled_at_ = position == unfiltered ? std::optional(position) : std::nullopt;
      return state_.wedge;
    case StickOutput::pad_left_stick:
    case StickOutput::pad_right_stick:
      if (const auto pad_stick = traits_of(output).pad_stick) drive_pad_stick(*pad_stick, targets, step);
      break;
    case StickOutput::mouse:
      travel(step.output.mouse, {binding_->speed.x.value, binding_->speed.y.value}, previous_push, step);
      break;
    case StickOutput::wheel:
      travel(step.output.wheel, Vec2{1, 1} * binding_->scroll_rate.value, previous_push, step);
      break;
    case StickOutput::ring:
      state_.aim.aim_ring(*binding_, state_.push, targets, step);
      break;
    case StickOutput::flick:
      flick(orientation_(position), step);
      break;
    case StickOutput::area:
    case StickOutput::menu:
    case StickOutput::unset:
    case StickOutput::none:
    case StickOutput::count:
      break;
  }
  return 0;
}

Directions StickRunner::pick_wedge(Vec2 stick, double tilt) {
  const StickShape& shape = binding_->shape;
  Directions& wedge = state_.wedge;
  if (shape.shape == DeadzoneShape::radial)
    return wedge = beyond(tilt, shape.deadzone, wedge != 0) ? wedges_.pick(stick, tilt, wedge) : 0;
  const Directions axes = cross_directions(stick, shape.deadzone, wedge);
  const bool eight_way = binding_->wedges.directions <= DirectionCount::eight;
  return wedge = eight_way || axes == 0 ? axes : wedges_.pick(stick, tilt, wedge);
}

void StickRunner::pick_ring(double tilt) {
  state_.live = beyond(tilt, binding_->shape.deadzone, state_.live);
  state_.outer = beyond(tilt, binding_->ring_at - kEngageMargin, state_.outer);
}

void StickRunner::drive_pad_stick(Stick stick, const AimTargets& targets, Step& step) {
  const Vec2 tilt = aims_ ? state_.aim.aim_stick(*binding_, state_.push, targets, step) : state_.push;
  step.output.push_stick(stick, binding_->shape.square ? squared(tilt) : tilt);
}

void StickRunner::flick(Vec2 stick, Step& step) {
  const FlickStick::Turn turn = state_.flick.step(stick, flick_tilt(binding_->shape), binding_->flick_snap, step.now);
  if (turn.flick != 0) step.camera.add({turn.flick, 0}, step.now, binding_->flick_time);
  step.camera.jump({turn.follow, 0});
  step.wake_at(state_.flick.deadline());
}

// The time that has passed was spent under the previous push.
void StickRunner::travel(Vec2& total, Vec2 speed, Vec2 previous_push, Step& step) {
  const Vec2 before = binding_->ease > Duration::zero() ? state_.velocity : previous_push;
  state_.velocity = eased(before, previous_push, step.elapsed, binding_->ease);
  total += (before + state_.velocity).scaled_by(speed * 0.5 * seconds(step.elapsed));
  if (state_.push != Vec2{} || (binding_->ease > Duration::zero() && state_.velocity != Vec2{})) step.keep_ticking();
}

}  // namespace stickmap
