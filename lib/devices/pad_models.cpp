#include "devices/pad_models.h"

#include <algorithm>
#include <bit>

#include "devices/game_forces.h"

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

// From 0 to 255.
std::int32_t coarse_trigger(const PadOutput& pad, Axis which) { return (axis(pad, which) + 128) / 257; }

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
  static constexpr RawState kRest{};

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
    frame.add_if_moved(ABS_Z, coarse_trigger(before, Axis::left_trigger), coarse_trigger(now, Axis::left_trigger));
    frame.add_if_moved(ABS_RZ, coarse_trigger(before, Axis::right_trigger), coarse_trigger(now, Axis::right_trigger));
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
  static constexpr RawState kRest{};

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
      if (coarse_trigger(pad, trigger_axis(trigger)) > 127) buttons |= 1U << index_of(trigger);
    return buttons;
  }

  static long combined_triggers(const PadOutput& pad) {
    return (coarse_trigger(pad, Axis::left_trigger) - coarse_trigger(pad, Axis::right_trigger)) * 32767L / 255;
  }
};

// A Logitech G29, because SDL knows wheels only by their ids and games have presets for this one. Its axes and first
// 25 buttons are in that wheel's order. The pedals are finer, and the rest is added after what a G29 has.
struct Wheel {
  static constexpr ButtonCodes kCodes = [] {
    using enum Button;
    ButtonCodes codes{};
    const auto number = [&](int first, std::initializer_list<Button> buttons) {
      for (const Button button : buttons) codes[index_of(button)] = code_of_button(first++);
    };
    number(1, {south, west, east, north, right_bumper, left_bumper, first_spare, after(first_spare, 1), select, start,
               right_stick_click, left_stick_click});
    for (int spare = 2; after(first_spare, spare) < first_numbered; ++spare)
      number(11 + spare, {after(first_spare, spare)});
    number(25, {guide});
    number(53, {paddle1, paddle2, paddle3, paddle4});
    return codes;
  }();
  // Buttons 22 to 52, around the guide.
  static constexpr ButtonCodes kExtraCodes = [] {
    ButtonCodes codes{};
    for (int i = 0; i < kExtraButtons; ++i) codes[index_of(i)] = code_of_button(i < 3 ? 22 + i : 23 + i);
    return codes;
  }();
  static constexpr Feedback kFeedback = Feedback::forces;
  static constexpr std::int32_t kCenter = 32768;
  static constexpr RawState kRest = [] {
    RawState rest;
    rest.axes[ABS_X] = kCenter;
    for (const int pedal : {ABS_Y, ABS_Z, ABS_RZ}) rest.axes[index_of(pedal)] = kFullPedal;
    return rest;
  }();

  static DeviceDescription describe() {
    DeviceDescription wheel{.name = "Logitech G29 Driving Force Racing Wheel",
                            .id = {BUS_USB, 0x046d, 0xc24f, 0x0111},
                            .effects = offer_of_every_force().effects};
    declare_buttons(wheel, kCodes);
    declare_buttons(wheel, kExtraCodes);
    for (const int code : {ABS_X, ABS_Y, ABS_Z, ABS_RZ}) wheel.axes[code] = {0, 65535};
    for (const int code : {ABS_THROTTLE, ABS_RUDDER}) wheel.axes[code] = kStickRange;
    return wheel;
  }

  static void send(const PadOutput& before, const PadOutput& now, EventFrame& frame) {
    const auto send_pedal = [&](int code, std::int32_t was, std::int32_t is) {
      frame.add_if_moved(code, kFullPedal - was, kFullPedal - is);
    };
    frame.add_if_moved(ABS_X, kCenter + axis(before, Axis::left_x), kCenter + axis(now, Axis::left_x));
    send_pedal(ABS_Y, clutch(before), clutch(now));
    send_pedal(ABS_Z, axis(before, Axis::right_trigger), axis(now, Axis::right_trigger));
    send_pedal(ABS_RZ, axis(before, Axis::left_trigger), axis(now, Axis::left_trigger));
    frame.add_if_moved(ABS_THROTTLE, axis(before, Axis::throttle), axis(now, Axis::throttle));
    frame.add_if_moved(ABS_RUDDER, axis(before, Axis::rudder), axis(now, Axis::rudder));
    send_buttons(before.buttons, now.buttons, kCodes, frame);
    send_keys(before.extra_buttons & ~now.extra_buttons, 0, kExtraCodes, frame);
    send_keys(now.extra_buttons & ~before.extra_buttons, 1, kExtraCodes, frame);
  }

  // A profile presses it by pushing the right stick up.
  static std::int32_t clutch(const PadOutput& pad) {
    return std::clamp(-2 * axis(pad, Axis::right_y), pad.clutch, kFullPedal);
  }
};

template <typename Kind>
constexpr PadModel kModel{Kind::describe, Kind::send, Kind::kFeedback, Kind::kRest};

}  // namespace

const PadModel& model_of(VirtualPad kind) {
  switch (kind) {
    case VirtualPad::xbox360:
      return kModel<Xbox360>;
    case VirtualPad::joystick:
      return kModel<Joystick>;
    case VirtualPad::wheel:
      return kModel<Wheel>;
  }
  // A later version's, left in the descriptor store.
  return kModel<Xbox360>;
}

}  // namespace stickmap
