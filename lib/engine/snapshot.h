#pragma once

#include <array>
#include <optional>

#include "core/output_state.h"
#include "core/pad_state.h"
#include "engine/layer_stack.h"
#include "profile/targets.h"

namespace stickmap {

// One player at one moment, for the live view. Plain data, so that it crosses threads without allocating.
struct Snapshot {
  struct StickView {
    bool bound = false;
    double deadzone = 0;
    // In degrees; negative for a stick with no wedges.
    double diagonal_width = -1;
    Vec2 shaped;
    // For a flick stick: the tilt that flicks, and the bearing that it follows.
    std::optional<double> flick_tilt;
    std::optional<double> flick_bearing;
  };
  struct SurfaceView {
    StickOutput output = StickOutput::unset;
    // For a finger that stands in for a stick.
    std::optional<Vec2> shaped;
  };

  PadState pad;
  OutputState output;
  std::array<StickView, 2> sticks;
  std::array<SurfaceView, kSurfaces.size()> surfaces;
  // Nothing while no motion sensor is read.
  std::optional<Vec2> tilt;
  std::array<double, kMaxMotors> motors{};
  LayerSet layers;
  // The constant force that games ask of a virtual wheel, from -1 to 1.
  double force = 0;
  bool snapped = false;
  bool paused = false;
};

}  // namespace stickmap
