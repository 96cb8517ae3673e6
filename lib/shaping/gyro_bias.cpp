#include "shaping/gyro_bias.h"

#include <algorithm>

namespace stickmap {
namespace {

// Rates are in degrees a second.
constexpr double kLargestBias = 4;
constexpr double kStillNoise = 1;
// A bias creeps. A steady rate farther than this from the known one is more likely a slow pan.
constexpr double kBiasCreep = 0.5;
// A resting pad's samples stay this close to its bias, and a hand's do not.
constexpr double kRestingNoise = 0.5;
constexpr double kSecondsToLearn = 0.5;
constexpr double kSecondsToRelearn = 5;

}  // namespace

Vec2 GyroBias::correct(Vec2 rate, double elapsed) {
  learn(rate, elapsed);
  const Vec2 corrected = rate - bias_.value_or(Vec2{});
  const bool resting = bias_ && still_seconds_ >= kSecondsToLearn && corrected.length() < kRestingNoise;
  return resting ? Vec2{} : corrected;
}

void GyroBias::learn(Vec2 rate, double elapsed) {
  if ((rate - still_mean_).length() > kStillNoise || rate.length() > kLargestBias) {
    still_mean_ = rate;
    still_seconds_ = 0;
    return;
  }
  if (elapsed == 0) return;
  still_seconds_ += elapsed;
  still_mean_ += (rate - still_mean_) * (elapsed / std::min(still_seconds_, kSecondsToRelearn));
  const bool plausible = !bias_ || (still_mean_ - *bias_).length() < kBiasCreep;
  if (still_seconds_ >= (plausible ? kSecondsToLearn : kSecondsToRelearn)) bias_ = still_mean_;
}

}  // namespace stickmap
