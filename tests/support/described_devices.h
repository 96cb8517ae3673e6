#pragma once

#include "core/text.h"
#include "devices/decoder.h"
#include "support/test_devices.h"

// Devices that a test describes itself, and what their events come to.
namespace stickmap::test {

inline DeviceDescription generic(int first_button, std::size_t buttons, std::initializer_list<int> axes,
                                 const char* name = "USB Gamepad") {
  DeviceDescription device{
      .name = name, .id = {BUS_USB, 0x1234, 0x5678, 0x0110}, .keys = Codes::range(first_button, buttons)};
  for (const int code : axes)
    device.axes[code] = code == ABS_HAT0X || code == ABS_HAT0Y ? AxisRange{-1, 1} : AxisRange{0, 255, 0, 15};
  return device;
}

inline DeviceDescription with_id(DeviceDescription device, DeviceId id) {
  device.id = id;
  return device;
}

inline DeviceDescription with_keys(DeviceDescription device, const Codes& keys) {
  device.keys |= keys;
  return device;
}

inline DeviceDescription with_axes(DeviceDescription device, std::initializer_list<int> axes, AxisRange range) {
  for (const int code : axes) device.axes[code] = range;
  return device;
}

inline DeviceDescription with_hat(const DeviceDescription& device) {
  return with_axes(device, {ABS_HAT0X, ABS_HAT0Y}, {-1, 1});
}

inline constexpr Codes kTypingKeys = Codes::range(KEY_ESC, KEY_KPDOT);
inline constexpr Codes kFourFaces{BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST};

// As generic HID presents a pad made for Android, or an Xbox pad on Bluetooth.
inline DeviceDescription android_pad(const char* name, DeviceId id) {
  return with_id(
      generic(BTN_GAMEPAD, 15, {ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE, ABS_HAT0X, ABS_HAT0Y}, name), id);
}

inline Decoder decoder_of(const DeviceDescription& device, const Calibration& calibration = {},
                          std::string_view database = "") {
  return {device, resolve_layout(device, calibration, database), calibration};
}

inline PadState after_frame(Decoder decoder, const Frame& frame) {
  for (const input_event& event : finished(frame)) decoder.feed(event);
  return decoder.state();
}

// The positional controls that each frame moves from rest, as in "south, -left_stick.y, nothing".
inline std::string landings(const DeviceDescription& device, const std::vector<Frame>& frames,
                            std::string_view database = "") {
  const Decoder decoder = decoder_of(device, {}, database);
  std::vector<std::string> all;
  for (const Frame& frame : frames) {
    const PadState state = after_frame(decoder, frame);
    std::vector<std::string> moved;
    state.buttons.for_each([&](Button button) {
      if (button < Button::first_spare) moved.push_back(name_of(button));
    });
    for (std::size_t axis = 0; axis < kPositionalAxes; ++axis)
      if (state.axes[axis] != 0) moved.push_back((state.axes[axis] < 0 ? "-" : "") + name_of(static_cast<Axis>(axis)));
    all.push_back(moved.empty() ? "nothing" : join(moved, " and "));
  }
  return join(all, ", ");
}

inline std::vector<Frame> each_pressed(std::initializer_list<int> keys) {
  std::vector<Frame> frames;
  for (const int code : keys) frames.push_back(press(code));
  return frames;
}

}  // namespace stickmap::test
