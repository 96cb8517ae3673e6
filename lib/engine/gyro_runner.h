#pragma once

#include <utility>

#include "engine/step.h"
#include "profile/profile.h"

namespace stickmap {

// Degrees turned move the mouse; the rate of turn tilts a pad stick.
class GyroRunner {
 public:
  void select(const GyroBinding* binding) {
    binding_ = binding;
    if (binding != nullptr) orientation_ = {binding->invert, {}};
  }

  void add(const GyroSample& sample, Time now) {
    // Two Joy-Cons in one grip turn together, and in two hands one of them aims. Either way, only one may count.
    const bool leads = sample.sensor == last_.sensor || now >= stale_at_ || sample.liveliness > 2 * last_.liveliness;
    if (!leads) return;
    turned_ += sample.degrees;
    last_ = sample;
    stale_at_ = now + kLongestSilence;
  }

  void step(const Buttons& pressed, Step& step) {
    const Vec2 turned = std::exchange(turned_, {});
    if (binding_ == nullptr || (binding_->while_held && !pressed.has(*binding_->while_held))) return;
    if (binding_->to == GyroOutput::mouse) step.output.mouse += orientation_(turned) * binding_->sensitivity.value;
    const std::optional<Stick> stick = traits_of(binding_->to).pad_stick;
    if (!stick || last_.rate == Vec2{} || step.now >= stale_at_) return;
    const Vec2 tilt = orientation_(last_.rate) * (1 / std::max(binding_->full_tilt.value, last_.rate.length()));
    step.output.push_stick(*stick, tilt);
    step.wake_at(stale_at_);
  }

  const GyroBinding* binding() const { return binding_; }

 private:
  // A sensor that falls silent must not leave the stick tilted.
  static constexpr Duration kLongestSilence = 100ms;

  const GyroBinding* binding_ = nullptr;
  Orientation orientation_;
  Vec2 turned_;
  GyroSample last_;
  Time stale_at_;
};

}  // namespace stickmap
