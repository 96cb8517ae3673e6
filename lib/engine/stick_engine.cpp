#include "engine/stick_engine.h"

#include <span>

namespace stickmap {
namespace {

constexpr StickTarget kNowhere{StickOutput::none, {}};
constexpr std::array<StickTarget, kSticks.size()> kSameOnThePad{
    StickTarget{StickOutput::pad_left_stick, {}}, StickTarget{StickOutput::pad_right_stick, {}}, kPadDpad};

bool same_target(const StickTarget* one, const StickTarget* other) {
  return one == other || (one != nullptr && other != nullptr && *one == *other);
}

}  // namespace

StickEngine::StickEngine(const LayerTable& layers, bool passes_unbound)
    : layers_(layers),
      passes_unbound_(passes_unbound),
      dpad_may_follow_(!layers.singles(LayerId::base).buttons.meets(kDpadButtons)),
      has_surfaces_(std::ranges::any_of(kSurfaces, [this](Surface surface) { return ever_binds(surface); })) {}

bool StickEngine::ever_binds(Surface surface) const {
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    const Shared<TouchBinding>& binding = layers_[static_cast<LayerId>(layer)].surfaces[index_of(surface)];
    if (binding && binding->acts()) return true;
  }
  return false;
}

void StickEngine::select(const LayerStack& stack, bool dpad_is_held) {
  reselected_ = true;
  for (const Stick stick : kSticks) {
    Control& control = controls_[index_of(stick)];
    const auto [binding, target] = binding_of(stick, stack);
    dpad_is_behind_ = stick == Stick::dpad && dpad_is_held && !same_target(target, control.runner.target());
    if (!dpad_is_behind_) control.runner.select(binding, target);
    const Controls taken = taken_from(stick, stack);
    control.axis_gain = {taken.has(x_axis(stick)) ? 0.0 : 1.0, taken.has(y_axis(stick)) ? 0.0 : 1.0};
    find_leader(control);
  }
  if (has_surfaces_) select_surfaces(stack);
}

void StickEngine::select_surfaces(const LayerStack& stack) {
  for (const Surface surface : kSurfaces) {
    const auto* binding = layers_.newest<TouchBinding>(
        stack, [&](const Bindings& layer) { return layer.surfaces[index_of(surface)].get(); });
    touches_[index_of(surface)].select(binding);
    // The rings go by the finger's place whatever the target does.
    const StickTarget* target = nullptr;
    if (binding != nullptr) target = binding->touch() == Touch::tilts ? &binding->to : &kNowhere;
    Control& control = controls_[place_of(surface)];
    control.runner.select(binding, target);
    find_leader(control);
  }
}

void StickEngine::find_leader(Control& control) {
  const auto shares_target = [&](const Control& other) {
    return same_target(other.runner.target(), control.runner.target());
  };
  control.leader = static_cast<std::size_t>(std::ranges::find_if(controls_, shares_target) - controls_.begin());
}

std::pair<const StickBinding*, const StickTarget*> StickEngine::binding_of(Stick stick, const LayerStack& stack) const {
  const auto* binding =
      layers_.newest<StickBinding>(stack, [&](const Bindings& layer) { return layer.sticks[index_of(stick)].get(); });
  if (binding != nullptr && binding->to.output != StickOutput::unset) return {binding, &binding->to};
  // A stick that passes unchanged must not get the default deadzone for having a name.
  if (binding != nullptr && !binding->label.empty() && *binding == StickBinding{.label = binding->label})
    binding = nullptr;
  const StickRunner& left = (*this)[Stick::left];
  if (stick == Stick::dpad && dpad_may_follow_ && left.target() != nullptr &&
      left.target()->directions.all().meets(kKeyOutputs))
    return {binding != nullptr ? binding : left.binding(), left.target()};
  if (binding == nullptr) return {};
  return {binding, passes_unbound_ ? &kSameOnThePad[index_of(stick)] : &kNowhere};
}

Controls StickEngine::taken_from(Stick stick, const LayerStack& stack) const {
  Controls taken;
  for (const LayerId layer : stack.newest_first()) {
    if (layers_[layer].sticks[index_of(stick)]) break;
    taken |= layers_.fed_by(layer);
  }
  return taken;
}

void StickEngine::start(const PadState& pad) {
  for (const Stick stick : kSticks) {
    const Vec2 position = stick == Stick::dpad ? unit_vector(pad.buttons.bits(Button::dpad_up, 4)) : pad.stick(stick);
    controls_[index_of(stick)].runner.start(position);
  }
  for (const Surface surface : kSurfaces) {
    const Finger& finger = pad.fingers[index_of(surface)];
    TouchRunner& touch = touches_[index_of(surface)];
    touch.start(finger);
    controls_[place_of(surface)].runner.start(touch.tilt(finger, pad.buttons.has(click_button(surface))));
  }
  for (Control& control : controls_) {
    control.opposites = {};
    control.held = {};
  }
  dpad_opposites_ = {};
}

void StickEngine::take_over(const StickEngine& previous) {
  for (std::size_t i = 0; i < controls_.size(); ++i) {
    StickRunner& runner = controls_[i].runner;
    const StickRunner& old = previous.controls_[i].runner;
    const StickBinding* binding = runner.binding();
    const StickTarget* target = runner.target();
    if (binding == nullptr || old.binding() == nullptr || *target != *old.target()) continue;
    if (binding->outer_ring != old.binding()->outer_ring || binding->inner_ring != old.binding()->inner_ring) continue;
    runner = old;
    runner.select(binding, target);
    controls_[i].opposites = previous.controls_[i].opposites;
    controls_[i].held = previous.controls_[i].held;
  }
  for (std::size_t i = 0; i < touches_.size(); ++i) {
    const TouchBinding* binding = touches_[i].binding();
    if (binding == nullptr || previous.touches_[i].binding() == nullptr) continue;
    touches_[i] = previous.touches_[i];
    touches_[i].select(binding);
  }
  dpad_opposites_ = previous.dpad_opposites_;
  last_dpad_ = previous.last_dpad_;
}

inline void StickEngine::ask(const Control& control, Directions own, Asked& asked) {
  // Two controls together can make a diagonal that takes a key from one of them.
  if (own != 0 && asked[control.leader] != 0) steps_timed_ = kThisStepAndNext;
  asked[control.leader] |= own;
}

inline void StickEngine::settle(Control& control, Directions asked, Step& step) {
  if (control.runner.binding() == nullptr && !reselected_) return;
  const Opposites rule = asked != 0 ? control.runner.binding()->opposites : Opposites::neutral;
  const Directions directions = control.opposites.resolve(asked, rule);
  if (directions != asked) steps_timed_ = kThisStepAndNext;
  if (reselected_ || directions != control.directions || control.runner.ring() != control.ring)
    hold(control, directions, step);
}

void StickEngine::step(const PadState& pad, Directions dpad, const AimTargets& targets, Step& step) {
  Asked asked{};
  for (const Stick stick : kSticks) {
    Control& control = controls_[index_of(stick)];
    if (control.runner.binding() == nullptr) continue;
    if (step.now >= control.runner.snapback_ends()) steps_timed_ = std::max(steps_timed_, 1);
    const Vec2 position{pad.stick(stick).x * control.axis_gain.x, pad.stick(stick).y * control.axis_gain.y};
    const Directions own =
        stick == Stick::dpad ? step_dpad(dpad, targets, step) : control.runner.step(position, true, targets, step);
    ask(control, own & ~control.given_up, asked);
  }
  if (has_surfaces_) step_surfaces(pad, targets, asked, step);
  for (std::size_t i = 0; i < kSticks.size(); ++i) settle(controls_[i], asked[i], step);
  step.output.held |= held_;
  reselected_ = false;
  if (steps_timed_ > 0) --steps_timed_;
}

void StickEngine::step_surfaces(const PadState& pad, const AimTargets& targets, Asked& asked, Step& step) {
  for (const Surface surface : kSurfaces) {
    const Finger& finger = pad.fingers[index_of(surface)];
    const bool clicked = pad.buttons.has(click_button(surface));
    TouchRunner& touch = touches_[index_of(surface)];
    touch.step(finger, clicked, step);
    Control& control = controls_[place_of(surface)];
    if (touch.binding() == nullptr) continue;
    // A finger has no spring, so a lift is no snapback.
    ask(control, control.runner.step(touch.tilt(finger, clicked), false, targets, step), asked);
  }
  for (std::size_t i = kSticks.size(); i < kControls; ++i) settle(controls_[i], asked[i], step);
}

void StickEngine::hold(Control& control, Directions directions, Step& step) {
  control.directions = directions;
  control.ring = control.runner.ring();
  Outputs held;
  if (directions != 0) held = control.runner.target()->directions.toward(directions);
  if (control.ring != nullptr) held |= *control.ring;

  const Outputs pressed = held - control.held;
  step.output.wheel += notches_of(pressed);
  if (reselected_ || steps_timed_ > 0) step.output.timed |= pressed | (control.held - held);
  control.held = held;
  held_ = {};
  for (const Control& each : std::span(controls_).first(has_surfaces_ ? kControls : kSticks.size())) held_ |= each.held;
}

Directions StickEngine::step_dpad(Directions dpad, const AimTargets& targets, Step& step) {
  StickRunner& runner = controls_[index_of(Stick::dpad)].runner;
  // Most frames come from the sticks, and a d-pad that holds keys has nothing to do between its own.
  const bool untouched = (std::exchange(last_dpad_, dpad) | dpad) == 0;
  if (untouched && runner.target()->output == StickOutput::directions && runner.has_moved()) return 0;
  dpad = dpad_opposites_.resolve(dpad, runner.binding()->opposites);
  if (dpad != last_dpad_) steps_timed_ = kThisStepAndNext;
  Directions asked = runner.step(unit_vector(dpad), false, targets, step);
  // What `opposites = "both"` lets through cancels in a vector.
  for (const Directions pair : {kUp | kDown, kLeft | kRight})
    if ((dpad & pair) == pair) asked |= pair;
  return asked;
}

}  // namespace stickmap
