#include "devices/virtual_devices.h"

#include <algorithm>

namespace stickmap {
namespace {

using ButtonCodes = std::array<std::uint16_t, kPositionalButtons>;

constexpr ButtonCodes kXboxCodes{BTN_A,      BTN_B,     BTN_X,    BTN_Y,      BTN_TL,    BTN_TR,
                                 BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};

constexpr ButtonCodes kJoystickCodes = [] {
  using enum Button;
  ButtonCodes codes{};
  int count = 0;
  const auto add = [&](Button button) {
    codes[index_of(button)] =
        static_cast<std::uint16_t>(count < 16 ? BTN_TRIGGER + count : BTN_TRIGGER_HAPPY + count - 16);
    ++count;
  };
  for (const Button button : {south, east, west, north, left_bumper, right_bumper, left_trigger, right_trigger, select,
                              start, left_stick_click, right_stick_click, guide})
    add(button);
  for (Button button = paddle1; button < first_numbered; button = after(button, 1)) add(button);
  return codes;
}();

// No fuzz: the kernel would filter our output a second time, and a stick might never get back to 0.
constexpr AxisRange kStickRange{-32768, 32767};

DeviceDescription describe_pad(VirtualPad kind) {
  DeviceDescription pad;
  for (const int code : button_codes(kind)) pad.keys.set(code, code != 0);
  for (const int code : {ABS_X, ABS_Y, ABS_RX, ABS_RY}) pad.axes[code] = kStickRange;
  for (const int code : {ABS_HAT0X, ABS_HAT0Y}) pad.axes[code] = {-1, 1};
  pad.effects = {FF_RUMBLE, FF_PERIODIC, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN};
  if (kind == VirtualPad::xbox360) {
    pad.name = "Microsoft X-Box 360 pad";
    pad.id = {BUS_USB, kMicrosoft, 0x028e, 0x0114};
    for (const int code : {ABS_Z, ABS_RZ}) pad.axes[code] = {0, 255};
  } else {
    pad.name = "stickmap joystick";
    pad.id = {BUS_VIRTUAL, 0, 4, 1};
    for (const int code : {ABS_Z, ABS_RZ, ABS_THROTTLE}) pad.axes[code] = kStickRange;
  }
  return pad;
}

}  // namespace

DeviceDescription describe_virtual(OutputDevice device, VirtualPad pad) {
  if (device == OutputDevice::pad) return describe_pad(pad);
  DeviceDescription description{.name = "stickmap " + std::string(kOutputDeviceNames[index_of(device)]),
                                .id = {BUS_VIRTUAL, 0, static_cast<std::uint16_t>(index_of(device) + 1), 1}};
  if (device == OutputDevice::keyboard) {
    allowed_keys().for_each([&](Output output) { description.keys.set(static_cast<int>(output)); });
    description.repeats = true;
  } else if (device == OutputDevice::mouse) {
    description.keys = Codes::range(BTN_LEFT, index_of(kMouseButtons.count()));
    description.relative = {REL_X, REL_Y, REL_WHEEL, REL_HWHEEL};
  } else {
    // With anything more than this, joydev would take it for a joystick.
    description.keys = {BTN_LEFT, BTN_RIGHT, BTN_MIDDLE};
    description.axes = {{ABS_X, {0, 65535}}, {ABS_Y, {0, 65535}}};
  }
  return description;
}

const ButtonCodes& button_codes(VirtualPad pad) { return pad == VirtualPad::xbox360 ? kXboxCodes : kJoystickCodes; }

RumbleEffect rumble_effect_from(const ff_effect& effect) {
  using std::chrono::milliseconds;
  RumbleEffect result{.delay = milliseconds(effect.replay.delay), .length = milliseconds(effect.replay.length)};
  if (effect.type == FF_RUMBLE) {
    result.level = {effect.u.rumble.strong_magnitude / 65535.0, effect.u.rumble.weak_magnitude / 65535.0};
  } else if (effect.type == FF_PERIODIC) {
    // As the kernel plays a wave on a pad with two motors: both run at its size.
    const auto share = [](int level) { return std::min(1.0, std::abs(level) / 32767.0); };
    const ff_envelope& envelope = effect.u.periodic.envelope;
    result.level = {share(effect.u.periodic.magnitude), share(effect.u.periodic.magnitude)};
    result.attack = {milliseconds(envelope.attack_length), share(envelope.attack_level)};
    result.fade = {milliseconds(envelope.fade_length), share(envelope.fade_level)};
  }
  return result;
}

}  // namespace stickmap
