#include "engine/action_runner.h"

#include "engine/step.h"

namespace stickmap {
namespace {

constexpr Outputs kNoOutputs;

}  // namespace

ActionRunner::ActionRunner(const Action& action, const LayerTable& layers)
    : action_(&action),
      to_(action.to ? &*action.to : &kNoOutputs),
      layer_(layers.find(action.layer.name())),
      toggle_layer_(layers.find(action.toggle_layer.name())),
      switch_layer_(layers.find(action.switch_layer.name())),
      once_layer_(layers.find(action.once_layer.name())) {}

void ActionRunner::press(Time now, SideEffects& effects, Onset onset) {
  if (action_->toggle && state_.on) return stop();
  // The last tap is still down, and the game must see this one as a press of its own.
  const bool is_tapped_again = state_.release_at != kNever && action_->steps() == nullptr;
  // The pointer is a device of its own, and must have arrived before the click.
  const bool needs_gap = is_tapped_again || (action_->pointer && !state_.macro.playing());
  state_.on = true;
  state_.onset = needs_gap ? Onset::late : onset;
  state_.release_at = kNever;
  const Time begins = needs_gap ? now + kRepeatGap : now;
  state_.earliest_release = state_.onset == Onset::late ? begins + kTapLength : begins;
  if (toggle_layer_) effects.layers.toggle(*toggle_layer_);
  if (switch_layer_) effects.layers.switch_to(*switch_layer_);
  if (once_layer_) effects.layers.toggle_once(*once_layer_);
  if (action_->unlatch) effects.unlatch = true;
  if (needs_gap) {
    state_.down = false;
    state_.flip_at = begins;
    return;
  }
  // A press waits its turn behind a macro that is playing, where a turbo shot is skipped.
  if (state_.macro.playing()) state_.macro.start(now);
  shoot(now, effects);
}

void ActionRunner::release(Time now) {
  if (!state_.on || action_->toggle) return;
  if (now >= state_.earliest_release) return stop();
  state_.release_at = state_.earliest_release;
}

void ActionRunner::advance(Time now, SideEffects& effects) {
  if (!busy()) return;
  if (action_->steps() != nullptr) play_macro(now, effects);
  if (now >= state_.release_at) stop();
  if (now < state_.flip_at) return;
  if (!state_.down) return shoot(now, effects);
  state_.down = false;
  state_.flip_at = next_flip(now);
}

void ActionRunner::let_go() {
  state_.down = false;
  state_.flip_at = kNever;
  state_.macro = {};
  if (!layer_) stop();
}

void ActionRunner::add_to(Wanted& wanted) const {
  if (!busy()) return;
  if (state_.on && layer_) wanted.layers.set(*layer_);
  const Macro* steps = action_->steps();
  const Outputs outputs = held();
  wanted.outputs |= outputs;
  // Another button may end a latch at any moment.
  if (state_.onset != Onset::direct || action_->turbo.value > 0 || steps != nullptr || action_->toggle)
    wanted.timed |= outputs;
  if (action_->pointer) wanted.pointer = action_->pointer;
  if (steps != nullptr && state_.macro.pointer(*steps)) wanted.pointer = state_.macro.pointer(*steps);
  if (steps != nullptr && state_.macro.is_typing(*steps)) wanted.typed = outputs;
  wanted.shortcuts |= shortcuts_in(outputs);
  wanted.deadline = std::min({wanted.deadline, state_.release_at, state_.flip_at, state_.macro.deadline()});
}

bool ActionRunner::types() const {
  return action_->turns() || moves_the_pointer(*action_) || !kPadOutputs.contains(*to_ | outputs_of(*action_));
}

bool ActionRunner::would_unlatch(const ActionRunner& other) const {
  const bool both_latch = action_->toggle && other.action_->toggle;
  return both_latch && other.state_.on && *to_ == *other.to_ && action_->cycle == other.action_->cycle &&
         action_->macro == other.action_->macro && action_->text == other.action_->text && layer_ == other.layer_;
}

Outputs ActionRunner::held() const {
  if (const Macro* steps = action_->steps()) return state_.macro.held(*steps);
  if (!state_.down) return {};
  return action_->cycle ? (*action_->cycle)[(state_.shots - 1) % action_->cycle->size()] : *to_;
}

void ActionRunner::shoot(Time now, SideEffects& effects) {
  state_.down = true;
  state_.flip_at = next_flip(now);
  effects.shake = std::max(effects.shake, action_->shake);
  effects.turn += action_->turn.value;
  if (action_->cycle) ++state_.shots;
  if (action_->steps() == nullptr) {
    effects.notches += notches_of(held());
  } else if (!state_.macro.playing()) {
    state_.macro.start(now);
    play_macro(now, effects);
  }
}

void ActionRunner::play_macro(Time now, SideEffects& effects) {
  effects.notches += notches_of(state_.macro.advance(*action_->steps(), now));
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
