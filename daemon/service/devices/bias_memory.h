#pragma once

#include <optional>

#include "core/units.h"
#include "core/vec3.h"
#include "system/files.h"

namespace stickmap {

// One pad's gyro bias, kept for the next time that its sensor is read. A file that cannot be read or written is
// logged, and costs only the learning.
class BiasMemory {
 public:
  explicit BiasMemory(Path file) : file_(std::move(file)) {}

  std::optional<Vec3> recall();
  // While the sensor is being read. Saves once a minute at most, and returns when to call again.
  Time note(const std::optional<Vec3>& bias, Time now);
  // Writes what was last noted, if it is news.
  void save();

 private:
  Path file_;
  bool has_read_ = false;
  std::optional<Vec3> latest_;
  std::optional<Vec3> saved_;
  Time next_save_;
};

}  // namespace stickmap
