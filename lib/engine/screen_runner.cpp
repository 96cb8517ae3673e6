#include "engine/screen_runner.h"

namespace stickmap {
namespace {

constexpr Duration kFirstRepeat = 350ms;
constexpr Duration kLaterRepeats = 100ms;
constexpr StickTarget kCursorDirections{StickOutput::directions, {}};

constexpr Buttons kListButtons = kDpadButtons | buttons_of(Stick::left) | Buttons{Button::south, Button::east};
constexpr Buttons kKeyboardButtons =
    kListButtons | Buttons{Button::west, Button::north, Button::left_bumper, Button::right_bumper, Button::start};

}  // namespace

ScreenRunner::ScreenRunner() {
  // A firm push in one of four directions, so that the cursor goes only where it is meant to.
  static const StickBinding kCursorStick{.shape = {.deadzone = 0.45}, .wedges = {.directions = DirectionCount::four}};
  stick_.select(&kCursorStick, &kCursorDirections);
}

void ScreenRunner::close() {
  state_ = {};
  typing_with_.reset();
}

void ScreenRunner::set_overlay(bool is_there) {
  has_overlay_ = is_there;
  if (!is_there) close();
}

bool ScreenRunner::follow_targets(const Outputs& held) {
  const Outputs pressed = (held & kScreenOutputs) - std::exchange(targets_, held & kScreenOutputs);
  if (!has_overlay_ || pressed.none()) return false;
  const ScreenState before = is_open() ? state_ : ScreenState{};
  if (pressed.has(Output::screen_keyboard)) state_.view = ScreenState::Keyboard{};
  if (pressed.has(Output::screen_profiles)) state_.view = ScreenState::Profiles{};
  const bool opens_one = pressed.has(Output::screen_keyboard) || pressed.has(Output::screen_profiles);
  if (opens_one && state_.view.index() == before.view.index()) close();
  return opens_one;
}

bool ScreenRunner::is_open() const {
  if (const auto* list = std::get_if<ScreenState::Profiles>(&state_.view)) return !list->picked;
  return std::holds_alternative<ScreenState::Keyboard>(state_.view);
}

Buttons ScreenRunner::buttons() const {
  if (!is_open()) return {};
  return std::holds_alternative<ScreenState::Keyboard>(state_.view) ? kKeyboardButtons : kListButtons;
}

Outputs ScreenRunner::step(const Buttons& pressed, const Buttons& down, Vec2 left_stick, Step& step) {
  static const AimTargets kNoTargets;
  if (!is_open() && !has_the_stick_) return {};
  const Directions pushed = stick_.step(left_stick, true, kNoTargets, step);
  has_the_stick_ = is_open() || pushed != 0;
  const Directions moved = moves(is_open() ? pushed | down.bits(Button::dpad_up, 4) : 0, step);
  if (!is_open()) return {};

  if (auto* keyboard = std::get_if<ScreenState::Keyboard>(&state_.view)) {
    keyboard->cursor = move_cursor(keyboard->cursor, moved);
    work_keyboard(*keyboard, pressed, down);
  } else if (auto* list = std::get_if<ScreenState::Profiles>(&state_.view)) {
    if ((moved & kDown) != 0) ++list->moved;
    if ((moved & kUp) != 0) --list->moved;
    list->picked = pressed.has(Button::south);
  }
  if (pressed.has(Button::east)) close();
  has_the_stick_ = is_open() || pushed != 0;
  if (typing_with_ && !down.has(*typing_with_)) typing_with_.reset();
  return typing_with_ ? typed_ : Outputs{};
}

// A direction moves once as it begins, and again and again while it is held.
Directions ScreenRunner::moves(Directions held, Step& step) {
  Directions moved = held & ~std::exchange(held_, held);
  if (held == 0) {
    repeat_at_ = kNever;
  } else if (moved != 0) {
    repeat_at_ = step.now + kFirstRepeat;
  } else if (step.now >= repeat_at_) {
    moved = held;
    repeat_at_ = step.now + kLaterRepeats;
  }
  step.wake_at(repeat_at_);
  return moved;
}

void ScreenRunner::work_keyboard(ScreenState::Keyboard& keyboard, const Buttons& pressed, const Buttons& down) {
  const ScreenKey chosen = key_at(keyboard.cursor);
  const auto presses = [&](ScreenKey::Kind kind) { return pressed.has(Button::south) && chosen.kind == kind; };
  if (pressed.has(Button::left_bumper) || presses(ScreenKey::Kind::shift)) keyboard.shift = !keyboard.shift;
  if (pressed.has(Button::right_bumper) || presses(ScreenKey::Kind::altgr)) keyboard.altgr = !keyboard.altgr;
  if (presses(ScreenKey::Kind::plain)) type(Button::south, chosen.code, keyboard, down);
  if (pressed.has(Button::west)) type(Button::west, KEY_BACKSPACE, keyboard, down);
  if (pressed.has(Button::north)) type(Button::north, KEY_SPACE, keyboard, down);
  if (pressed.has(Button::start)) type(Button::start, KEY_ENTER, keyboard, down);
  // A bumper that was held for typing ends with its release, and one that was tapped waits for the next key.
  if (has_typed_under_.has(Button::left_bumper) && !down.has(Button::left_bumper)) keyboard.shift = false;
  if (has_typed_under_.has(Button::right_bumper) && !down.has(Button::right_bumper)) keyboard.altgr = false;
  has_typed_under_ &= down;
}

void ScreenRunner::type(Button button, std::uint8_t code, ScreenState::Keyboard& keyboard, const Buttons& down) {
  const bool is_chosen = button == Button::south;
  typing_with_ = button;
  typed_ = Keystroke{code, is_chosen && keyboard.shift, is_chosen && keyboard.altgr}.keys();
  if (!is_chosen) return;
  has_typed_under_ = down;
  keyboard.shift = keyboard.shift && down.has(Button::left_bumper);
  keyboard.altgr = keyboard.altgr && down.has(Button::right_bumper);
}

}  // namespace stickmap
