#pragma once

#include <optional>

#include "support/test_devices.h"

// The four kinds of touch surface, as their drivers declare and report them.
namespace stickmap::test {

inline constexpr int kDualSenseRows = 1080;
inline constexpr int kDualShock4Rows = 942;

inline DeviceDescription sony_touchpad(int rows = kDualSenseRows) {
  return {.name = "Wireless Controller Touchpad",
          .id = {BUS_USB, 0x054c, 0x0ce6, 0x8111},
          .properties = {INPUT_PROP_POINTER, INPUT_PROP_BUTTONPAD},
          .keys = {BTN_LEFT, BTN_TOUCH, BTN_TOOL_FINGER, BTN_TOOL_DOUBLETAP},
          .axes = {{ABS_X, {0, 1919}},
                   {ABS_Y, {0, rows - 1}},
                   {ABS_MT_SLOT, {0, 1}},
                   {ABS_MT_POSITION_X, {0, 1919}},
                   {ABS_MT_POSITION_Y, {0, rows - 1}},
                   {ABS_MT_TRACKING_ID, {0, 65535}}}};
}

inline Frame slide(int slot, int x, int y) {
  return move(ABS_MT_SLOT, slot) + move(ABS_MT_POSITION_X, x) + move(ABS_MT_POSITION_Y, y);
}
inline Frame land(int slot, int x, int y) {
  return move(ABS_MT_SLOT, slot) + move(ABS_MT_TRACKING_ID, 7) + slide(slot, x, y);
}
inline Frame lift(int slot) { return move(ABS_MT_SLOT, slot) + move(ABS_MT_TRACKING_ID, -1); }

inline constexpr AxisRange kTrackpadRange{-32767, 32767, 256, 0, 1638};

inline DeviceDescription steam_controller() {
  DeviceDescription pad{.name = "Steam Controller",
                        .id = {BUS_USB, kValve, 0x1102, 0x0111},
                        .keys = Codes{BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_TL2, BTN_TR2, BTN_SELECT,
                                      BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, BTN_THUMB, BTN_THUMB2} |
                                Codes::range(BTN_DPAD_UP, 4)};
  for (const int code : {ABS_X, ABS_Y}) pad.axes[code] = {-32767, 32767};
  for (const int code : {ABS_RX, ABS_RY, ABS_HAT0X, ABS_HAT0Y}) pad.axes[code] = kTrackpadRange;
  for (const int code : {ABS_HAT2X, ABS_HAT2Y}) pad.axes[code] = {0, 255};
  return pad;
}

inline DeviceDescription steam_deck() {
  DeviceDescription pad = steam_controller();
  pad.name = "Steam Deck";
  pad.id.product = 0x1205;
  for (const int code : {ABS_RX, ABS_RY}) pad.axes[code] = {-32767, 32767};
  for (const int code : {ABS_HAT1X, ABS_HAT1Y}) pad.axes[code] = kTrackpadRange;
  return pad;
}

}  // namespace stickmap::test
