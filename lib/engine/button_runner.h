#pragma once

#include <array>

#include "engine/action_runner.h"

namespace stickmap {

// Tells the gestures of one button or chord apart, and sets off the action of each.
//
//   tap     _‾‾____      hold    _‾‾‾‾‾‾‾__      double tap  _‾‾__‾‾‾__
//   action  ___‾‾__      action  _____‾‾‾__      action      _____‾‾‾__
class ButtonRunner {
 public:
  ButtonRunner(const ButtonBinding& binding, const LayerTable& layers);

  // In place of the `to` of its plain press.
  void set_target(const Outputs& target) { actions_[pressed].set_target(target); }

  void press(Time now, Effects& effects, bool late);
  void release(Time now, Effects& effects);
  void pull_fully(bool full, Time now, Effects& effects);
  void advance(Time now, Effects& effects);
  void add_to(Wanted& wanted) const;

  const ButtonBinding& binding() const { return *binding_; }
  bool busy() const;
  // Whether one of the gestures that latch here is latched in `other`.
  bool would_unlatch(const ButtonRunner& other) const;
  // In the state that it was made in.
  bool fresh() const;
  void copy_state(const ButtonRunner& other);
  void reset();

 private:
  enum class Phase : std::uint8_t { idle, undecided, holding, awaiting_second, second };
  // `pressed`, then the order of kGestureActions.
  enum Gesture : std::uint8_t { pressed, tapped, held, double_tapped, released, pulled_fully };

  std::span<ActionRunner> actions() { return {actions_.data(), actions_in_use_}; }
  std::span<const ActionRunner> actions() const { return {actions_.data(), actions_in_use_}; }
  void enter(Phase phase, Time decide_at = kNever);

  const ButtonBinding* binding_;
  std::array<ActionRunner, 1 + kGestureActions.size()> actions_;
  std::size_t actions_in_use_ = 1;

  struct State {
    Phase phase = Phase::idle;
    bool full = false;
    Time decide_at = kNever;
  } state_;
};

}  // namespace stickmap
