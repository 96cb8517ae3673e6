#pragma once

#include <cmath>
#include <numbers>

namespace stickmap {

// Right and up are positive. Headings are radians, counterclockwise from east.
struct Vec2 {
  double x = 0;
  double y = 0;

  static Vec2 toward(double heading) { return {std::cos(heading), std::sin(heading)}; }

  double length_squared() const { return x * x + y * y; }
  double length() const { return std::sqrt(length_squared()); }
  double heading() const { return std::atan2(y, x); }
  double dot(Vec2 other) const { return x * other.x + y * other.y; }
  Vec2 turned_by(Vec2 unit) const { return {x * unit.x - y * unit.y, x * unit.y + y * unit.x}; }
  Vec2 scaled_by(Vec2 factors) const { return {x * factors.x, y * factors.y}; }

  Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  bool operator==(const Vec2&) const = default;
};

// The signed turn from one heading to another, the shorter way round.
inline double shorter_arc(double from, double to) {
  constexpr double kFullTurn = 2 * std::numbers::pi;
  double arc = to - from;
  while (arc > std::numbers::pi) arc -= kFullTurn;
  while (arc < -std::numbers::pi) arc += kFullTurn;
  return arc;
}

// As std::lround, which is a library call and so too dear for every axis of every frame.
inline long nearest(double value) { return static_cast<long>(value + std::copysign(0.5, value)); }

}  // namespace stickmap
