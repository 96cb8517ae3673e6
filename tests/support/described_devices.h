#pragma once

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

inline Decoder decoder_of(const DeviceDescription& device, const Calibration& calibration = {},
                          std::string_view database = "") {
  return {device, resolve_layout(device, calibration, database), calibration};
}

inline PadState after_frame(Decoder decoder, const Frame& frame) {
  for (const input_event& event : finished(frame)) decoder.feed(event);
  return decoder.state();
}

}  // namespace stickmap::test
