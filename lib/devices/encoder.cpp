#include "devices/encoder.h"

namespace stickmap {

// Releases come before presses. Modifiers are pressed first and released last, so "ctrl+s" never types an s.
void Encoder::keyboard(int player, const Outputs& pressed, const Outputs& released) {
  const auto add_keys = [&](const Outputs& keys, int value) {
    keys.for_each([&](Output output) { frame_.add(EV_KEY, static_cast<int>(output), value); });
  };
  add_keys(released - kModifierKeys, 0);
  if ((pressed | released).meets(kModifierKeys)) {
    add_keys(released & kModifierKeys, 0);
    add_keys(pressed & kModifierKeys, 1);
  }
  add_keys(pressed - kModifierKeys, 1);
  flush(OutputDevice::keyboard, player);
}

void Encoder::mouse(int player, const MouseChange& change) {
  const auto add_motion = [&](int code, long amount) {
    if (amount != 0) frame_.add(EV_REL, code, amount);
  };
  add_motion(REL_X, change.motion.x);
  add_motion(REL_Y, -change.motion.y);
  add_motion(REL_HWHEEL, change.wheel.x);
  add_motion(REL_WHEEL, change.wheel.y);
  add_motion(REL_HWHEEL_HI_RES, change.fine_wheel.x);
  add_motion(REL_WHEEL_HI_RES, change.fine_wheel.y);
  const auto code = [](Output button) {
    return BTN_LEFT + static_cast<int>(button) - static_cast<int>(Output::mouse_left);
  };
  if ((change.released | change.pressed).meets(kMouseButtons)) {
    change.released.for_each([&](Output button) { frame_.add(EV_KEY, code(button), 0); });
    change.pressed.for_each([&](Output button) { frame_.add(EV_KEY, code(button), 1); });
  }
  flush(OutputDevice::mouse, player);
}

void Encoder::pointer(int player, Counts position) {
  frame_.add(EV_ABS, ABS_X, position.x);
  frame_.add(EV_ABS, ABS_Y, position.y);
  flush(OutputDevice::pointer, player);
}

void Encoder::pad(int player, const PadOutput& before, const PadOutput& now) {
  pad_models_[index_of(player)]->send(before, now, frame_);
  flush(OutputDevice::pad, player);
}

void Encoder::flush(OutputDevice device, int player) {
  if (!frame_.empty()) write(device, player, frame_.finish());
}

}  // namespace stickmap
