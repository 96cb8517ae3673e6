#pragma once

#include <optional>

#include "profile/profile.h"

// Which way a real wheel turns the virtual one. Forces must push the same way, or a centering force would throw the
// wheel to its end.
namespace stickmap {

enum class Steering : std::uint8_t { cut_off, straight, inverted };

// Adds up the bindings in effect of one layer. The newest layer that has any for the wheel decides.
class SteeringSum {
 public:
  explicit SteeringSum(bool passes_unbound) : passes_unbound_(passes_unbound) {}

  void add(const StickBinding& left_stick);
  void add(const Motor& motor);

  bool decides() const { return ratio_.has_value(); }
  Steering steering() const;

 private:
  bool passes_unbound_;
  // How far the virtual wheel turns for a turn of the real one.
  std::optional<double> ratio_;
};

// Whether the profile leaves the kind of virtual pad open and passes the player's steering on, so that a real wheel
// should stay a wheel.
bool suits_a_wheel(const Profile& profile, int player);

}  // namespace stickmap
