#include "engine/action_runner.h"

namespace stickmap {

ActionRunner::ActionRunner(const Action* action, const LayerTable& layers) : action_(action) {
  if (action == nullptr) return;
  to_ = action->to.value_or(Outputs{});
  layer_ = layers.find(action->layer.name);
  toggle_layer_ = layers.find(action->toggle_layer.name);
  switch_layer_ = layers.find(action->switch_layer.name);
}

void ActionRunner::press(Time now, Effects& effects, bool late) {
  if (!exists()) return;
  if (action_->toggle && state_.on) return stop();
  // The last tap is still down, and the game must see this one as a press of its own.
  const bool needs_gap = std::exchange(state_.release_at, kNever) != kNever && !action_->macro;
  state_.on = true;
  state_.earliest_release = needs_gap ? now + kRepeatGap + kTapLength : late ? now + kTapLength : now;
  if (toggle_layer_) effects.layers.toggle(*toggle_layer_);
  if (switch_layer_) effects.layers.switch_to(*switch_layer_);
  if (!needs_gap) return shoot(now, effects);
  state_.down = false;
  state_.flip_at = now + kRepeatGap;
}

void ActionRunner::release(Time now) {
  if (!state_.on || action_->toggle) return;
  if (now >= state_.earliest_release) return stop();
  state_.release_at = state_.earliest_release;
}

void ActionRunner::tap(Time now, Effects& effects) {
  press(now, effects, true);
  release(now);
}

void ActionRunner::advance(Time now, Effects& effects) {
  if (!busy()) return;
  if (action_->macro) state_.macro.advance(*action_->macro, now);
  if (now >= state_.release_at) stop();
  if (now < state_.flip_at) return;
  if (!state_.down) return shoot(now, effects);
  state_.down = false;
  state_.flip_at = next_flip(now);
}

void ActionRunner::add_to(Wanted& wanted) const {
  if (!busy()) return;
  if (state_.on && layer_) wanted.layers.set(*layer_);
  if (state_.down) wanted.outputs |= to_;
  if (state_.down && action_->cycle) wanted.outputs |= (*action_->cycle)[(state_.shots - 1) % action_->cycle->size()];
  wanted.outputs |= state_.macro.held();
  wanted.deadline = std::min({wanted.deadline, state_.release_at, state_.flip_at, state_.macro.deadline()});
}

void ActionRunner::shoot(Time now, Effects& effects) {
  state_.down = true;
  state_.flip_at = next_flip(now);
  if (action_->cycle) ++state_.shots;
  if (action_->macro) state_.macro.start(*action_->macro, now);
  effects.shake = std::max(effects.shake, action_->shake);
}

void ActionRunner::stop() {
  state_.on = state_.down = false;
  state_.release_at = state_.flip_at = kNever;
}

Time ActionRunner::next_flip(Time now) const {
  constexpr double kSlowestHertz = 0.01;
  const double hertz = action_->turbo.value;
  return hertz > 0 ? now + from_seconds(0.5 / std::max(hertz, kSlowestHertz)) : kNever;
}

}  // namespace stickmap
