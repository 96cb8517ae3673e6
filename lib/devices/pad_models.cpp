#include "devices/pad_models.h"

#include <bit>

namespace stickmap {
namespace {

// The key code of each bit of a set of buttons; 0 where the pad has none.
using ButtonCodes = std::array<std::uint16_t, kPositionalButtons>;

// No fuzz: the kernel would filter our output a second time, and a stick might never get back to 0.
constexpr AxisRange kStickRange{-32768, 32767};
constexpr Codes kRumbleEffects{FF_RUMBLE, FF_PERIODIC, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN};

// As generic HID gives them out, counting from 1.
constexpr std::uint16_t code_of_button(int number) {
  return static_cast<std::uint16_t>(number <= 16 ? BTN_TRIGGER + number - 1 : BTN_TRIGGER_HAPPY + number - 17);
}

std::int32_t axis(const PadOutput& pad, Axis which) { return pad.axes[index_of(which)]; }

void declare_buttons(DeviceDescription& pad, const ButtonCodes& codes) {
  for (const int code : codes) pad.keys.set(code, code != 0);
  for (const int code : {ABS_HAT0X, ABS_HAT0Y}) pad.axes[code] = {-1, 1};
}

void send_sticks(const PadOutput& before, const PadOutput& now, EventFrame& frame) {
  frame.add_if_moved(ABS_X, axis(before, Axis::left_x), axis(now, Axis::left_x));
  frame.add_if_moved(ABS_Y, axis(before, Axis::left_y), axis(now, Axis::left_y));
  frame.add_if_moved(ABS_RX, axis(before, Axis::right_x), axis(now, Axis::right_x));
  frame.add_if_moved(ABS_RY, axis(before, Axis::right_y), axis(now, Axis::right_y));
}

void send_keys(std::uint32_t keys, int value, const ButtonCodes& codes, EventFrame& frame) {
  for (; keys != 0; keys &= keys - 1) {
    const int code = codes[index_of(std::countr_zero(keys))];
    if (code != 0) frame.add(EV_KEY, code, value);
  }
}

int hat(std::uint32_t buttons, Button negative, Button positive) {
  return static_cast<int>(buttons >> index_of(positive) & 1) - static_cast<int>(buttons >> index_of(negative) & 1);
}

void send_buttons(std::uint32_t before, std::uint32_t now, const ButtonCodes& codes, EventFrame& frame) {
  using enum Button;
  if (before == now) return;
  frame.add_if_moved(ABS_HAT0X, hat(before, dpad_left, dpad_right), hat(now, dpad_left, dpad_right));
  frame.add_if_moved(ABS_HAT0Y, hat(before, dpad_up, dpad_down), hat(now, dpad_up, dpad_down));
  send_keys(before & ~now, 0, codes, frame);
  send_keys(now & ~before, 1, codes, frame);
}

struct Xbox360 {
  static constexpr ButtonCodes kCodes{BTN_A,      BTN_B,     BTN_X,    BTN_Y,      BTN_TL,    BTN_TR,
                                      BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};
  static constexpr Feedback kFeedback = Feedback::rumble;

  static DeviceDescription describe() {
    DeviceDescription pad{
        .name = "Microsoft X-Box 360 pad", .id = {BUS_USB, kMicrosoft, 0x028e, 0x0114}, .effects = kRumbleEffects};
    declare_buttons(pad, kCodes);
    for (const int code : {ABS_X, ABS_Y, ABS_RX, ABS_RY}) pad.axes[code] = kStickRange;
    for (const int code : {ABS_Z, ABS_RZ}) pad.axes[code] = {0, 255};
    return pad;
  }

  static void send(const PadOutput& before, const PadOutput& now, EventFrame& frame) {
    send_sticks(before, now, frame);
    frame.add_if_moved(ABS_Z, axis(before, Axis::left_trigger), axis(now, Axis::left_trigger));
    frame.add_if_moved(ABS_RZ, axis(before, Axis::right_trigger), axis(now, Axis::right_trigger));
    send_buttons(before.buttons, now.buttons, kCodes, frame);
  }
};

// It shows its triggers as buttons too, and together on one centered axis as DirectInput did: old games take an axis
// that rests at its end for a stuck direction.
struct Joystick {
  static constexpr ButtonCodes kCodes = [] {
    using enum Button;
    ButtonCodes codes{};
    int number = 1;
    for (const Button button : {south, east, west, north, left_bumper, right_bumper, left_trigger, right_trigger,
                                select, start, left_stick_click, right_stick_click, guide})
      codes[index_of(button)] = code_of_button(number++);
    for (Button button = paddle1; button < first_numbered; button = after(button, 1))
      codes[index_of(button)] = code_of_button(number++);
    return codes;
  }();
  static constexpr Feedback kFeedback = Feedback::rumble;

  static DeviceDescription describe() {
    DeviceDescription pad{.name = "stickmap joystick", .id = {BUS_VIRTUAL, 0, 4, 1}, .effects = kRumbleEffects};
    declare_buttons(pad, kCodes);
    for (const int code : {ABS_X, ABS_Y, ABS_RX, ABS_RY, ABS_Z, ABS_RZ, ABS_THROTTLE}) pad.axes[code] = kStickRange;
    return pad;
  }

  static void send(const PadOutput& before, const PadOutput& now, EventFrame& frame) {
    send_sticks(before, now, frame);
    frame.add_if_moved(ABS_Z, combined_triggers(before), combined_triggers(now));
    frame.add_if_moved(ABS_RZ, axis(before, Axis::rudder), axis(now, Axis::rudder));
    frame.add_if_moved(ABS_THROTTLE, axis(before, Axis::throttle), axis(now, Axis::throttle));
    send_buttons(buttons_and_triggers(before), buttons_and_triggers(now), kCodes, frame);
  }

  static std::uint32_t buttons_and_triggers(const PadOutput& pad) {
    std::uint32_t buttons = pad.buttons;
    for (const Button trigger : {Button::left_trigger, Button::right_trigger})
      if (axis(pad, trigger_axis(trigger)) > 127) buttons |= 1U << index_of(trigger);
    return buttons;
  }

  static long combined_triggers(const PadOutput& pad) {
    return (axis(pad, Axis::left_trigger) - axis(pad, Axis::right_trigger)) * 32767L / 255;
  }
};

template <typename Kind>
constexpr PadModel kModel{Kind::describe, Kind::send, Kind::kFeedback};

}  // namespace

const PadModel& model_of(VirtualPad kind) {
  switch (kind) {
    case VirtualPad::xbox360:
      return kModel<Xbox360>;
    case VirtualPad::joystick:
      return kModel<Joystick>;
  }
  // A later version's, left in the descriptor store.
  return kModel<Xbox360>;
}

}  // namespace stickmap
