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

std::ptrdiff_t count_of(std::initializer_list<bool> facts) { return std::ranges::count(facts, true); }

// One layer may be held while another is changed for good.
bool layer_changes_clash(const Action& action) {
  const std::array lasting{action.toggle_layer, action.switch_layer, action.once_layer};
  if (!action.layer.empty() && std::ranges::count(lasting, action.layer) > 0) return true;
  return std::ranges::count_if(lasting, [](const LayerName& layer) { return !layer.empty(); }) > 1;
}

void check_lever(const Entry& entry, const Motor& motor) {
  if (entry.has_child("zones") && (entry.has_child("to") || entry.has_child("notches")))
    contradiction(entry, "to notches", "zones has its own targets", "keep either zones, or to with notches");
  const bool has_a_pair = motor.to.negative.any() && motor.to.positive.any();
  if (motor.notches > 0 && !has_a_pair && !motor.zones)
    contradiction(entry, "notches", "notches needs a key for each way", R"(as in to = ["minus", "equal"])");
  const DriveShape only_curved{.curve = motor.drive.curve, .accel_threshold = motor.drive.accel_threshold};
  if (motor.reads_a_lever() && motor.drive != only_curved)
    contradiction(entry, "steps smoothing rise fall accel notches zones",
                  "notches and zones go by where the lever stands, at once",
                  "remove steps, smoothing, rise, fall and accel, or set them to 0; trembling is ignored anyway");
}

void check_stick_settings(const Entry& entry, const StickBinding& stick) {
  if (stick.pick && !stick.menu)
    contradiction(entry, "pick", "pick has no menu to pick from", R"(add one, as in menu = ["1", "2", "3"])");
  if (stick.menu && stick.wedges.directions != DirectionCount::automatic)
    contradiction(entry, "directions menu", "a menu has a wedge for each entry", "remove directions");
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
  static const auto targets =
      words("to cycle macro text pointer turn layer toggle_layer switch_layer once_layer unlatch menu zones");
  static const auto directions = words(kDirectionSettings);
  static const auto gestures = words(kGestureSettings);
  return !entry.node->is_table() || std::ranges::any_of(entry.children(), [](const Entry& child) {
    return std::ranges::count(targets, child.name) > 0 || std::ranges::count(directions, child.name) > 0 ||
           (std::ranges::count(gestures, child.name) > 0 && names_a_target(child));
  });
}

void check_action(const Entry& entry, const Action& action, bool must_act) {
  if (count_of({action.to.has_value(), static_cast<bool>(action.cycle), static_cast<bool>(action.macro),
                static_cast<bool>(action.text.steps)}) > 1)
    contradiction(entry, "text macro cycle", "to, cycle, macro and text exclude each other",
                  R"(keep one of them; a macro can have { text = "..." } as a step)");
  if (layer_changes_clash(action))
    contradiction(entry, "once_layer switch_layer toggle_layer", "these ways of changing layer undo each other",
                  "keep one of them");
  if (action.toggle && action.unlatch)
    contradiction(entry, "unlatch toggle", "unlatch would let go of this toggle at once", "keep one of them");
  if (action.toggle && action.steps() != nullptr && action.turbo.value == 0)
    contradiction(entry, "toggle macro text", "a macro or a text ends by itself, so there is nothing to latch",
                  R"(add turbo = "2Hz" to repeat it while latched, or remove toggle)");
  if (action.toggle && action.turns() && !action.to && !action.cycle && action.steps() == nullptr &&
      action.layer.empty() && action.turbo.value == 0)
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

void check_listed_action(const Entry& entry, const Action& action) {
  check_action(entry, action, true);
  if (!action.layer.empty() && !action.toggle)
    contradiction(entry, "layer", "this entry is only tapped, so its layer would end at once",
                  "use toggle_layer, switch_layer or once_layer");
}

void check_button(const Entry& entry, const Buttons& buttons, const ButtonBinding& binding) {
  const bool has_gestures =
      std::ranges::any_of(kGestureActions, [&](auto gesture) { return static_cast<bool>(binding.*gesture); });
  check_action(entry, binding.press, names_a_target(entry) || has_gestures);
  if (binding.press.emits() && binding.tap)
    contradiction(entry, "tap", "a tap would fire on top of what every press does",
                  R"(for two meanings, write { tap = "r", hold = "e" })");
  if (!kTriggerButtons.contains(buttons) || buttons.count() > 1)
    contradiction(entry, "full_pull threshold rapid", "only a single trigger has depth",
                  "use this on left_trigger or right_trigger");
  if (binding.full_pull && binding.threshold >= kFullPull)
    contradiction(entry, "threshold full_pull", "the threshold leaves no travel before full_pull",
                  "set threshold below 0.95");
  if (!binding.tap && !binding.hold && !binding.double_tap && names_a_target(entry))
    contradiction(entry, "hold_time", "hold_time has no tap, hold or double_tap to time",
                  R"(add one, as in hold = "e", or remove it)");
}

void check_stick(const Entry& entry, Stick which, const StickBinding& stick) {
  if (which == Stick::dpad) {
    contradiction(entry, "menu", "the d-pad cannot sweep", "put the menu on a stick, or bind dpad_up and the others");
    contradiction(entry, "smoothing", "only a thumbstick is smoothed",
                  R"(for the d-pad, write debounce = "100ms" at the top)");
  }
  check_stick_settings(entry, stick);
  if (traits_of(stick.to.output).touch == Touch::points && names_a_target(entry))
    entry.reject(fmt::format("{}: only a touchpad can point into an area", entry.path),
                 R"(for a stick, use "mouse" or "mouse.ring")");
}

void check_surface(const Entry& entry, const TouchBinding& surface) {
  check_stick_settings(entry, surface);
  contradiction(entry, "smoothing", "only a thumbstick is smoothed", "remove it");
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
  check_lever(entry, motor);
  if (motor.range == MotorRange::unsigned_travel && motor.to.negative.any() && !motor.has_notches())
    contradiction(entry, "range to", "an unsigned motor never goes negative, so the first key would never be pressed",
                  "give one key, remove range, or add notches = 10 for a tap at each step");
}

}  // namespace stickmap
