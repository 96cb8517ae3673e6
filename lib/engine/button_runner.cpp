#include "engine/button_runner.h"

namespace stickmap {

void ButtonRunner::assign(const ButtonBinding& binding, const LayerTable& layers) {
  binding_ = &binding;
  hold_time_ = binding.hold_time.value_or(layers.profile().hold_time);
  state_ = {};
  actions_.clear();
  actions_.emplace_back(binding.press, layers);
  for (std::size_t i = 0; i < kGestureActions.size(); ++i) {
    const Shared<Action>& action = binding.*kGestureActions[i];
    places_[i + 1] = action ? static_cast<std::uint8_t>(actions_.size()) : kNoAction;
    if (action) actions_.emplace_back(*action, layers);
  }
}

void ButtonRunner::assign(const Action& action, const LayerTable& layers) {
  static const ButtonBinding kNoGestures;
  assign(kNoGestures, layers);
  actions_.front() = {action, layers};
}

void ButtonRunner::press(Time now, SideEffects& effects, Onset onset) {
  state_.onset = onset;
  begin(pressed, now, effects, onset);
  if (state_.phase == Phase::awaiting_second) {
    begin(double_tapped, now, effects, Onset::late);
    return enter(Phase::second);
  }
  // Where a long press means nothing else, it is still a tap.
  const bool length_matters = binding_->hold || (binding_->tap && binding_->press.changes_layer());
  enter(Phase::undecided, length_matters ? now + hold_time_ : kNever);
}

void ButtonRunner::release(Time now, SideEffects& effects) {
  for (const Gesture gesture : {pressed, held, double_tapped, pulled_fully}) end(gesture, now);
  state_.full = state_.lifted = false;
  if (state_.phase != Phase::let_go) tap(released, now, effects);
  if (state_.phase == Phase::undecided && binding_->double_tap) return enter(Phase::awaiting_second, now + hold_time_);
  if (state_.phase == Phase::undecided) tap(tapped, now, effects);
  enter(Phase::idle);
}

void ButtonRunner::pull_fully(bool full, Time now, SideEffects& effects) {
  if (full == state_.full) return;
  state_.full = full;
  if (!full) return end(pulled_fully, now);
  begin(pulled_fully, now, effects, state_.onset == Onset::direct ? Onset::direct : Onset::joined);
}

void ButtonRunner::advance(Time now, SideEffects& effects) {
  for (ActionRunner& action : actions_) action.advance(now, effects);
  if (now < decision_due()) return;
  if (state_.phase == Phase::undecided) {
    begin(held, now, effects, Onset::late);
    enter(Phase::holding);
  } else {
    tap(tapped, now, effects);
    enter(Phase::idle);
  }
}

void ButtonRunner::let_go() {
  for (ActionRunner& action : actions_) action.let_go();
  enter(Phase::let_go);
}

void ButtonRunner::add_to(Wanted& wanted) const {
  for (const ActionRunner& action : actions_) action.add_to(wanted);
  wanted.deadline = std::min(wanted.deadline, decision_due());
}

bool ButtonRunner::types() const { return std::ranges::any_of(actions_, &ActionRunner::types); }

bool ButtonRunner::busy() const {
  return state_.phase != Phase::idle || std::ranges::any_of(actions_, &ActionRunner::busy);
}

bool ButtonRunner::would_unlatch(const ButtonRunner& other) const {
  return std::ranges::any_of(std::array{pressed, tapped, held, double_tapped, released, pulled_fully},
                             [&](Gesture gesture) {
                               return has(gesture) && other.has(gesture) &&
                                      actions_[places_[gesture]].would_unlatch(other.actions_[other.places_[gesture]]);
                             });
}

bool ButtonRunner::fresh() const {
  return state_.phase == Phase::idle && std::ranges::all_of(actions_, &ActionRunner::fresh);
}

void ButtonRunner::copy_state(const ButtonRunner& other) {
  state_ = other.state_;
  for (std::size_t i = 0; i < actions_.size(); ++i) actions_[i].copy_state(other.actions_[i]);
}

void ButtonRunner::begin(Gesture gesture, Time now, SideEffects& effects, Onset onset) {
  if (has(gesture)) actions_[places_[gesture]].press(now, effects, onset);
}

void ButtonRunner::end(Gesture gesture, Time now) {
  if (has(gesture)) actions_[places_[gesture]].release(now);
}

void ButtonRunner::tap(Gesture gesture, Time now, SideEffects& effects) {
  begin(gesture, now, effects, Onset::late);
  end(gesture, now);
}

void ButtonRunner::enter(Phase phase, Time decide_at) {
  state_.phase = phase;
  state_.decide_at = decide_at;
}

}  // namespace stickmap
