#pragma once

#include "core/pad_state.h"
#include "devices/events.h"
#include "shaping/sensor_clock.h"
#include "shaping/sensor_state.h"

namespace stickmap {

// Turns the events of one motion node into rates and gravity, in the same axes for every make. Each sensor has its own
// clock and bias.
class MotionSensor {
 public:
  explicit MotionSensor(const DeviceDescription& device, const SensorState& start = {});
  static bool has_gyro(const DeviceDescription& device);

  // True when the event completes a sample.
  bool feed(const input_event& event);
  void load(const RawState& raw) { raw_ = raw; }

  const GyroSample& sample() const { return sample_; }
  const RawState& raw() const { return raw_; }
  SensorState state() const;

 private:
  // These read three axes, from the code of x on.
  Vec3 counts(int first_code) const;
  Vec3 reading(int first_code, Vec3 per_count) const;
  void complete_sample(Time arrival);

  bool has_z_up_;
  Vec3 g_per_count_;
  Vec3 rate_per_count_;
  RawState raw_;
  // Nothing for a node that sends no timestamps.
  std::optional<std::uint32_t> timestamp_;
  SensorClock clock_;
  GyroBias bias_;
  std::optional<Vec3> up_;
  GyroSample sample_;
};

}  // namespace stickmap
