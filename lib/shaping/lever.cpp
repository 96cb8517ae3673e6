#include "shaping/lever.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shaping/drive.h"

namespace stickmap {
namespace {

// As a share of the whole travel: how far a hand or a worn sensor trembles.
constexpr double kTremble = 0.02;
constexpr Duration kSettling = 100ms;

// In notches or zones. Under a half, so that the last one can be reached.
double margin_for(int count) { return std::clamp(kTremble * count, 0.1, 0.4); }

}  // namespace

void Notches::follow(double position, int count) {
  if (std::exchange(count_, count) != count) notch_ = static_cast<int>(std::round(position * count));
  const int notch = nearest_level(position * count, notch_, margin_for(count));
  owed_ += notch - notch_;
  notch_ = notch;
}

int Notches::step(Duration period, Time now) {
  if (now < deadline()) return side_;
  if (side_ != 0) {
    side_ = 0;
  } else {
    side_ = owed_ < 0 ? -1 : 1;
    owed_ -= side_;
  }
  phase_ends_ = now + period / 2;
  return side_;
}

std::optional<int> Zones::step(double position, int count, Time now) {
  // The middle of each zone is a whole number.
  const double place = std::clamp(position * count - 0.5, 0.0, count - 1.0);
  if (std::exchange(count_, count) != count) zone_ = settled_ = static_cast<int>(std::round(place));
  const int zone = nearest_level(place, zone_, margin_for(count));
  if (zone != zone_ || std::abs(position - resting_at_) > 2 * kTremble) {
    zone_ = zone;
    resting_at_ = position;
    settles_at_ = now + kSettling;
  }
  if (now < deadline()) return std::nullopt;
  settled_ = zone_;
  return zone_;
}

}  // namespace stickmap
