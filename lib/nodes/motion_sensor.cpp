#include "nodes/motion_sensor.h"

#include <algorithm>

#include "shaping/gravity.h"

namespace stickmap {
namespace {

constexpr double kLivelinessSeconds = 0.15;

// An axis's resolution is its counts for one g, or for one degree a second.
Vec3 units_per_count(const DeviceDescription& device, int first_code) {
  const auto of = [&](int code) {
    const int resolution = device.has_axis(code) ? device.axes.at(code).resolution : 0;
    return resolution > 0 ? 1.0 / resolution : 0;
  };
  return {of(first_code), of(first_code + 1), of(first_code + 2)};
}

void set_counts(RawState& raw, int first_code, Vec3 counts) {
  std::size_t code = index_of(first_code);
  for (const double count : {counts.x, counts.y, counts.z}) raw.axes[code++] = static_cast<std::int32_t>(count);
}

}  // namespace

MotionSensor::MotionSensor(const DeviceDescription& device, const SensorState& start)
    : has_z_up_(device.id.vendor == kNintendo),
      g_per_count_(units_per_count(device, ABS_X)),
      rate_per_count_(has_gyro(device) ? units_per_count(device, ABS_RX) : Vec3{}),
      timestamp_(start.timestamp),
      clock_(start.timestamp, start.clock_runs_double),
      bias_(start.bias),
      up_(start.up) {
  set_counts(raw_, ABS_X, start.accelerometer);
  set_counts(raw_, ABS_RX, start.gyro);
}

SensorState MotionSensor::state() const {
  return {bias_, up_, counts(ABS_X), counts(ABS_RX), timestamp_, clock_.runs_double()};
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

Vec3 MotionSensor::counts(int first_code) const {
  const auto at = [&](int offset) { return static_cast<double>(raw_.axes[index_of(first_code + offset)]); };
  return {at(0), at(1), at(2)};
}

// Sony's and Valve's drivers use our axes. Nintendo's has x away from the player, y to the left and z up.
Vec3 MotionSensor::reading(int first_code, Vec3 per_count) const {
  const Vec3 raw = counts(first_code);
  const Vec3 own{raw.x * per_count.x, raw.y * per_count.y, raw.z * per_count.z};
  return has_z_up_ ? Vec3{-own.y, own.z, -own.x} : own;
}

void MotionSensor::complete_sample(Time arrival) {
  const auto arrival_microseconds = static_cast<std::uint32_t>(arrival.time_since_epoch() / 1us);
  const double elapsed = clock_.advance(timestamp_.value_or(arrival_microseconds), arrival);
  sample_.sensor = this;
  sample_.seconds = elapsed;
  sample_.rate = bias_.correct(reading(ABS_RX, rate_per_count_), elapsed);
  // Nobody knows how the pad has turned during a gap.
  if (clock_.follows_a_gap()) up_.reset();
  up_ = next_up(up_, sample_.rate, reading(ABS_X, g_per_count_), elapsed);
  if (up_) sample_.up = *up_;
  sample_.liveliness += (sample_.rate.length() - sample_.liveliness) * std::min(1.0, elapsed / kLivelinessSeconds);
}

}  // namespace stickmap
