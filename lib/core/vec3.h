#pragma once

#include <cmath>

namespace stickmap {

// In a pad's own frame: x to its right, y out of its face, z toward the player. Turns about these are right-handed.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  double dot(Vec3 other) const { return x * other.x + y * other.y + z * other.z; }
  Vec3 cross(Vec3 other) const {
    return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
  }
  double length() const { return std::sqrt(dot(*this)); }

  Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
  Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
  Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
  Vec3& operator+=(Vec3 other) { return *this = *this + other; }
  bool operator==(const Vec3&) const = default;
};

}  // namespace stickmap
