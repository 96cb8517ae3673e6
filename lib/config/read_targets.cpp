#include <fmt/core.h>

#include <algorithm>

#include "config/contradictions.h"
#include "config/named_targets.h"
#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"

// Reads the names of controls and of what they drive.
namespace stickmap {
namespace {

constexpr Range kMacroWait{1, 600'000};

const auto* named_in(const auto& table, std::string_view name) {
  const auto* found = std::ranges::find(table, name, [](const auto& row) { return row.first; });
  return found != table.end() ? &found->second : nullptr;
}

std::string output_hint(std::string_view name) {
  if (named_in(kStickTargets, name) != nullptr)
    return "that is a target for left_stick, right_stick or dpad, or for a touchpad";
  if (name.empty()) return R"(join keys as in "ctrl+s"; the + key itself is "kpplus" or "shift+equal")";
  if (name.starts_with("pad."))
    if (const auto button = button_labelled(name.substr(4)))
      return fmt::format("buttons go by position: write \"pad.{}\"", name_of(*button));
  if (button_named(name)) return fmt::format("for the virtual pad's button, write \"pad.{}\"", name);
  return suggestion(
      name, output_names(),
      R"(keys are named as on a US keyboard, such as "z", "space" or "kp5"; `stickmap schema --markdown` lists them)");
}

bool is_wait(const Entry& step) {
  const std::string word = step.word().value_or("");
  return step.node->is_number() ||
         (word.size() > 1 && std::string_view("0123456789.").find(word.front()) != std::string_view::npos &&
          word.find('+') == std::string::npos);
}

bool add_source(const Entry& entry, const std::string& name, double factor, std::vector<MotorSource>& sources) {
  if (const auto axis = axis_named(name)) {
    sources.push_back({*axis, factor});
  } else if (const auto button = button_named(name)) {
    sources.push_back({*button, factor});
  } else if (const auto tilt = tilt_named(name)) {
    sources.push_back({*tilt, factor});
  } else if (name == "tilt" || name.starts_with("gyro")) {
    return entry.reject(fmt::format("{} is not an axis or a button", in_quotes(name)),
                        R"(for how the pad leans, write "tilt.x" or "tilt.y")");
  } else {
    auto candidates = motor_axis_names();
    std::ranges::copy(button_names(), std::back_inserter(candidates));
    return entry.reject(fmt::format("{} is not an axis or a button", in_quotes(name)),
                        stick_named(name) ? R"(name one axis, as in "left_stick.x")" : control_hint(name, candidates));
  }
  return true;
}

// `left_stick.x = 1` arrives as a table in a table.
bool add_sources(const Entry& table, const std::string& prefix, std::vector<MotorSource>& sources) {
  bool all = true;
  for (const Entry& entry : table.children()) {
    double factor = 0;
    all &= entry.node->is_table() && prefix.empty()
               ? add_sources(entry, entry.name + ".", sources)
               : read(entry, factor) && add_source(entry, prefix + entry.name, factor, sources);
  }
  return all;
}

bool read_sources(const Entry& entry, std::vector<MotorSource>& sources) {
  if (entry.node->is_table() && !entry.node->as_table()->empty()) return add_sources(entry, "", sources);
  const auto name = entry.word();
  return name ? add_source(entry, *name, 1, sources)
              : entry.expect("an axis, a button or a table of them",
                             "as in { right_trigger = 1.0, left_trigger = -1.0 }");
}

}  // namespace

Buttons parse_chord(std::string_view name, std::string& unknown) {
  Buttons chord;
  for (const std::string_view part : split(name, '+')) {
    const auto button = button_named(part);
    if (!button) {
      unknown = part;
      return {};
    }
    chord.set(*button);
  }
  return chord;
}

std::string control_hint(std::string_view unknown, const std::vector<std::string>& candidates) {
  if (const auto button = button_labelled(unknown))
    return fmt::format("buttons go by position, since labels differ between pads: write \"{}\"", name_of(*button));
  return suggestion(unknown, candidates, "`stickmap monitor` shows the name of each control as you press it");
}

bool read(const Entry& entry, Buttons& chord) {
  const std::string name = entry.word().value_or("");
  std::string unknown;
  chord = parse_chord(name, unknown);
  return chord.any() || name == "none" ||
         entry.reject(fmt::format("{} is not a button", in_quotes(unknown)), control_hint(unknown, button_names()));
}

bool read(const Entry& entry, Button& button) {
  Buttons buttons;
  if (!read(entry, buttons)) return false;
  buttons.for_each([&](Button one) { button = one; });
  return buttons.count() == 1 || entry.expect("one button", "leave it out to need none");
}

bool read(const Entry& entry, Outputs& outputs) {
  outputs = {};
  const auto text = entry.word();
  if (!text) {
    return entry.expect("a key or button in quotes",
                        entry.node->is_array()
                            ? R"(join keys that go down together as "ctrl+s"; for one after another, use macro)"
                            : R"(as in "z", "1" or "mouse.left")");
  }
  if (*text == "none") return true;
  for (const std::string_view name : split(*text, '+')) {
    const auto output = output_named(name);
    if (!output) return entry.reject(fmt::format("{} is not a key or button", in_quotes(name)), output_hint(name));
    if (kKeyOutputs.has(*output) && !allowed_keys().has(*output))
      return entry.reject(fmt::format("{} cannot be sent", in_quotes(name)),
                          "the virtual keyboard has no SysRq, power, sleep or radio keys");
    outputs.set(*output);
  }
  if (system_shortcut_keys(outputs).any())
    return entry.reject(fmt::format("{} is never sent", in_quotes(*text)),
                        "Ctrl+Alt+Del and Ctrl+Alt+Fn belong to the system; pick other keys in the game");
  return outputs.count() <= kMaxKeysAtOnce ||
         entry.expect(fmt::format("at most {} keys at once", kMaxKeysAtOnce), "use a macro for more");
}

bool read(const Entry& entry, Shared<std::vector<Outputs>>& cycle) {
  std::vector<Outputs> turns(entry.element_count());
  for (std::size_t i = 0; i < turns.size(); ++i) read(entry.element(i), turns[i]);
  if (turns.empty()) return entry.expect("a list of targets", R"(as in ["1", "2", "3"])");
  cycle = Shared(std::move(turns));
  return true;
}

bool read(const Entry& entry, Shared<std::vector<MacroStep>>& macro) {
  if (!entry.node->is_array() || entry.node->as_array()->empty())
    return entry.expect("a list of targets and times", R"(as in ["down", "30ms", "down+right"])");
  if (entry.node->as_array()->size() > kMaxMacroSteps)
    return entry.reject(fmt::format("{} has more steps than the limit of {}", entry.path, kMaxMacroSteps),
                        "split it over two buttons");
  std::vector<MacroStep> steps;
  bool has_length = true;
  for (Entry element : entry.elements()) {
    const bool wait = is_wait(element);
    // A time with no target before it is a pause with nothing held.
    if (!wait || has_length) steps.emplace_back();
    element.range = kMacroWait;
    if (wait) {
      read(element, steps.back().length);
    } else {
      read(element, steps.back().outputs);
    }
    has_length = wait;
  }
  steps.shrink_to_fit();
  macro = Shared(std::move(steps));
  return true;
}

bool read(const Entry& entry, Shared<Action>& action) {
  Action value = names_a_target(entry) ? Action{} : action.copy();
  const bool readable = read_binding(entry, value, value.to);
  if (readable) check_action(entry, value, true);
  action = Shared(std::move(value));
  return readable;
}

bool read(const Entry& entry, StickTarget& target) {
  if (entry.node->is_table()) {
    target = {StickOutput::directions};
    return read_settings(entry, target.directions);
  }
  const std::string name = entry.word().value_or("");
  const StickTarget* named = named_in(kStickTargets, name);
  target = named != nullptr ? *named : StickTarget{StickOutput::none};
  const auto all = names_in(kStickTargets);
  return named != nullptr ||
         entry.expect("a stick target",
                      suggestion(name, all,
                                 fmt::format(R"(use {}, or {{ up = "i", down = "k", left = "j", right = "l" }})",
                                             join(all, ", "))));
}

bool read(const Entry& entry, SharedList<MotorSource>& sources) {
  std::vector<MotorSource> list;
  const bool readable = read_sources(entry, list);
  sources = SharedList(std::move(list));
  return readable;
}

bool read(const Entry& entry, MotorTarget& target) {
  target = {MotorOutput::keys};
  if (entry.node->is_array()) {
    const auto pair = entry.elements();
    if (pair.size() != 2) return entry.expect("one target or a pair", R"(as in ["a", "d"]: the negative side first)");
    const bool negative = read(pair[0], target.negative);
    return read(pair[1], target.positive) && negative;
  }
  const std::string name = entry.word().value_or("");
  if (const MotorOutput* output = named_in(kMotorTargets, name)) {
    target.output = *output;
  } else if (const auto axis = name.starts_with("pad.") ? axis_named(name.substr(4)) : std::nullopt;
             axis && *axis < Axis::first_numbered) {
    target = {.output = MotorOutput::pad_axis, .axis = *axis};
  } else if (name.starts_with("rumble") || named_in(kStickTargets, name) != nullptr) {
    return entry.expect(
        "one axis",
        R"(such as "pad.left_stick.x", "mouse.x", "rumble.strong" or "rumble.weak", or keys as in ["a", "d"])");
  } else {
    return read(entry, target.positive);
  }
  return true;
}

}  // namespace stickmap
