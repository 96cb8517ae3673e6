#include "shaping/flick.h"

#include <algorithm>
#include <utility>

#include "shaping/wedges.h"

namespace stickmap {
namespace {

constexpr double kShortOfOuter = 0.05;
// As shares of the tilt that begins a flick. A circling thumb can dip off the rim, and must not flick on its way back.
constexpr double kOffTheRim = 0.9;
constexpr double kLetGo = 0.7;
// No thumb gets this far around the rim between two reports, so the stick has crossed the middle.
constexpr double kLargestArc = radians(135);
// A spring has pulled the stick off the rim well within this.
constexpr Duration kDoubt = 40ms;

double snapped(double angle, FlickSnap snap) {
  if (snap == FlickSnap::off) return angle;
  const double wedge = snap == FlickSnap::four ? 90 : 45;
  return std::round(angle / wedge) * wedge;
}

}  // namespace

double flick_tilt(const StickShape& shape) {
  return std::max(shape.outer - kShortOfOuter, (shape.deadzone + shape.outer) / 2);
}

FlickStick::Turn FlickStick::step(Vec2 stick, double full_tilt, FlickSnap snap, Time now) {
  const double tilt = stick.length();
  const bool is_first_step = !std::exchange(has_begun_, true);
  const bool was_out = is_out_;
  is_out_ = tilt >= (was_out ? kLetGo * full_tilt : full_tilt);
  if (tilt < kOffTheRim * full_tilt || !is_out_) {
    doubt_ends_ = kNever;
    return {};
  }
  // Adding 0 turns -0 into 0, so that straight back is always to the right.
  const double bearing = std::atan2(stick.x + 0.0, stick.y);
  const double arc = shorter_arc(bearing_, bearing);
  if (was_out && std::abs(arc) <= kLargestArc) return {.follow = follow(arc, tilt, now)};

  bearing_ = bearing;
  tilt_ = tilt;
  doubt_ends_ = kNever;
  // A stick that was already out was pushed for something else.
  if (is_first_step) return {};
  return {.flick = snapped(degrees(bearing), snap)};
}

double FlickStick::follow(double arc, double tilt, Time now) {
  if (leads_inward(tilt_, tilt, arc) && now < doubt_ends_) {
    doubt_ends_ = std::min(doubt_ends_, now + kDoubt);
    return 0;
  }
  doubt_ends_ = kNever;
  bearing_ = shorter_arc(0, bearing_ + arc);
  tilt_ = tilt;
  return degrees(arc);
}

std::optional<double> FlickStick::bearing() const {
  if (!is_out_) return std::nullopt;
  return degrees(bearing_);
}

}  // namespace stickmap
