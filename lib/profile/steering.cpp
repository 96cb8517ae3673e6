#include "profile/steering.h"

#include <algorithm>

#include "profile/needs.h"
#include "profile/players.h"

namespace stickmap {
namespace {

// How far the virtual wheel turns for a turn of the real one. Nothing if the binding leaves the real one alone.
using Ratio = std::optional<double>;

double ratio_of(const StickBinding& stick, bool passes_unbound) {
  const StickOutput output = stick.to.output;
  const bool steers = output == StickOutput::pad_left_stick || (output == StickOutput::unset && passes_unbound);
  if (!steers) return 0;
  return Orientation(stick.shape.invert, stick.shape.rotate)({1, 0}).x;
}

Ratio ratio_of(const Motor& motor) {
  const bool steers = motor.to.output == MotorOutput::pad_axis && motor.to.axis == Axis::left_x;
  Ratio ratio;
  for (const MotorSource& source : motor.from) {
    const auto* axis = std::get_if<Axis>(&source.control);
    if (axis == nullptr || motor.to.is_rumble()) continue;
    // A wheel is nearly always axis1, and whichever numbered axis steers is the wheel.
    if (steers && (*axis == Axis::left_x || *axis >= Axis::first_numbered)) {
      ratio = ratio.value_or(0) + source.factor;
    } else if (*axis == Axis::left_x || *axis == Axis::first_numbered) {
      ratio = ratio.value_or(0);
    }
  }
  return ratio;
}

Ratio ratio_of(const Bindings& layer, std::span<const Bindings* const> newer, bool passes_unbound) {
  Ratio sum;
  if (const auto& stick = layer.sticks[index_of(Stick::left)]) sum = ratio_of(*stick, passes_unbound);
  for (const auto& motor : layer.motors) {
    const auto replaces_it = [&](const Bindings* other) { return other->motors.contains(motor.first); };
    if (std::ranges::any_of(newer, replaces_it)) continue;
    if (const Ratio ratio = ratio_of(*motor.second)) sum = sum.value_or(0) + *ratio;
  }
  return sum;
}

}  // namespace

Steering steering_of(std::span<const Bindings* const> layers, bool passes_unbound) {
  // A stick that is rotated by a right angle leaves a rounding error.
  constexpr double kNone = 1e-6;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Ratio ratio = ratio_of(*layers[i], layers.first(i), passes_unbound);
    if (!ratio) continue;
    if (std::abs(*ratio) < kNone) return Steering::cut_off;
    return *ratio > 0 ? Steering::straight : Steering::inverted;
  }
  return passes_unbound ? Steering::straight : Steering::cut_off;
}

bool suits_a_wheel(const Profile& profile, int player) {
  if (profile.virtual_pad || !needs_of(profile).passes_unbound) return false;
  const PlayerBindings bindings = bindings_of(profile, player);
  return steering_of(std::array{&bindings.base}, true) != Steering::cut_off;
}

}  // namespace stickmap
