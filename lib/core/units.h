#pragma once

#include <chrono>
#include <numbers>

namespace stickmap {

using namespace std::chrono_literals;

using Duration = std::chrono::nanoseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

inline constexpr Time kNever = Time::max();
// A frame at 60 Hz. A game that polls would miss a shorter press.
inline constexpr Duration kShortestPress = 17ms;
// How often a moving output is brought up to date.
inline constexpr Duration kTick = 2ms;

constexpr double seconds(Duration duration) { return static_cast<double>(duration.count()) * 1e-9; }
constexpr double milliseconds(Duration duration) { return static_cast<double>(duration.count()) / 1e6; }
constexpr Duration from_seconds(double count) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(count));
}

// Ticks lie on one grid, so that sixteen moving pads share one wake-up.
constexpr Time next_tick(Time now) { return now - now.time_since_epoch() % kTick + kTick; }

constexpr double radians(double degrees) { return degrees * (std::numbers::pi / 180); }
constexpr double degrees(double radians) { return radians * (180 / std::numbers::pi); }

enum class Unit { degrees, degrees_per_second, hertz, pixels, pixels_per_second, pixels_per_degree };

template <Unit>
struct Quantity {
  double value = 0;
  bool operator==(const Quantity&) const = default;
};

using Angle = Quantity<Unit::degrees>;
using TurnRate = Quantity<Unit::degrees_per_second>;
using Frequency = Quantity<Unit::hertz>;
using Pixels = Quantity<Unit::pixels>;
using PixelSpeed = Quantity<Unit::pixels_per_second>;
using PixelsPerDegree = Quantity<Unit::pixels_per_degree>;

}  // namespace stickmap
