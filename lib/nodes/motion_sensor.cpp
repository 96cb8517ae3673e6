#include "nodes/motion_sensor.h"

#include <algorithm>

namespace stickmap {
namespace {

constexpr double kLivelinessSeconds = 0.15;

// Nintendo's sensors have z up and y to the left; the others have y up and x to the right.
bool has_z_up(const DeviceDescription& device) { return device.id.vendor == kNintendo; }

double degrees_per_count(const AxisRange& axis) { return axis.resolution > 0 ? 1.0 / axis.resolution : 0; }

}  // namespace

MotionSensor::MotionSensor(const DeviceDescription& device)
    : yaw_(has_z_up(device) ? ABS_RZ : ABS_RY), pitch_(has_z_up(device) ? ABS_RY : ABS_RX) {
  if (!has_gyro(device)) return;
  per_count_ = {-degrees_per_count(device.axes.at(yaw_)), degrees_per_count(device.axes.at(pitch_))};
  if (has_z_up(device)) per_count_.y = -per_count_.y;
}

bool MotionSensor::has_gyro(const DeviceDescription& device) {
  return device.has_axis(ABS_RX) && device.has_axis(ABS_RY) && device.has_axis(ABS_RZ);
}

bool MotionSensor::feed(const input_event& event) {
  if (event.type == EV_ABS && event.code < ABS_CNT) raw_.axes[event.code] = event.value;
  if (event.type == EV_MSC && event.code == MSC_TIMESTAMP) timestamp_ = static_cast<std::uint32_t>(event.value);
  if (!ends_frame(event)) return false;
  complete_sample(time_of(event));
  return true;
}

void MotionSensor::complete_sample(Time arrival) {
  const auto arrival_microseconds = static_cast<std::uint32_t>(arrival.time_since_epoch() / 1us);
  const double elapsed = clock_.advance(timestamp_.value_or(arrival_microseconds), arrival);
  const Vec2 reading{raw_.axes[index_of(yaw_)] * per_count_.x, raw_.axes[index_of(pitch_)] * per_count_.y};
  sample_.sensor = this;
  sample_.rate = bias_.correct(reading, elapsed);
  sample_.degrees = sample_.rate * elapsed;
  sample_.liveliness += (sample_.rate.length() - sample_.liveliness) * std::min(1.0, elapsed / kLivelinessSeconds);
}

}  // namespace stickmap
