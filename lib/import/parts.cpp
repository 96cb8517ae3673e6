#include "import/parts.h"

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

void add_full_pull(ButtonBinding& binding, const ButtonBinding& full, Report& report) {
  Action pulled = full.press;
  if (full.tap && !join_action(pulled, *full.tap)) report.lose("the full pull's " + summary_of(*full.tap));
  const bool adds_nothing = only_holds({.press = pulled}) && only_holds({.press = binding.press}) &&
                            outputs_of(binding.press).contains(outputs_of(pulled));
  if (acts(pulled) && !adds_nothing) binding.full_pull = Shared(pulled);
  for (const Shared<Action>& timed : {full.hold, full.double_tap})
    if (timed && acts(*timed)) report.lose("the full pull's long or double press of " + summary_of(*timed));
  if (!full.on_release) return;
  report.differs("what a full pull does on release comes after a light pull too");
  if (!join_gesture(binding.on_release, *full.on_release))
    report.lose("the full pull's release of " + summary_of(*full.on_release));
}

}  // namespace

double hundredths(double value) { return std::round(value * 100) / 100; }

Duration in_milliseconds(double count) { return std::chrono::milliseconds(std::llround(count)); }

Invert inverted(bool x, bool y) {
  if (x) return y ? Invert::xy : Invert::x;
  return y ? Invert::y : Invert::none;
}

std::optional<std::string_view> look_up(std::string_view table, std::string_view name) {
  const std::string key = " " + std::string(name) + "=";
  const std::size_t found = table.find(key);
  if (found == std::string_view::npos || name.find(' ') != std::string_view::npos) return std::nullopt;
  table.remove_prefix(found + key.size());
  return table.substr(0, table.find(' '));
}

bool is_one_of(std::string_view list, std::string_view word) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool sends(const Action& action) {
  return (action.to && action.to->any()) || action.cycle || action.steps() != nullptr || action.pointer;
}

bool only_holds(const ButtonBinding& binding) {
  return binding == ButtonBinding{.press = {.to = binding.press.to, .label = binding.press.label}};
}

std::string summary_of(const Action& action) {
  if (outputs_of(action).any()) return name_of(outputs_of(action));
  return action.pointer ? "a move of the pointer" : "a change of layer";
}

bool join_action(Action& into, const Action& more) {
  const auto can_latch = [](const Action& action) { return sends(action) || !action.layer.empty(); };
  const auto is_sequence = [](const Action& action) { return action.cycle || action.steps() != nullptr; };
  if (can_latch(into) && can_latch(more) && into.toggle != more.toggle) return false;
  if (sends(into) && sends(more) && (into.turbo != more.turbo || is_sequence(into) || is_sequence(more))) return false;
  if (!into.layer.empty() && !more.layer.empty() && into.layer != more.layer) return false;

  if (can_latch(more)) into.toggle = more.toggle;
  if (sends(more)) into.turbo = more.turbo;
  if (is_sequence(more)) {
    into.to.reset();
    into.cycle = more.cycle;
    into.macro = more.macro;
    into.text = more.text;
  } else if (more.to && !is_sequence(into)) {
    into.to = into.to.value_or(Outputs{}) | *more.to;
  }
  if (more.pointer) into.pointer = more.pointer;
  if (!more.layer.empty()) into.layer = more.layer;
  if (!more.switch_layer.empty() || !more.toggle_layer.empty()) {
    into.switch_layer = more.switch_layer;
    into.toggle_layer = more.toggle_layer;
  }
  into.unlatch = into.unlatch || more.unlatch;
  if (into.label.empty()) into.label = more.label;
  return true;
}

bool join_gesture(Shared<Action>& into, const Action& more) {
  Action joined = into.copy();
  if (!join_action(joined, more)) return false;
  into = Shared(std::move(joined));
  return true;
}

bool hold_layer(ButtonBinding& binding, const Action& layer) {
  if (join_action(binding.press, layer)) return true;
  // The press toggles, and would take the layer with it. The shortest hold is as good as a second press.
  if (binding.tap || binding.hold || binding.double_tap) return false;
  binding.hold = Shared(layer);
  binding.hold_time = 10ms;
  return true;
}

void change_actions(Bindings& bindings, const std::function<void(Action&)>& change) {
  for (auto& [buttons, shared] : bindings.buttons) {
    ButtonBinding binding = *shared;
    change(binding.press);
    for (const auto gesture : kGestureActions) {
      if (!(binding.*gesture)) continue;
      Action action = *(binding.*gesture);
      change(action);
      binding.*gesture = Shared(std::move(action));
    }
    shared = Shared(std::move(binding));
  }
  const auto change_menu = [&]<typename Binding>(Shared<Binding>& shared) {
    if (!shared || !shared->menu) return;
    Binding binding = *shared;
    std::vector<Action> entries = *binding.menu;
    std::ranges::for_each(entries, change);
    binding.menu = Shared(std::move(entries));
    shared = Shared(std::move(binding));
  };
  std::ranges::for_each(bindings.sticks, change_menu);
  std::ranges::for_each(bindings.surfaces, change_menu);
}

void bind_trigger(Bindings& bindings, Button trigger, const TriggerStages& stages, Report& report) {
  const auto& [soft, full, analog] = stages;
  ButtonBinding binding = soft;
  // Alone, a full pull can have gestures too.
  if (soft == ButtonBinding{} && full != ButtonBinding{.press = full.press} && !analog) {
    binding = full;
    binding.threshold = kFullPull;
  } else {
    add_full_pull(binding, full, report);
  }
  constexpr Outputs kPadTriggers = on_the_pad(kTriggerButtons);
  if (!analog && outputs_of(binding.press).meets(kPadTriggers))
    report.differs("a trigger that presses the virtual pad's trigger passes its depth on, and not just a full pull");
  if (analog) {
    const Action depth = holding({pad_button(*analog)});
    if (binding.full_pull && *binding.full_pull == depth) binding.full_pull = {};
    if (binding.tap || !join_action(binding.press, depth))
      bindings.motors[name_of(trigger)] = Shared(Motor{
          .from = {{trigger_axis(trigger)}}, .to = {.output = MotorOutput::pad_axis, .axis = trigger_axis(*analog)}});
  }
  if (binding != ButtonBinding{.threshold = binding.threshold, .rapid = binding.rapid})
    bindings.buttons[{trigger}] = Shared(std::move(binding));
}

void bind_directions(Bindings& bindings, Stick stick, StickBinding tuning, const FourBindings& four) {
  if (std::ranges::all_of(four, only_holds)) {
    DirectionOutputs& keys = tuning.to.directions;
    keys.up = outputs_of(four[0].press);
    keys.down = outputs_of(four[1].press);
    keys.left = outputs_of(four[2].press);
    keys.right = outputs_of(four[3].press);
    tuning.to.output = keys.all().any() ? StickOutput::directions : StickOutput::none;
    if ((keys.all() | tuning.inner_ring | tuning.outer_ring).any()) bindings.sticks[index_of(stick)] = Shared(tuning);
    return;
  }
  for (std::size_t i = 0; i < four.size(); ++i)
    if (four[i] != ButtonBinding{}) bindings.buttons[{after(up_button(stick), i)}] = Shared(four[i]);
  tuning.to = {StickOutput::none};
  if (stick != Stick::dpad) bindings.sticks[index_of(stick)] = Shared(tuning);
}

Outputs held_outputs(const ButtonBinding& binding, Report& report) {
  if (only_holds(binding)) return outputs_of(binding.press);
  report.lose("this control can hold keys, but not toggle, repeat, time them or change layer");
  for (const Action& action : {binding.press, binding.tap.copy(), binding.hold.copy()})
    if (action.to && action.to->any()) return *action.to;
  return {};
}

DirectionOutputs held_directions(const FourBindings& four, Report& report) {
  return {held_outputs(four[0], report), held_outputs(four[1], report), held_outputs(four[2], report),
          held_outputs(four[3], report)};
}

Motor switch_motor(MotorSource source, const Outputs& negative, const Outputs& positive, double deadzone) {
  return {.from = {source},
          .to = {MotorOutput::keys, negative, positive},
          .deadzone = deadzone,
          .drive = {.curve = {.points = {{0.1, 1}}}, .steps = 1}};
}

void lean_to_keys(Bindings& bindings, const DirectionOutputs& keys, double deadzone) {
  if ((keys.left | keys.right).any())
    bindings.motors["lean_keys_x"] = Shared(switch_motor({Tilt::x}, keys.left, keys.right, deadzone));
  if ((keys.up | keys.down).any())
    bindings.motors["lean_keys_y"] = Shared(switch_motor({Tilt::y}, keys.up, keys.down, deadzone));
}

void lean_to_stick(Bindings& bindings, Stick stick, Motor shape, Vec2 factors) {
  const auto add = [&](const char* name, MotorSource source, Axis axis) {
    shape.from = {source};
    shape.to = {.output = MotorOutput::pad_axis, .axis = axis};
    if (source.factor != 0) bindings.motors[name] = Shared(shape);
  };
  add("lean_x", {Tilt::x, hundredths(factors.x)}, x_axis(stick));
  add("lean_y", {Tilt::y, hundredths(-factors.y)}, y_axis(stick));
}

StickBinding in_place_of_circling(const Outputs& clockwise, const Outputs& back, Report& report) {
  const Outputs up{Output::wheel_up};
  const Outputs down{after(Output::wheel_up, 1)};
  if ((clockwise | back).none()) return {.to = {StickOutput::none}};
  if ((clockwise == down && back == up) || (clockwise == up && back == down)) {
    report.differs("a scroll wheel is worked by going up and down, and not by circling");
    return {.to = {StickOutput::wheel}};
  }
  report.differs("a scroll wheel's steps are a push to the right for clockwise, and to the left for the other way");
  return {.to = {StickOutput::directions, {.left = back, .right = clockwise}}};
}

}  // namespace stickmap
