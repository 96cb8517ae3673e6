#include "engine/aim_runner.h"

#include "shaping/easing.h"

namespace stickmap {
namespace {

// A pad stick that rests longer than this was let go, and did not just cross center.
constexpr Duration kLongestCrossing = 100ms;
// Sticky aim needs a rate to slow down from.
constexpr double kStickyDefaultRate = radians(720);
constexpr double kStickySlowdown = 0.25;
constexpr Duration kPullEase = 50ms;
constexpr Duration kSnapTick = 30ms;
constexpr Duration kSnapTickPause = 120ms;
constexpr double kSnapTickLevel = 0.4;

}  // namespace

Vec2 AimRunner::aim_stick(const StickBinding& binding, Vec2 push, const AimTargets& targets, Step& step) {
  if (!live_ && step.now - last_live_ > kLongestCrossing) has_heading_ = false;
  follow(binding, push, targets, step);
  return live_ ? Vec2::toward(aim_.heading()) * push.length() : Vec2{};
}

void AimRunner::aim_ring(const StickBinding& binding, Vec2 push, const AimTargets& targets, Step& step) {
  const AimTargets::Target* target = follow(binding, push, targets, step);
  if (!has_heading_) return;
  reach_.advance(step.elapsed);
  reach_.follow(push.length(), step.now);
  const double radius = std::lerp(binding.ring.radius.from, binding.ring.radius.to, reach_.value());
  const bool on_target = target != nullptr && binding.assist.assist == Assist::full;
  pull_ = on_target ? target->distance - radius : eased(pull_, 0, step.elapsed, kPullEase);
  const Span before = std::exchange(last_radii_, binding.ring.radius).value_or(binding.ring.radius);
  if (before != binding.ring.radius && !on_target) pull_ += std::lerp(before.from, before.to, reach_.value()) - radius;
  if (reach_.moving() || (pull_ != 0 && !on_target)) step.keep_ticking();
  step.output.pointer = ring_position(binding.ring, step.viewport, Vec2::toward(aim_.heading()) * (radius + pull_));
}

const AimTargets::Target* AimRunner::follow(const StickBinding& binding, Vec2 push, const AimTargets& targets,
                                            Step& step) {
  if (aim_.turning()) aim_.turn(step.elapsed, rate_);
  if (live_) last_live_ = step.now;
  live_ = push != Vec2{};
  rate_ = radians(binding.turn_rate_in_effect().value);
  const Assist assist = binding.assist.assist;
  const AimTargets::Target* target = nullptr;
  if (live_) {
    const double heading = push.heading();
    if (!std::exchange(has_heading_, true)) aim_.jump_to(heading);
    aim_.steer(heading, radians(binding.slack_in_effect().value));
    if (assist >= Assist::snap) target = targets.near(heading, binding.assist, step.now);
  } else {
    aim_.stop();
  }

  if (target != nullptr) {
    aim_.jump_to(target->heading);
    step.wake_at(targets.expiry());
  } else if (assist == Assist::sticky) {
    if (rate_ == 0) rate_ = kStickyDefaultRate;
    if (targets.near(aim_.heading(), binding.assist, step.now) != nullptr) rate_ *= kStickySlowdown;
  }
  if (rate_ == 0) aim_.turn(Duration::zero(), 0);
  if (aim_.turning()) step.keep_ticking();
  tick_rumble(target != nullptr, step);
  return target;
}

void AimRunner::tick_rumble(bool snapped, Step& step) {
  if (snapped && !snapped_ && step.now >= tick_ends_ + kSnapTickPause) tick_ends_ = step.now + kSnapTick;
  snapped_ = snapped;
  if (step.now >= tick_ends_) return;
  step.output.rumble.weak += kSnapTickLevel;
  step.wake_at(tick_ends_);
}

}  // namespace stickmap
