#include "profile/steering.h"

#include "profile/needs.h"
#include "profile/players.h"

namespace stickmap {

void SteeringSum::add(const StickBinding& left_stick) {
  const StickOutput output = left_stick.to.output;
  const bool steers = output == StickOutput::pad_left_stick || (output == StickOutput::unset && passes_unbound_);
  const double ratio = steers ? Orientation(left_stick.shape.invert, left_stick.shape.rotate)({1, 0}).x : 0;
  ratio_ = ratio_.value_or(0) + ratio;
}

void SteeringSum::add(const Motor& motor) {
  const bool steers = motor.to.output == MotorOutput::pad_axis && motor.to.axis == Axis::left_x;
  for (const MotorSource& source : motor.from) {
    const auto* axis = std::get_if<Axis>(&source.control);
    if (axis == nullptr || motor.to.is_rumble()) continue;
    // A wheel is nearly always axis1, and whichever numbered axis steers is the wheel.
    if (steers && (*axis == Axis::left_x || *axis >= Axis::first_numbered)) {
      ratio_ = ratio_.value_or(0) + source.factor;
    } else if (*axis == Axis::left_x || *axis == Axis::first_numbered) {
      ratio_ = ratio_.value_or(0);
    }
  }
}

Steering SteeringSum::steering() const {
  // A stick that is rotated by a right angle leaves a rounding error.
  constexpr double kNone = 1e-6;
  const double ratio = ratio_.value_or(passes_unbound_ ? 1 : 0);
  if (std::abs(ratio) < kNone) return Steering::cut_off;
  return ratio > 0 ? Steering::straight : Steering::inverted;
}

bool suits_a_wheel(const Profile& profile, int player) {
  if (profile.virtual_pad || !needs_of(profile).passes_unbound) return false;
  SteeringSum sum(true);
  if (const auto stick = two_axis_bindings_of(profile, player).base.sticks[index_of(Stick::left)]) sum.add(*stick);
  for (const PlayerMotor& motor : player_motors(profile, player, std::string(kBaseLayer))) sum.add(tuned(motor));
  return sum.steering() != Steering::cut_off;
}

}  // namespace stickmap
