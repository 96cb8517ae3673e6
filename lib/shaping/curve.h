#pragma once

#include <algorithm>
#include <cmath>

#include "core/shared.h"
#include "core/vec2.h"

namespace stickmap {

// A response curve over 0..1: an exponent, or straight lines through points.
struct Curve {
  double exponent = 1;
  // By rising x. (0, 0) and (1, 1) are implied unless a point stands at that x.
  SharedList<Vec2> points;

  double operator()(double input) const {
    if (points.empty()) return exponent == 1 ? input : std::pow(input, exponent);
    const Vec2* to = std::ranges::upper_bound(points, input, {}, &Vec2::x);
    const Vec2 from = to == points.begin() ? Vec2{} : *(to - 1);
    if (to != points.end()) return between(from, *to, input);
    return from.x < 1 ? between(from, {1, 1}, input) : from.y;
  }

  bool operator==(const Curve&) const = default;

 private:
  static double between(Vec2 from, Vec2 to, double x) {
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
  }
};

}  // namespace stickmap
