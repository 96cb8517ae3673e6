#include "shaping/sensor_clock.h"

namespace stickmap {
namespace {

// Nobody knows what the pad did during a longer gap.
constexpr double kLongestSampleSeconds = 0.1;
// After a longer silence, one of the two clocks may have stood still.
constexpr Duration kLongestComparable = 1s;
// Samples that arrive closer together than this are one burst.
constexpr Duration kBurstGap = 2ms;
constexpr Duration kShortestComparison = 6ms;

}  // namespace

double SensorClock::advance(std::uint32_t microseconds, Time arrival) {
  Duration stamped{};
  if (last_microseconds_) {
    // Unsigned subtraction carries over the clock's wrap.
    stamped = std::chrono::microseconds(microseconds - *last_microseconds_);
    if (last_arrival_) compare(stamped, arrival - *last_arrival_);
  }
  last_microseconds_ = microseconds;
  last_arrival_ = arrival;

  const double elapsed = seconds(stamped) * (runs_double_ ? 0.5 : 1);
  follows_a_gap_ = elapsed > kLongestSampleSeconds;
  return follows_a_gap_ ? 0 : elapsed;
}

// The totals are too noisy to scale by, since a radio delays and loses reports. They only choose between the speeds.
void SensorClock::compare(Duration stamped, Duration waited) {
  if (stamped > kLongestComparable || waited > kLongestComparable) return;
  stamped_total_ += stamped;
  waited_total_ += waited;
  // Within a burst the timestamps always run ahead.
  if (waited < kBurstGap || waited_total_ < kShortestComparison) return;
  const double speed = seconds(stamped_total_) / seconds(waited_total_);
  runs_double_ = speed > 1.5 && speed < 3;
}

}  // namespace stickmap
