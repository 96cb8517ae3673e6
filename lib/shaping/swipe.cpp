#include "shaping/swipe.h"

#include "shaping/easing.h"

namespace stickmap {
namespace {

constexpr Duration kFlingMemory = 30ms;
// Longer than the slowest pad's time between reports.
constexpr Duration kFingerStopped = 50ms;
constexpr double kSlowestFling = 0.5;
constexpr double kShowsItsAxis = 0.02;

}  // namespace

void Fling::add(Vec2 moved, Time now) {
  const Duration elapsed = std::min(now - last_move_, kFingerStopped);
  const double kept = remaining_share(now - last_move_, kFlingMemory);
  distance_ = distance_ * kept + moved;
  seconds_ = seconds_ * kept + seconds(elapsed);
  last_move_ = now;
}

Vec2 Fling::velocity(Time now) const {
  // Frames that came in one burst say nothing of speed.
  if (now - last_move_ > kFingerStopped || seconds_ < seconds(kTick)) return {};
  const Vec2 velocity = distance_ * (1 / seconds_);
  return velocity.length() >= kSlowestFling ? velocity : Vec2{};
}

Vec2 AxisLock::filter(Vec2 moved) {
  if (gains_) return moved.scaled_by(*gains_);
  undecided_ += moved;
  if (undecided_.length() < kShowsItsAxis) return {};
  gains_ = std::abs(undecided_.x) > std::abs(undecided_.y) ? Vec2{1, 0} : Vec2{0, 1};
  return undecided_.scaled_by(*gains_);
}

}  // namespace stickmap
