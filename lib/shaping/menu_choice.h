#pragma once

#include <optional>

#include "core/units.h"
#include "core/vec2.h"

namespace stickmap {

// Which entry of a round menu a stick points at, clockwise from the top. A stick never comes back to center quite
// straight, so a move that leads inward changes nothing.
//
//   tilt     0   0.6   1    1    0.8   0.4   0
//   bearing      5     0    90   100   150
//   entry        0     0    1    1     1     1      (of four)
class MenuChoice {
 public:
  void follow(Vec2 stick, int entries, double deadzone, Angle hysteresis);
  void clear() { entry_.reset(); }

  std::optional<int> entry() const { return entry_; }
  bool is_out() const { return is_out_; }

 private:
  std::optional<int> entry_;
  bool is_out_ = false;
  // Of the last position that counted, and the lowest tilt since.
  double bearing_ = 0;
  double tilt_ = 0;
  double lowest_ = 0;
};

}  // namespace stickmap
