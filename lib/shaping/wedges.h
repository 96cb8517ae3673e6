#pragma once

#include <cstdint>

#include "core/controls.h"
#include "core/units.h"
#include "core/vec2.h"

namespace stickmap {

// `automatic` is eight for keys and analog for everything else.
enum class DirectionCount : std::uint8_t { automatic, eight, four, diagonal };

struct WedgeShape {
  DirectionCount directions = DirectionCount::automatic;
  Angle diagonal_width{45};
  Angle hysteresis{4};

  // The angle that each diagonal wedge really covers.
  double diagonal_degrees() const;
  bool operator==(const WedgeShape&) const = default;
};

// How far past a border of tilt a stick must go to engage. It lets go at the border itself.
inline constexpr double kEngageMargin = 0.05;

constexpr bool beyond(double tilt, double border, bool was_beyond) {
  return was_beyond ? tilt > border : tilt >= border + kEngageMargin;
}

// Whether a stick that has turned by `arc` radians is heading for center, and not going around. The sides of an
// octagonal gate lead in by 0.41 for each unit sideways.
inline bool leads_inward(double tilt_before, double tilt, double arc) {
  constexpr double kSteepestRim = 0.5;
  return tilt_before - tilt > kSteepestRim * std::abs(arc) * tilt + 1e-9;
}

// Of length 1, or 0 where the directions cancel.
Vec2 unit_vector(Directions directions);

// Cuts the circle into wedges by angle alone, so a straight push keeps its direction at every depth.
class Wedges {
 public:
  Wedges() = default;
  explicit Wedges(const WedgeShape& shape);

  // The wedge of a stick that is `tilt` from center, given the one that it was in (or none).
  Directions pick(Vec2 stick, double tilt, Directions held) const;

 private:
  // A stick is diagonal when its shorter part is more than this share of its longer part.
  double diagonal_slope_ = 0;
  // Cosines of how far from its middle a held wedge lasts; above 1 for a kind of wedge that is not in use.
  double keep_cardinal_ = 0;
  double keep_diagonal_ = 0;
};

// One threshold for each axis: the shape that `shape = "cross"` asks for.
Directions cross_directions(Vec2 stick, double deadzone, Directions held);

}  // namespace stickmap
