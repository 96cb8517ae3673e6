#include <fmt/core.h>

#include <algorithm>

#include "config/named_targets.h"
#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"

// Reads the names of controls and of what they drive.
namespace stickmap {
namespace {

const auto* named_in(const auto& table, std::string_view name) {
  const auto* found = std::ranges::find(table, name, [](const auto& row) { return row.first; });
  return found != table.end() ? &found->second : nullptr;
}

std::string output_hint(const Entry& entry, std::string_view name) {
  if (named_in(kStickTargets, name) != nullptr)
    return "that is a target for left_stick, right_stick or dpad, or for a touchpad";
  if (name.empty()) return R"(join keys as in "ctrl+s"; beside another key, + itself is "kpplus" or "shift+equal")";
  if (name.starts_with("pad."))
    if (const auto button = button_labelled(name.substr(4)))
      return fmt::format("buttons go by position: write \"pad.{}\"", name_of(*button));
  if (button_named(name)) return fmt::format("for the virtual pad's button, write \"pad.{}\"", name);
  if (name.find_first_of(" ,") != std::string_view::npos)
    return fmt::format(R"(join keys as in "ctrl+s", list them in a macro, or type them with {{ text = {} }})",
                       in_quotes(entry.node->as_string()->get()));
  return suggestion(name, output_names(),
                    R"(a key is named as in "z", "space" or "kp5", and `stickmap schema --markdown` lists them; )"
                    R"(to type words, write { text = "..." })");
}

bool add_character(const Entry& entry, std::string_view character, Outputs& outputs) try {
  const KeyboardLayout* keyboard = entry.reading->keyboard.get();
  if (keyboard == nullptr) return false;
  if (const auto keystroke = keyboard->key_named(character)) {
    outputs |= keystroke->keys();
    return true;
  }
  std::string hint = R"(name a key by its place on a US keyboard, as in "KEY_Z")";
  if (!keyboard->is_named()) hint = R"(name your layout at the top of the profile, as in keyboard = "fr")";
  if (!keyboard->keystrokes_for(character).empty())
    hint = fmt::format("it takes two presses; to type it, write {{ text = {} }}", in_quotes(character));
  return entry.reject(
      fmt::format("the keyboard layout {} has no key for {}", in_quotes(keyboard->name()), in_quotes(character)), hint);
} catch (const Failure& failure) {
  return entry.reject(failure.what());
}

bool add_output(const Entry& entry, std::string_view name, Outputs& outputs) {
  const auto output = output_named(name);
  const KeyboardLayout* keyboard = entry.reading->keyboard.get();
  const bool is_us = keyboard != nullptr && !keyboard->is_named();
  if (characters(name).size() == 1 && !(output && is_us)) return add_character(entry, name, outputs);
  if (!output) return entry.reject(fmt::format("{} is not a key or button", in_quotes(name)), output_hint(entry, name));
  if (kKeyOutputs.has(*output) && !allowed_keys().has(*output))
    return entry.reject(fmt::format("{} cannot be sent", in_quotes(name)),
                        "the virtual keyboard has no SysRq, power, sleep or radio keys");
  outputs.set(*output);
  return true;
}

bool read_source(const Entry& entry, const std::string& name, double factor, std::vector<MotorSource>& sources) {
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
bool read_table_of_sources(const Entry& table, const std::string& prefix, std::vector<MotorSource>& sources) {
  bool all = true;
  for (const Entry& entry : table.children()) {
    double factor = 0;
    all &= entry.node->is_table() && prefix.empty()
               ? read_table_of_sources(entry, entry.name + ".", sources)
               : read(entry, factor) && read_source(entry, prefix + entry.name, factor, sources);
  }
  return all;
}

bool read_sources(const Entry& entry, std::vector<MotorSource>& sources) {
  if (entry.node->is_table() && !entry.node->as_table()->empty()) return read_table_of_sources(entry, "", sources);
  const auto name = entry.word();
  return name ? read_source(entry, *name, 1, sources)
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
  for (const std::string_view name : *text == "+" ? words(*text) : split(*text, '+'))
    if (!add_output(entry, name, outputs)) return false;
  if (system_shortcut_keys(outputs).any())
    return entry.reject(fmt::format("{} is never sent", in_quotes(*text)),
                        "Ctrl+Alt+Del and Ctrl+Alt+Fn belong to the system; pick other keys in the game");
  return outputs.count() <= kMaxKeysAtOnce ||
         entry.expect(fmt::format("at most {} keys at once", kMaxKeysAtOnce), "use a macro for more");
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
  if (entry.node->is_array() || name == "menu")
    return entry.expect("a stick target", R"(for a menu, write { menu = ["1", "2", "3"] })");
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
