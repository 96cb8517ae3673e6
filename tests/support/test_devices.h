#pragma once

#include <vector>

#include "devices/events.h"
#include "devices/virtual_devices.h"

// Made-up hardware for tests and benchmarks.
namespace stickmap::test {

using Frame = std::vector<input_event>;

// As xpad declares it.
inline DeviceDescription xbox_pad() {
  DeviceDescription pad = describe_virtual(OutputDevice::pad, VirtualPad::xbox360);
  for (const int code : {ABS_X, ABS_Y, ABS_RX, ABS_RY}) pad.axes[code] = {-32768, 32767, 16, 128};
  return pad;
}

inline constexpr int kGyroCountsPerDegree = 1024;

// Laid out as Sony's are.
inline DeviceDescription motion_node_of(const DeviceDescription& pad) {
  DeviceDescription node{.name = pad.name + " Motion Sensors",
                         .id = pad.id,
                         .properties = {INPUT_PROP_ACCELEROMETER},
                         .misc = {MSC_TIMESTAMP}};
  for (const int code : {ABS_X, ABS_Y, ABS_Z}) node.axes[code] = {-32768, 32768, 0, 0, 8192};
  for (const int code : {ABS_RX, ABS_RY, ABS_RZ}) node.axes[code] = {-2097152, 2097152, 0, 0, kGyroCountsPerDegree};
  return node;
}

inline DeviceDescription joy_con_sensor() {
  DeviceDescription node = motion_node_of({.name = "Joy-Con", .id = {BUS_BLUETOOTH, kNintendo, 0x2006, 0x8001}});
  for (const int code : {ABS_RX, ABS_RY, ABS_RZ}) node.axes[code] = {-32767000, 32767000, 10, 0, 14247};
  return node;
}

inline Frame operator+(Frame first, const Frame& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Frame press(int code, bool down = true) { return {make_event(EV_KEY, code, down ? 1 : 0)}; }
inline Frame release(int code) { return press(code, false); }
inline Frame move(int code, long value) { return {make_event(EV_ABS, code, value)}; }

// Degrees go counterclockwise from east.
inline Frame push(double degrees, double tilt, Stick stick = Stick::left) {
  const Vec2 at = Vec2::toward(radians(degrees)) * (32767 * tilt);
  return move(stick == Stick::left ? ABS_X : ABS_RX, nearest(at.x)) +
         move(stick == Stick::left ? ABS_Y : ABS_RY, nearest(-at.y));
}

inline Frame turn_right(double degrees_a_second, std::uint32_t microseconds) {
  return move(ABS_RY, nearest(-degrees_a_second * kGyroCountsPerDegree)) +
         Frame{make_event(EV_MSC, MSC_TIMESTAMP, static_cast<std::int32_t>(microseconds))};
}

inline Frame finished(const Frame& frame) { return frame + Frame{make_event(EV_SYN, SYN_REPORT, 0)}; }

}  // namespace stickmap::test
