#pragma once

#include <cstdint>

#include "core/units.h"
#include "core/vec2.h"
#include "shaping/curve.h"

namespace stickmap {

enum class DeadzoneShape : std::uint8_t { radial, cross };
enum class Invert : std::uint8_t { none, x, y, xy };

struct StickShape {
  double deadzone = 0.25;
  DeadzoneShape shape = DeadzoneShape::radial;
  bool rescale = true;
  double outer = 0.95;
  Curve curve;
  double anti_deadzone = 0;
  Invert invert = Invert::none;
  Angle rotate;
  bool square = false;

  bool operator==(const StickShape&) const = default;
};

// Mirrors a stick, then turns it clockwise.
class Orientation {
 public:
  Orientation() = default;
  Orientation(Invert invert, Angle rotate);
  Vec2 operator()(Vec2 stick) const { return east_ * stick.x + north_ * stick.y; }
  Vec2 undo(Vec2 oriented) const { return {east_.dot(oriented), north_.dot(oriented)}; }

 private:
  Vec2 east_{1, 0};
  Vec2 north_{0, 1};
};

// The output for a tilt: 0 inside the deadzone, then from `anti_deadzone` along the curve to 1.
double response(const StickShape& shape, double tilt);

// Changes only the length of the stick, unless the shape is a cross.
Vec2 shaped(const StickShape& shape, Vec2 stick);

// Stretches the unit circle along each ray until it fills the square.
Vec2 squared(Vec2 stick);

}  // namespace stickmap
