#include "shaping/menu_choice.h"

#include <algorithm>

#include "shaping/wedges.h"

namespace stickmap {
namespace {

// A stick that goes this far out again was not on its way back.
constexpr double kNewPush = 0.1;

}  // namespace

void MenuChoice::follow(Vec2 stick, int entries, double deadzone, Angle hysteresis) {
  // The corners of a square gate are no farther out than its sides.
  const double tilt = std::min(stick.length(), 1.0);
  is_out_ = beyond(tilt, deadzone, is_out_);
  lowest_ = std::min(lowest_, tilt);
  if (!is_out_) {
    tilt_ = 0;
    return;
  }
  const double bearing = std::atan2(stick.x, stick.y);
  if (leads_inward(tilt_, tilt, shorter_arc(bearing_, bearing)) && tilt < lowest_ + kNewPush) return;

  // The border holds only against a sweep. On its way out, a stick shows its direction better with each step.
  const double margin = tilt > tilt_ + kNewPush / 10 ? 0 : radians(hysteresis.value);
  bearing_ = bearing;
  tilt_ = lowest_ = tilt;
  const double wedge = 2 * std::numbers::pi / entries;
  if (entry_ && std::abs(shorter_arc(*entry_ * wedge, bearing)) <= wedge / 2 + std::min(margin, wedge / 4)) return;
  entry_ = static_cast<int>((nearest(bearing / wedge) + entries) % entries);
}

}  // namespace stickmap
