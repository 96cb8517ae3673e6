#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/units.h"
#include "core/vec2.h"

namespace stickmap {

// A heading that follows a stick at a limited rate and ignores its tremors. Angles are in radians.
class Aim {
 public:
  // Turns toward the goal by the shorter arc. A rate of 0 has no limit.
  void turn(Duration elapsed, double rate);
  void steer(double stick_heading, double slack);
  void jump_to(double heading) { heading_ = goal_ = heading; }
  void stop() { goal_ = heading_; }

  double heading() const { return heading_; }
  bool turning() const { return heading_ != goal_; }

 private:
  double heading_ = 0;
  double goal_ = 0;
};

// How far out a crosshair is, from 0 to 1. It eases toward the highest tilt of the last moment, so a stick that
// crosses center on its way to the other side leaves it where it was.
class Reach {
 public:
  void advance(Duration elapsed);
  void follow(double tilt, Time now);

  double value() const { return value_; }
  bool moving() const { return value_ != goal_ || goal_ != tilt_; }

 private:
  static constexpr Duration kSlice = 25ms;
  static constexpr Duration kEase = 50ms;

  std::array<double, 8> peaks_{};
  std::int64_t slice_ = 0;
  double tilt_ = 0;
  double goal_ = 0;
  double value_ = 0;
};

struct Span {
  double from = 0;
  double to = 0;
  bool operator==(const Span&) const = default;
};

struct Aspect {
  double width = 16;
  double height = 9;
  bool operator==(const Aspect&) const = default;
};

// In shares of the whole desktop, from its top left corner.
struct Area {
  double left = 0;
  double top = 0;
  double width = 1;
  double height = 1;
  bool operator==(const Area&) const = default;
};

// The part of the desktop that a game fills, and its shape.
struct Viewport {
  Area area;
  Aspect aspect;
  bool operator==(const Viewport&) const = default;
};

struct RingShape {
  Span radius{0.1, 0.3};
  Vec2 center{0.5, 0.5};
  std::optional<Aspect> aspect;
  std::optional<Area> area;

  // The game's shape says nothing about another area.
  Viewport within(const Viewport& game) const {
    return {area.value_or(game.area), aspect.value_or(area ? Aspect{} : game.aspect)};
  }
  bool operator==(const RingShape&) const = default;
};

// Where on the desktop a point lies that is these shares of `area` from its top left corner.
Vec2 desktop_position(const Area& area, Vec2 shares);

// The same for a point that is `offset` screen heights from the ring's center.
Vec2 ring_position(const RingShape& ring, const Viewport& game, Vec2 offset);

// The same for a place that goes from -1 to 1, from the center.
Vec2 area_position(const Area& area, Vec2 place);

}  // namespace stickmap
