#pragma once

#include <array>

#include "core/controls.h"
#include "core/vec2.h"

namespace stickmap {

// The finger that one surface follows.
struct Finger {
  bool down = false;
  // From -1 to 1 each way, from the surface's center. It stays as it was when the finger lifts.
  Vec2 place;
  // A running total, in widths of the surface. Landing, lifting, clicking and other fingers add nothing to it.
  Vec2 travel;
};

// One frame of a surface.
struct FingerSample {
  bool down = false;
  bool clicked = false;
  Vec2 place;
  // Since the sample before.
  Vec2 moved;
};

using Fingers = std::array<Finger, kSurfaces.size()>;
using TouchSample = std::array<FingerSample, kSurfaces.size()>;

}  // namespace stickmap
