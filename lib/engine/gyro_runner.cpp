#include "engine/gyro_runner.h"

#include <utility>

namespace stickmap {
namespace {

// A sensor that falls silent must not leave a stick tilted or a motor running.
constexpr Duration kLongestSilence = 100ms;

Vec2 in_pixels(const PerAxis<Sensitivity>& sensitivity, Pixels full_turn) {
  return {sensitivity.x.pixels_a_degree(full_turn), sensitivity.y.pixels_a_degree(full_turn)};
}

}  // namespace

void GyroRunner::select(const GyroBinding* binding, Pixels full_turn) {
  binding_ = binding;
  if (binding == nullptr) return;
  orientation_ = {binding->invert, {}};
  slow_ = in_pixels(binding->sensitivity, full_turn);
  fast_ = in_pixels(binding->fast_sensitivity.value_or(binding->sensitivity), full_turn);
}

void GyroRunner::add(const GyroSample& sample, Time now) {
  // Two Joy-Cons in one grip turn together, and in two hands one of them aims. Either way, only one may count.
  const bool leads = sample.sensor == last_.sensor || now >= stale_at_ || sample.liveliness > 2 * last_.liveliness;
  if (!leads) return;
  last_ = sample;
  is_fresh_ = true;
  stale_at_ = now + kLongestSilence;
}

void GyroRunner::step(const Buttons& pressed, Step& step) {
  const bool is_fresh = std::exchange(is_fresh_, false);
  if (binding_ == nullptr || !is_on(pressed)) {
    smoother_ = {};
    rate_ = {};
    return;
  }
  Vec2 turned;
  if (is_fresh) {
    const Vec2 rate = orientation_(aim_rate(binding_->space, last_.rate, last_.up));
    rate_ = tightened(smoother_.smooth(rate, last_.seconds, binding_->smoothing.value), binding_->tightening.value);
    turned = rate_ * last_.seconds;
  } else if (step.now >= stale_at_) {
    turned = smoother_.owed();
    smoother_ = {};
    rate_ = {};
  }

  if (binding_->to == GyroOutput::mouse) step.output.mouse += turned.scaled_by(pixels_a_degree());
  if (smoother_.owed() != Vec2{}) step.wake_at(stale_at_);
  const std::optional<Stick> stick = traits_of(binding_->to).pad_stick;
  if (!stick || rate_ == Vec2{}) return;
  step.output.push_stick(*stick, rate_ * (1 / std::max(binding_->full_tilt.value, rate_.length())));
  step.wake_at(stale_at_);
}

bool GyroRunner::is_on(const Buttons& pressed) const {
  if (binding_->while_held && !pressed.has(*binding_->while_held)) return false;
  return !binding_->unless_held || !pressed.has(*binding_->unless_held);
}

Vec2 GyroRunner::pixels_a_degree() const {
  if (!binding_->fast_at) return slow_;
  return slow_ + (fast_ - slow_) * std::min(1.0, rate_.length() / binding_->fast_at->value);
}

}  // namespace stickmap
