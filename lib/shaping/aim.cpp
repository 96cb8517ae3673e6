#include "shaping/aim.h"

#include <algorithm>

#include "shaping/easing.h"

namespace stickmap {

void Aim::turn(Duration elapsed, double rate) {
  const double arc = shorter_arc(heading_, goal_);
  const double step = rate * seconds(elapsed);
  // The allowance keeps rounding from costing a whole tick more.
  const bool arrives = rate == 0 || std::abs(arc) <= step + 1e-9;
  heading_ = arrives ? goal_ : shorter_arc(0, heading_ + std::copysign(step, arc));
}

// A tremor drags the goal along by only what exceeds the slack, and so soon stops moving it.
// A clear movement takes it all the way.
void Aim::steer(double stick_heading, double slack) {
  const double arc = shorter_arc(goal_, stick_heading);
  if (std::abs(arc) > 2 * slack) {
    goal_ = stick_heading;
  } else if (std::abs(arc) > slack + 1e-9) {
    goal_ = stick_heading - std::copysign(slack, arc);
  }
}

void Reach::advance(Duration elapsed) { value_ = eased(value_, goal_, elapsed, kEase); }

void Reach::follow(double tilt, Time now) {
  const auto slots = static_cast<std::int64_t>(peaks_.size());
  const std::int64_t slice = now.time_since_epoch() / kSlice;
  for (slice_ = std::max(slice_, slice - slots); slice_ < slice;)
    peaks_[static_cast<std::size_t>(++slice_ % slots)] = tilt_;
  double& peak = peaks_[static_cast<std::size_t>(slice % slots)];
  peak = std::max(peak, tilt);
  tilt_ = tilt;
  goal_ = std::ranges::max(peaks_);
}

Vec2 desktop_position(const Area& area, Vec2 shares) {
  return {area.left + std::clamp(shares.x, 0.0, 1.0) * area.width,
          area.top + std::clamp(shares.y, 0.0, 1.0) * area.height};
}

Vec2 ring_position(const RingShape& ring, const Viewport& game, Vec2 offset) {
  const auto [area, aspect] = ring.within(game);
  return desktop_position(area, {ring.center.x + offset.x * aspect.height / aspect.width, ring.center.y - offset.y});
}

Vec2 area_position(const Area& area, Vec2 place) {
  return desktop_position(area, {(1 + place.x) / 2, (1 - place.y) / 2});
}

}  // namespace stickmap
