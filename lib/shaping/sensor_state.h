#pragma once

#include <cstdint>
#include <optional>

#include "shaping/gyro_bias.h"

namespace stickmap {

// What a motion sensor has worked out so far. Another that begins with it goes on as the first would have.
struct SensorState {
  GyroBias bias;
  std::optional<Vec3> up;
  // The last readings, in the node's own axes and counts. The kernel repeats none that has not changed.
  Vec3 accelerometer;
  Vec3 gyro;
  // Nothing for a node that sends no timestamps.
  std::optional<std::uint32_t> timestamp;
  bool clock_runs_double = false;
};

}  // namespace stickmap
