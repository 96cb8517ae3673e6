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
  // Goes on from a sample with this timestamp, if there was one.
  SensorClock(std::optional<std::uint32_t> microseconds, bool runs_double)
      : last_microseconds_(microseconds), runs_double_(runs_double) {}

  // The true seconds since the sample before. 0 for the first, and after a gap.
  double advance(std::uint32_t microseconds, Time arrival);
  bool follows_a_gap() const { return follows_a_gap_; }
  bool runs_double() const { return runs_double_; }

 private:
  void compare(Duration stamped, Duration waited);

  std::optional<std::uint32_t> last_microseconds_;
  std::optional<Time> last_arrival_;
  Duration stamped_total_{};
  Duration waited_total_{};
  bool runs_double_;
  bool follows_a_gap_ = false;
};

}  // namespace stickmap
