#pragma once

#include "devices/decoder.h"
#include "support/test_devices.h"

namespace stickmap::test {

// An Xbox pad with every kind of twin:
//
//   button1 to 11   south, east, west, north, the bumpers, select, start, guide, the stick clicks
//   button12        BTN_TRIGGER_HAPPY1, a switch under the left trigger
//   button13, 14    BTN_TRIGGER_HAPPY2 and 3, which push the right stick left and right
//   button15        BTN_TRIGGER_HAPPY4, dpad_up
//   axis1 to 8      left stick, left trigger, right stick, right trigger, hat
inline Decoder numbered_pad() {
  DeviceDescription device = xbox_pad();
  Layout layout = resolve_layout(device, {}, "");
  device.keys |= Codes::range(BTN_TRIGGER_HAPPY1, 4);
  layout.routes.push_back({.code = BTN_TRIGGER_HAPPY1, .control = Axis::left_trigger, .side = 1});
  layout.routes.push_back({.code = BTN_TRIGGER_HAPPY2, .control = Axis::right_x, .side = -1});
  layout.routes.push_back({.code = BTN_TRIGGER_HAPPY3, .control = Axis::right_x, .side = 1});
  layout.routes.push_back({.code = BTN_TRIGGER_HAPPY4, .control = Button::dpad_up});
  return {device, layout, {}};
}

}  // namespace stickmap::test
