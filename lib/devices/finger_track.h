#pragma once

#include <optional>

#include "core/touch.h"
#include "core/units.h"

namespace stickmap {

// Tells what a finger means to do from what it does anyway. It shifts as it lands, and more as it presses a surface
// down or lets it up, so it is pinned for a moment then. If it goes farther than such a shift, none of the way is lost.
class FingerTrack {
 public:
  struct Contact {
    // Differs for each touch.
    int id = 0;
    // As Finger::place, though it may lie beyond the surface's edge.
    Vec2 place;
  };

  explicit FingerTrack(double height_per_width = 1) : height_per_width_(height_per_width) {}

  FingerSample follow(const std::optional<Contact>& contact, bool clicked, Time now);

 private:
  Vec2 way_between(Vec2 from, Vec2 to) const;
  Vec2 move_to(Vec2 place, Time now);

  double height_per_width_;
  std::optional<Contact> last_;
  bool clicked_ = false;
  // Where it counts as being.
  Vec2 place_;
  double slack_ = 0;
  Time pinned_until_;
};

}  // namespace stickmap
