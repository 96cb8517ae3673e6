#pragma once

#include <array>

#include "engine/button_table.h"

namespace stickmap {

// Where one button is in its press.
//
//   up -> waiting -> bound -> up                   a chord's other members: bound -> ready or spent -> up
//            `-----> passing or lent -> fading -> up
//
// Only the members of a chord wait, and only a press that began late fades.
enum class ButtonPhase : std::uint8_t {
  up,
  // Down since before the profile began, or taken from the d-pad or a motor by the pause chord.
  silent,
  // It was pressed to work a menu or the overlay.
  captured,
  // Inside the chord window, until `due`.
  waiting,
  // `owner` has the press.
  bound,
  // Unbound, and free to join a chord at any time.
  passing,
  // Unbound here, because it is a part of the d-pad or feeds a motor.
  lent,
  // Its chord has ended. With no binding of its own, it can join the next.
  ready,
  // Down with nothing left to do: its chord has ended, or its twin has the press.
  spent,
  // Up, but kept until `due` so that a game sees it.
  fading,
};

struct ButtonState {
  ButtonPhase phase = ButtonPhase::up;
  // While waiting, who gets the press if no chord comes.
  ButtonTable::Taker owner;
  Time due;
};

// The state of every button, and the buttons in each phase.
class ButtonStates {
 public:
  const ButtonState& operator[](Button button) const { return states_[index_of(button)]; }

  Buttons in(std::same_as<ButtonPhase> auto... phases) const { return (in_phase_[index_of(phases)] | ...); }

  void set(Button button, const ButtonState& state) {
    in_phase_[index_of((*this)[button].phase)].reset(button);
    in_phase_[index_of(state.phase)].set(button);
    states_[index_of(button)] = state;
  }
  void set(const Buttons& buttons, const ButtonState& state) {
    buttons.for_each([&](Button button) { set(button, state); });
  }

 private:
  std::array<ButtonState, kButtonCount> states_;
  std::array<Buttons, index_of(ButtonPhase::fading) + 1> in_phase_;
};

}  // namespace stickmap
