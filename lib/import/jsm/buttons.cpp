#include "import/jsm/buttons.h"

#include <algorithm>

#include "core/text.h"
#include "import/jsm/mapping.h"
#include "import/parts.h"

namespace stickmap::jsm {
namespace {

// The keys of one event, by what becomes of them.
struct EventKeys {
  Outputs held;
  Outputs toggled;
  // Each with the held keys and the modifiers that come before it.
  Macro instants;
  std::vector<std::string> commands;
  std::string gyro;
  bool toggles_gyro = false;
};

EventKeys keys_at(Key::Event event, const std::vector<Key>& keys, Report& report) {
  EventKeys sorted;
  Outputs modifiers;
  for (const Key& key : keys) {
    if (key.event != event || key.kind == Key::Kind::nothing) continue;
    if (key.manner == Key::Manner::let_go) {
      report.lose("letting go of " + in_quotes(key.name) + "; only its own button can do that");
    } else if (key.kind == Key::Kind::command) {
      sorted.commands.push_back(key.name);
    } else if (key.kind == Key::Kind::gyro && sorted.gyro.empty()) {
      sorted.gyro = key.name;
      sorted.toggles_gyro = key.manner == Key::Manner::toggle;
    } else if (key.kind != Key::Kind::output) {
      report.lose(in_quotes(key.name) + ", which stickmap does not have");
    } else if (key.manner == Key::Manner::toggle) {
      sorted.toggled.set(key.output);
      report.differs("a toggled key is let go only by the gesture that latched it");
    } else if (key.manner == Key::Manner::plain || event == Key::Event::turbo) {
      sorted.held.set(key.output);
    } else {
      if (!sorted.instants.empty() && kModifierKeys.contains(sorted.instants.back().outputs))
        sorted.instants.pop_back();
      sorted.instants.push_back({sorted.held | modifiers | Outputs{key.output}});
      modifiers |= kModifierKeys & Outputs{key.output};
    }
  }
  return sorted;
}

// Takes the held keys out of `keys` if it has a place for them.
Action sent_by(EventKeys& keys, Report& report) {
  Action action;
  if (keys.instants.size() > 1) report.differs("instant keys of one event are typed one after another");
  if (order_shows(keys.held)) report.differs(std::string(kKeysAtOnce));
  if (!keys.instants.empty()) {
    action.macro = Shared(keys.instants);
  } else if (keys.held.any()) {
    action.to = std::exchange(keys.held, {});
  }
  if (keys.toggled.any() && !join_action(action, {.to = keys.toggled, .toggle = true}))
    report.lose("toggling " + name_of(keys.toggled) + " beside keys that do not toggle");
  return action;
}

// Where one action must serve for instant and held keys alike.
Macro then_tapping(Macro steps, const Outputs& held, Report& report) {
  report.differs("keys that were held beside instant ones are tapped with them");
  if (!steps.back().outputs.contains(held)) steps.push_back({held});
  return steps;
}

// As in Alt with an instant Tab. The shortest hold keeps them down after the macro.
void hold_beside_instants(ButtonBinding& binding, const Outputs& held, Report& report) {
  if (binding.hold) {
    binding.press.macro = Shared(then_tapping(*binding.press.macro, held, report));
    return;
  }
  binding.hold = Shared(holding(held));
  binding.hold_time = 10ms;
}

}  // namespace

ButtonBindings ButtonMaker::singles() {
  const auto shifts_others = [&](const std::string& input) {
    const auto found = config_.chorded.find(input);
    return found != config_.chorded.end() && found->second.size() > found->second.count(input);
  };
  Lines inputs;
  for (const auto& [name, line] : lines_)
    if (is_input(name)) inputs.emplace(name, line);
  for (const auto& [name, lines] : config_.chorded)
    if (!lines.empty()) inputs.emplace(name, Line{"none", lines.begin()->second.place});

  ButtonBindings buttons;
  for (const auto& [name, line] : inputs) {
    ButtonBinding binding = binding_of(line, shifts_others(name) ? name : "");
    if (const auto chorded = config_.chorded.find(name); chorded != config_.chorded.end())
      if (chorded->second.contains(name)) add_double_press(binding, chorded->second.at(name));
    if (binding != ButtonBinding{}) buttons[name] = binding;
  }
  return buttons;
}

ButtonBinding ButtonMaker::binding_of(const Line& line, const std::string& chord) {
  using enum Key::Event;
  report_.at(line.place);
  const std::vector<Key> keys = parse_mapping(line.value);
  ButtonBinding binding;
  // Later events act on what the press has left.
  std::string after_press;
  const auto action_at = [&](Key::Event event, EventKeys& sorted) {
    Action action = sent_by(sorted, report_);
    if (event == turbo && sends(action)) action.turbo = {1000 / std::max(1.0, number_in(lines_, "turbo_period", 80))};
    const std::string next = sorted.commands.empty() ? "" : layers_.switched(after_press, sorted.commands);
    if (!next.empty()) action.switch_layer = layer_named(next);
    if (event == press) after_press = next;
    return action;
  };
  const auto layer_for = [&](const EventKeys& sorted, const std::string& shifting) {
    if (sorted.gyro.empty() && shifting.empty()) return Action{};
    return Action{.layer = layer_named(layers_.held({shifting, sorted.gyro})), .toggle = sorted.toggles_gyro};
  };

  EventKeys pressed = keys_at(press, keys, report_);
  binding.press = action_at(press, pressed);
  for (const auto& [event, gesture] : {std::pair{tap, &ButtonBinding::tap},
                                       {hold, &ButtonBinding::hold},
                                       {turbo, &ButtonBinding::hold},
                                       {release, &ButtonBinding::on_release}}) {
    EventKeys sorted = keys_at(event, keys, report_);
    Action action = action_at(event, sorted);
    if (sorted.held.any()) action.macro = Shared(then_tapping(*action.macro, sorted.held, report_));
    const bool lasts = event == hold || sorted.toggles_gyro;
    if (!sorted.gyro.empty() && !(lasts && join_action(action, layer_for(sorted, ""))))
      report_.lose(in_quotes(sorted.gyro) + " on this gesture");
    if (acts(action) && !join_gesture(binding.*gesture, action))
      report_.lose("turbo on " + summary_of(action) + " beside a hold");
  }
  // JoyShockMapper has no tap after a long press.
  if (binding.tap && !binding.hold) binding.hold = Shared(holding({}));
  if (binding.hold) binding.hold_time = in_milliseconds(number_in(lines_, "hold_press_time", 150));
  if (pressed.held.any()) hold_beside_instants(binding, pressed.held, report_);

  if (pressed.toggles_gyro && !chord.empty()) {
    report_.lose("toggling " + in_quotes(std::exchange(pressed.gyro, {})) + " with a button that shifts others");
    pressed.toggles_gyro = false;
  }
  const Action layer = layer_for(pressed, chord);
  if (acts(layer) && !hold_layer(binding, layer)) report_.lose("its chords or gyro action, beside a toggle");
  return binding;
}

void ButtonMaker::add_double_press(ButtonBinding& binding, const Line& line) {
  const ButtonBinding second = binding_of(line);
  for (const Action& action : {second.press, second.tap.copy(), second.hold.copy(), second.on_release.copy()}) {
    if (!acts(action) || (binding.double_tap && *binding.double_tap == action)) continue;
    if (binding.double_tap) {
      report_.lose("a double press has one gesture, so " + summary_of(action) + " is left out");
    } else {
      binding.double_tap = Shared(action);
    }
  }
  if (!binding.double_tap) return;
  report_.differs("a double press counts from the first release, waits as long as a hold does, and acts at once");
  if (sends(binding.press)) report_.differs("what a button presses at once, it presses at a double press too");
  if (binding.hold_time == 10ms)
    report_.lose("the double press, on a button that holds keys beside instant or toggled ones");
  if (!binding.hold) binding.hold_time = in_milliseconds(number_in(lines_, "dbl_press_window", 150));
}

}  // namespace stickmap::jsm
