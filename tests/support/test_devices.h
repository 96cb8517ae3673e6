#pragma once

#include <cstring>
#include <vector>

#include "devices/events.h"
#include "devices/game_forces.h"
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

// Its pedals are the clutch, the accelerator and the brake, and it has most kinds of force.
inline DeviceDescription force_wheel() {
  return {.name = "Some Racing Wheel",
          .id = {BUS_USB, 0x1234, 0x5678, 1},
          .keys = Codes::range(BTN_TRIGGER, 16) | Codes::range(BTN_TRIGGER_HAPPY, 8),
          .effects = {FF_CONSTANT, FF_SPRING, FF_DAMPER, FF_RAMP, FF_PERIODIC, FF_SINE, FF_GAIN, FF_AUTOCENTER},
          .axes = {{ABS_X, {0, 65535}}, {ABS_Y, {0, 1023}}, {ABS_Z, {0, 1023}}, {ABS_RZ, {0, 1023}}},
          .effect_slots = 40};
}

inline ff_effect constant_force(std::int16_t level) {
  ff_effect effect{.type = FF_CONSTANT, .id = -1, .direction = 0x4000};
  effect.u.constant = {level, {}};
  return effect;
}

// Whatever their ids.
inline bool is_same_effect(const ff_effect& one, const ff_effect& other) {
  const auto same = [](const auto& left, const auto& right) { return std::memcmp(&left, &right, sizeof left) == 0; };
  if (one.type != other.type || one.direction != other.direction || !same(one.replay, other.replay)) return false;
  if (one.type == FF_CONSTANT) return same(one.u.constant, other.u.constant);
  if (one.type == FF_RAMP) return same(one.u.ramp, other.u.ramp);
  if (one.type != FF_PERIODIC) return same(one.u.condition, other.u.condition);
  return std::memcmp(&one.u.periodic, &other.u.periodic,
                     offsetof(ff_periodic_effect, envelope) + sizeof(ff_envelope)) == 0;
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
