#pragma once

#include <cstdint>
#include <optional>

#include "shaping/stick_shape.h"

namespace stickmap {

inline constexpr Duration kDefaultFlickTime = 100ms;

enum class FlickSnap : std::uint8_t { off, four, eight };

// The tilt at which a flick begins. It is short of `outer`, which a quick thumb may only graze.
double flick_tilt(const StickShape& shape);

// Reads a stick as turns of a camera, in degrees clockwise. A stick that is let go never springs back quite straight,
// so a move that leads inward counts only once the stick has stayed out.
//
//   tilt      0    1    1    1    0.9  0.4  0
//   bearing        90   100  120  124  135
//   flick          90
//   follow              10   20
class FlickStick {
 public:
  struct Turn {
    double flick = 0;
    double follow = 0;
  };

  Turn step(Vec2 stick, double full_tilt, FlickSnap snap, Time now);

  // When to step again if the stick holds still.
  Time deadline() const { return doubt_ends_; }
  // Where the stick points, from ahead, while it is being followed.
  std::optional<double> bearing() const;

 private:
  double follow(double arc, double tilt, Time now);

  bool has_begun_ = false;
  bool is_out_ = false;
  // Of the last position that counted.
  double bearing_ = 0;
  double tilt_ = 0;
  Time doubt_ends_ = kNever;
};

}  // namespace stickmap
