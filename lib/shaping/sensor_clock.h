#pragma once

#include <cstdint>
#include <optional>

#include "core/units.h"

namespace stickmap {

// Says how long each sample of a sensor lasted. Samples arrive in bursts, so only the sensor's own timestamps can
// tell. But on many kernels Nintendo's run at twice the true speed, so they are checked against the arrivals.
//
//   arrives at, ms   0  0  0    15 15 15    30
//   a true clock     0  5  10   15 20 25    30
//   a doubled one    0  5  10   30 35 40    60
class SensorClock {
 public:
  // The true seconds since the sample before. 0 for the first, and after a gap.
  double advance(std::uint32_t microseconds, Time arrival);

 private:
  void compare(Duration stamped, Duration waited);

  std::optional<std::uint32_t> last_microseconds_;
  Time last_arrival_;
  Duration stamped_total_{};
  Duration waited_total_{};
  bool runs_double_ = false;
};

}  // namespace stickmap
