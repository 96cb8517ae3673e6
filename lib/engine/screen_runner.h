#pragma once

#include "core/pad_state.h"
#include "engine/screen_state.h"
#include "engine/stick_runner.h"

namespace stickmap {

// Works the on-screen keyboard and the list of profiles. The overlay only draws them, so with no overlay neither opens.
class ScreenRunner {
 public:
  ScreenRunner();

  void close();
  void set_overlay(bool is_there);
  // Each new press of a screen's target opens or closes it. Says whether there was one.
  bool follow_targets(const Outputs& held);

  // While one is open, new presses of these reach nothing else.
  Buttons buttons() const;
  // `pressed` and `down` are of those buttons. Returns the keys that are being typed.
  Outputs step(const Buttons& pressed, const Buttons& down, Vec2 left_stick, Step& step);
  // Also after the screen has closed, until the stick is back at center.
  bool has_the_stick() const { return has_the_stick_; }

  // Nothing, the keyboard or the list.
  const ScreenState& state() const { return state_; }
  bool is_open() const;
  bool is_at_work() const { return has_the_stick_ || is_open(); }
  bool shows_help() const { return has_overlay_ && targets_.has(Output::screen_help); }

 private:
  Directions moves(Directions held, Step& step);
  void work_keyboard(ScreenState::Keyboard& keyboard, const Buttons& pressed, const Buttons& down);
  void type(Button button, std::uint8_t code, ScreenState::Keyboard& keyboard, const Buttons& down);

  bool has_overlay_ = false;
  Outputs targets_;
  ScreenState state_;
  StickRunner stick_;
  bool has_the_stick_ = false;
  Directions held_ = 0;
  Time repeat_at_ = kNever;
  // The keys stay down for as long as the button that typed them.
  std::optional<Button> typing_with_;
  Outputs typed_;
  // The buttons that have been down since a key was typed.
  Buttons has_typed_under_;
};

}  // namespace stickmap
