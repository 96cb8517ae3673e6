#pragma once

#include "core/pad_state.h"
#include "devices/events.h"
#include "shaping/gyro_bias.h"
#include "shaping/sensor_clock.h"

namespace stickmap {

// Turns the events of one motion node into turns, for a pad held flat. Each sensor has its own clock and bias.
class MotionSensor {
 public:
  explicit MotionSensor(const DeviceDescription& device);
  static bool has_gyro(const DeviceDescription& device);

  // True when the event completes a sample.
  bool feed(const input_event& event);
  void load(const RawState& raw) { raw_ = raw; }

  const GyroSample& sample() const { return sample_; }
  const RawState& raw() const { return raw_; }

 private:
  void complete_sample(Time arrival);

  int yaw_;
  int pitch_;
  Vec2 per_count_;
  RawState raw_;
  // Nothing for a node that sends no timestamps.
  std::optional<std::uint32_t> timestamp_;
  SensorClock clock_;
  GyroBias bias_;
  GyroSample sample_;
};

}  // namespace stickmap
