#include "shaping/gyro_bias.h"

#include <algorithm>

namespace stickmap {
namespace {

// Rates are in degrees a second.
constexpr double kStillNoise = 1;
// A bias creeps. A steady rate farther than this from the known one is more likely a slow pan.
constexpr double kBiasCreep = 0.5;
// A resting pad's samples stay this close to its bias, and a hand's do not.
constexpr double kRestingNoise = 0.5;
constexpr double kSecondsToLearn = 0.5;
constexpr double kSecondsToRelearn = 5;

}  // namespace

Vec3 GyroBias::correct(Vec3 rate, double elapsed) {
  learn(rate, elapsed);
  const Vec3 corrected = rate - known.value_or(has_moved ? Vec3{} : still_mean);
  const bool has_rested = !has_moved || (known && still_seconds >= kSecondsToLearn);
  return has_rested && corrected.length() < kRestingNoise ? Vec3{} : corrected;
}

void GyroBias::learn(Vec3 rate, double elapsed) {
  const bool is_first = !has_moved && still_seconds == 0;
  if (is_first) still_mean = rate;
  const double fastest = std::max({std::abs(rate.x), std::abs(rate.y), std::abs(rate.z)});
  if ((rate - still_mean).length() > kStillNoise || fastest > kLargestBias) {
    still_mean = rate;
    still_seconds = 0;
    has_moved = true;
    return;
  }
  if (elapsed == 0) return;
  still_seconds += elapsed;
  still_mean += (rate - still_mean) * (elapsed / std::min(still_seconds, kSecondsToRelearn));
  const bool plausible = !known || (still_mean - *known).length() < kBiasCreep;
  if (still_seconds >= (plausible ? kSecondsToLearn : kSecondsToRelearn)) known = still_mean;
}

}  // namespace stickmap
