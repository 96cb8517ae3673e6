#include "config/contradictions.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

// Points at the first of `settings` that the entry has. What it only inherits was reported where it stands.
void contradiction(const Entry& entry, std::string_view settings, std::string_view problem, std::string hint) {
  const auto children = entry.children();
  for (const std::string_view setting : words(settings)) {
    const auto child = std::ranges::find(children, setting, &Entry::name);
    if (child == children.end()) continue;
    child->reject_name(fmt::format("{}: {}", entry.path, problem), std::move(hint));
    return;
  }
}

void check_stick_settings(const Entry& entry, const StickBinding& stick) {
  if (stick.shape.deadzone >= stick.shape.outer)
    contradiction(entry, "outer deadzone", "the deadzone reaches past outer, so the stick has no travel left",
                  "make deadzone smaller than outer");
  if ((stick.inner_ring | stick.outer_ring).any() && stick.ring_at <= stick.shape.deadzone + kEngageMargin)
    contradiction(entry, "ring_at deadzone", "ring_at lies inside the deadzone",
                  "make ring_at more than 0.05 larger than deadzone");
  if (stick.wedges.directions > DirectionCount::eight)
    contradiction(entry, "diagonal_width", "diagonal_width needs all 8 directions", "remove it, or set directions = 8");
  if (stick.to.output == StickOutput::flick && stick.wedges.directions != DirectionCount::automatic)
    contradiction(entry, "directions to", "a flick has no wedges", "for fixed angles, write flick_snap = 4 or 8");
  const bool aims = traits_of(stick.to.output).aims;
  if (!aims && stick.assist.assist != Assist::off)
    contradiction(entry, "assist", "this target has no aim to assist", R"(use to = "mouse.ring" or a pad stick)");
  if (!aims && stick.turn_rate_in_effect().value > 0)
    contradiction(entry, "turn_rate", "this target has no aim to turn", R"(use to = "mouse.ring" or a pad stick)");
}

}  // namespace

bool names_a_target(const Entry& entry) {
  static const auto targets = words("to cycle macro turn layer toggle_layer switch_layer");
  static const auto directions = words(kDirectionSettings);
  static const auto gestures = words(kGestureSettings);
  return !entry.node->is_table() || std::ranges::any_of(entry.children(), [](const Entry& child) {
    return std::ranges::count(targets, child.name) > 0 || std::ranges::count(directions, child.name) > 0 ||
           (std::ranges::count(gestures, child.name) > 0 && names_a_target(child));
  });
}

void check_action(const Entry& entry, const Action& action, bool must_act) {
  if ((action.to ? 1 : 0) + (action.cycle ? 1 : 0) + (action.macro ? 1 : 0) > 1)
    contradiction(entry, "macro cycle", "to, cycle and macro exclude each other", "keep one of them");
  if ((action.layer.empty() ? 0 : 1) + (action.toggle_layer.empty() ? 0 : 1) + (action.switch_layer.empty() ? 0 : 1) >
          1 &&
      (action.layer.empty() || action.layer == action.toggle_layer || action.layer == action.switch_layer ||
       (!action.toggle_layer.empty() && !action.switch_layer.empty())))
    contradiction(entry, "switch_layer toggle_layer", "these ways of changing layer undo each other",
                  "keep one of them");
  if (action.toggle && action.macro && action.turbo.value == 0)
    contradiction(entry, "toggle macro", "a macro ends by itself, so there is nothing to latch",
                  R"(add turbo = "2Hz" to repeat it while latched, or remove toggle)");
  if (action.toggle && action.turns() && !action.to && !action.cycle && !action.macro && action.layer.empty() &&
      action.turbo.value == 0)
    contradiction(entry, "toggle turn", "a turn ends by itself, so there is nothing to latch",
                  R"(add turbo = "2Hz" to repeat it while latched, or remove toggle)");
  if (!must_act || action.emits()) return;
  if (action.turbo.value > 0 && action.shake == 0)
    contradiction(entry, "turbo", "turbo has nothing to repeat",
                  R"(put it beside its target, as in hold = { to = "z", turbo = "15Hz" })");
  if (action.toggle && action.layer.empty() && action.shake == 0)
    contradiction(entry, "toggle", "toggle has nothing to latch",
                  R"(put it beside its target, as in tap = { to = "c", toggle = true })");
}

void check_button(const Entry& entry, const Buttons& buttons, const ButtonBinding& binding) {
  const bool has_gestures =
      std::ranges::any_of(kGestureActions, [&](auto gesture) { return static_cast<bool>(binding.*gesture); });
  check_action(entry, binding.press, names_a_target(entry) || has_gestures);
  if (binding.press.emits() && binding.tap)
    contradiction(entry, "tap", "a tap would fire on top of what every press does",
                  R"(for two meanings, write { tap = "r", hold = "e" })");
  if (!kTriggerButtons.contains(buttons) || buttons.count() > 1)
    contradiction(entry, "full_pull threshold", "only a single trigger has depth",
                  "use this on left_trigger or right_trigger");
  if (binding.full_pull && binding.threshold >= kFullPull)
    contradiction(entry, "threshold full_pull", "the threshold leaves no travel before full_pull",
                  "set threshold below 0.95");
  if (!binding.tap && !binding.hold && !binding.double_tap && names_a_target(entry))
    contradiction(entry, "hold_time", "hold_time has no tap, hold or double_tap to time",
                  R"(add one, as in hold = "e", or remove it)");
}

void check_stick(const Entry& entry, const StickBinding& stick) {
  check_stick_settings(entry, stick);
  if (traits_of(stick.to.output).touch == Touch::points && names_a_target(entry))
    entry.reject(fmt::format("{}: only a touchpad can point into an area", entry.path),
                 R"(for a stick, use "mouse" or "mouse.ring")");
}

void check_surface(const Entry& entry, const TouchBinding& surface) {
  check_stick_settings(entry, surface);
  const StickOutput output = surface.to.output;
  if (output == StickOutput::unset || output == StickOutput::none) return;
  if (surface.touch() == Touch::swipes) {
    contradiction(entry, "speed scroll_rate ease curve", "this target follows the finger's travel, and not a tilt",
                  "tune it with swipe for the mouse, swipe_notches for the wheel, and glide");
  } else {
    contradiction(entry, "swipe swipe_notches glide", "this target goes by the finger's place, and not by its travel",
                  R"(use to = "mouse", or "mouse.wheel" without needs_click)");
  }
  if (output == StickOutput::wheel)
    contradiction(entry, "swipe", "the wheel turns in notches, not pixels", "write swipe_notches = 20");
}

void check_gyro(const Entry& entry, const GyroBinding& gyro) {
  if (gyro.to == GyroOutput::none && !names_a_target(entry))
    entry.reject_name(fmt::format("{} has no target", entry.path), R"(add to = "mouse")");
  if (gyro.fast_sensitivity.has_value() != gyro.fast_at.has_value())
    contradiction(entry, "fast_sensitivity fast_at", "fast_sensitivity and fast_at need each other",
                  R"(set both, as in fast_sensitivity = "4x", fast_at = "75deg/s")");
  if (gyro.fast_sensitivity && traits_of(gyro.to).moves == Moves::pad)
    contradiction(entry, "fast_sensitivity", "a pad stick has no sensitivity", "tune it with full_tilt");
  if (gyro.while_held && gyro.while_held == gyro.unless_held)
    contradiction(entry, "unless while", "while and unless name the same button, so the gyro would never act",
                  "keep one of them");
}

void check_motor(const Entry& entry, const Motor& motor) {
  if (motor.from.empty() && !entry.has_child("from"))
    entry.reject_name(fmt::format("{} has no source", entry.path), R"(add one, as in from = "left_stick.x")");
  if (motor.range == MotorRange::unsigned_travel && motor.to.negative.any())
    contradiction(entry, "range to", "an unsigned motor never goes negative, so the first key would never be pressed",
                  "give one key, or remove range");
}

}  // namespace stickmap
