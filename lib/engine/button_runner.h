#pragma once

#include <array>
#include <vector>

#include "engine/action_runner.h"

namespace stickmap {

// Tells the gestures of one button or chord apart, and sets off the action of each.
//
//   tap     _‾‾____      hold    _‾‾‾‾‾‾‾__      double tap  _‾‾__‾‾‾__
//   action  ___‾‾__      action  _____‾‾‾__      action      _____‾‾‾__
class ButtonRunner {
 public:
  ButtonRunner() { actions_.reserve(places_.size()); }

  // Begins afresh with this binding, which must outlive its use here.
  void assign(const ButtonBinding& binding, const LayerTable& layers);
  // The same for an action that has no button.
  void assign(const Action& action, const LayerTable& layers);

  // In place of the `to` of its plain press.
  void set_target(const Outputs& target) { actions_.front().set_target(target); }

  void press(Time now, SideEffects& effects, Onset onset);
  void release(Time now, SideEffects& effects);
  void pull_fully(bool full, Time now, SideEffects& effects);
  // The finger is up, though the press may yet go on. Meanwhile it does not become a hold.
  void set_lifted(bool lifted) { state_.lifted = lifted; }
  void advance(Time now, SideEffects& effects);
  // Ends what it holds, and this press sets off no other gesture. A layer stays until the release.
  void let_go();
  void unlatch() { std::ranges::for_each(actions_, &ActionRunner::unlatch); }
  void add_to(Wanted& wanted) const;

  const ButtonBinding& binding() const { return *binding_; }
  const Action& first_action() const { return actions_.front().action(); }
  // Whether any gesture has a key or the mouse for its target.
  bool types() const;
  bool busy() const;
  // Whether one of the gestures that latch here has latched the same target in `other`.
  bool would_unlatch(const ButtonRunner& other) const;
  // In the state that it was made in.
  bool fresh() const;
  void copy_state(const ButtonRunner& other);

 private:
  enum class Phase : std::uint8_t { idle, undecided, holding, awaiting_second, second, let_go };
  // `pressed`, then the order of kGestureActions.
  enum Gesture : std::uint8_t { pressed, tapped, held, double_tapped, released, pulled_fully };
  static constexpr std::uint8_t kNoAction = 0xff;

  bool has(Gesture gesture) const { return places_[gesture] != kNoAction; }
  void begin(Gesture gesture, Time now, SideEffects& effects, Onset onset);
  void end(Gesture gesture, Time now);
  void tap(Gesture gesture, Time now, SideEffects& effects);
  Time decision_due() const { return state_.lifted ? kNever : state_.decide_at; }
  void enter(Phase phase, Time decide_at = kNever);

  const ButtonBinding* binding_ = nullptr;
  Duration hold_time_{};
  // Only the gestures that are bound have an action. `places_` finds it.
  std::vector<ActionRunner> actions_;
  std::array<std::uint8_t, 1 + kGestureActions.size()> places_{};

  struct State {
    Phase phase = Phase::idle;
    Onset onset = Onset::direct;
    bool full = false;
    bool lifted = false;
    Time decide_at = kNever;
  } state_;
};

}  // namespace stickmap
