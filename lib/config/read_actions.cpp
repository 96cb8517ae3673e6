#include <fmt/core.h>

#include <algorithm>

#include "config/contradictions.h"
#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"

// Reads what a button can do besides holding one target.
namespace stickmap {
namespace {

constexpr Range kMacroWait{1, 600'000};

bool is_wait(const Entry& step) {
  const std::string word = step.word().value_or("");
  return step.node->is_number() ||
         (word.size() > 1 && std::string_view("0123456789.").find(word.front()) != std::string_view::npos &&
          word.find('+') == std::string::npos);
}

void read_step(const Entry& entry, MacroStep& step) {
  if (!entry.node->is_table()) {
    read(entry, step.outputs);
    return;
  }
  read_settings(entry, step);
  if (entry.has_child("pointer") == entry.has_child("text"))
    entry.reject(fmt::format("a table in {} must have either pointer or text", entry.path),
                 R"(as in [{ pointer = [0.5, 0.9] }, "mouse.left", { text = "Billy" }])");
}

bool reject_character(const Entry& entry, std::string_view character) {
  const KeyboardLayout& keyboard = *entry.reading->keyboard;
  const bool is_visible = printable(character) == character;
  return entry.reject(fmt::format("the keyboard layout {} cannot type {}", in_quotes(keyboard.name()),
                                  is_visible ? in_quotes(character) : "a control character"),
                      keyboard.is_named() ? "leave it out of the text"
                                          : R"(name your layout at the top of the profile, as in keyboard = "fr")");
}

}  // namespace

bool read(const Entry& entry, Shared<std::vector<Outputs>>& cycle) {
  std::vector<Outputs> turns(entry.element_count());
  for (std::size_t i = 0; i < turns.size(); ++i) read(entry.element(i), turns[i]);
  if (turns.empty()) return entry.expect("a list of targets", R"(as in ["1", "2", "3"])");
  cycle = Shared(std::move(turns));
  return true;
}

bool read(const Entry& entry, Shared<Macro>& macro) {
  if (entry.element_count() == 0)
    return entry.expect("a list of targets and times", R"(as in ["down", "30ms", "down+right"])");
  if (entry.element_count() > kMaxMacroSteps)
    return entry.reject(fmt::format("{} has more steps than the limit of {}", entry.path, kMaxMacroSteps),
                        "split it over two buttons");
  Macro steps;
  bool has_length = true;
  for (Entry element : entry.elements()) {
    const bool wait = is_wait(element);
    // A time with no target before it is a pause with nothing held.
    if (!wait || has_length) steps.emplace_back();
    element.range = kMacroWait;
    if (wait) {
      read(element, steps.back().length);
    } else {
      read_step(element, steps.back());
    }
    has_length = wait;
  }
  steps.shrink_to_fit();
  macro = Shared(std::move(steps));
  return true;
}

bool read(const Entry& entry, Shared<Text>& result) try {
  if (!entry.node->is_string() || entry.node->as_string()->get().empty())
    return entry.expect("some text in quotes", R"(as in text = "Billy")");
  Text text{entry.node->as_string()->get()};
  const auto each = characters(text.characters);
  if (each.size() > kMaxTextLength)
    return entry.reject(fmt::format("{} is longer than the limit of {} characters", entry.path, kMaxTextLength),
                        "split it over two buttons");
  if (!entry.reading->keyboard) return false;
  for (const std::string_view character : each) {
    const std::vector<Keystroke> strokes = entry.reading->keyboard->keystrokes_for(character);
    if (strokes.empty()) return reject_character(entry, character);
    text.strokes.insert(text.strokes.end(), strokes.begin(), strokes.end());
  }
  result = Shared(std::move(text));
  return true;
} catch (const Failure& failure) {
  return entry.reject(failure.what());
}

bool read(const Entry& entry, TextMacro& text) {
  MacroStep step;
  const bool readable = read(entry, step.text);
  text.steps = Shared(Macro{step});
  return readable;
}

bool read(const Entry& entry, Label& label) {
  std::string text;
  if (!read(entry, text)) return false;
  if (characters(text).size() > kMaxLabelLength)
    return entry.reject(fmt::format("{} is longer than the limit of {} characters", entry.path, kMaxLabelLength),
                        "a label is a short name; put the rest in a # comment");
  label = {text.empty() ? Shared<std::string>{} : Shared(std::move(text))};
  return true;
}

bool read(const Entry& entry, Shared<Action>& action) {
  Action value = names_a_target(entry) ? Action{} : action.copy();
  const bool readable = read_binding(entry, value, value.to);
  if (readable) check_action(entry, value, true);
  action = Shared(std::move(value));
  return readable;
}

bool read(const Entry& entry, ActionList& list) {
  const bool fits = entry.element_count() >= 2 && entry.element_count() <= kMaxMenuEntries;
  std::vector<Action> actions(fits ? entry.element_count() : 2);
  for (std::size_t i = 0; fits && i < actions.size(); ++i) {
    const Entry element = entry.element(i);
    if (read_binding(element, actions[i], actions[i].to)) check_listed_action(element, actions[i]);
  }
  list = Shared(std::move(actions));
  return fits || entry.expect(fmt::format("a list of 2 to {} actions", kMaxMenuEntries),
                              R"(as in ["1", "2", { to = "3", label = "Shotgun" }])");
}

}  // namespace stickmap
