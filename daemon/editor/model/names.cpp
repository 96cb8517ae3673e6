#include "editor/model/names.h"

#include <algorithm>
#include <map>

#include "config/describe.h"
#include "core/text.h"

namespace stickmap::editor {
namespace {

std::string one_target_in_words(const std::string& name) {
  static const std::map<std::string_view, std::string_view> kTitles{
      {"none", "Nothing"},
      {"up", "Up arrow"},
      {"down", "Down arrow"},
      {"left", "Left arrow"},
      {"right", "Right arrow"},
      {"rightctrl", "Right Ctrl"},
      {"rightshift", "Right Shift"},
      {"rightalt", "Right Alt"},
      {"rightmeta", "Right Super"},
      {"pageup", "Page Up"},
      {"pagedown", "Page Down"},
      {"capslock", "Caps Lock"},
      {"leftbrace", "["},
      {"rightbrace", "]"},
      {"mouse.left", "Left click"},
      {"mouse.right", "Right click"},
      {"mouse.middle", "Middle click"},
      {"mouse.wheel_up", "Wheel up"},
      {"mouse.wheel_down", "Wheel down"},
      {"mouse.wheel_left", "Wheel left"},
      {"mouse.wheel_right", "Wheel right"},
      {"screen.keyboard", "On-screen keyboard"},
      {"screen.help", "On-screen help"},
      {"screen.profiles", "On-screen profiles"},
      {"arrows", "Arrow keys"},
      {"wasd", "W A S D"},
      {"numpad", "Number pad"},
      {"mouse.wheel", "Mouse wheel"},
      {"mouse.flick", "Flick the camera"},
      {"mouse.ring", "Aim on a ring"},
      {"mouse.area", "Point at the screen"},
      {"pad.dpad", "Pad d-pad"},
  };
  if (const auto title = kTitles.find(name); title != kTitles.end()) return std::string(title->second);
  if (name.starts_with("key_")) return one_target_in_words(name.substr(4));
  if (name.starts_with("kp") && name.size() > 2) return "Keypad " + name.substr(2);
  return name.size() == 1 && std::isalpha(name.front()) == 0 ? name : in_words(name);
}

std::string table_in_words(const Json& table) {
  if (table.contains("program"))
    return table.value("program", Json()).is_string() && !table.contains("args")
               ? table["program"].get<std::string>()
               : write_toml_value(table["program"]) + " with " + write_toml_value(table.value("args", Json("")));
  std::vector<std::string> parts;
  for (const auto& [name, value] : table.items()) {
    const bool is_users_text = name == "label" || name == "text" || name.ends_with("layer");
    if (name == "to") {
      parts.push_back(value_in_words(value));
    } else if (value == true) {
      parts.push_back(lower(in_words(name)));
    } else {
      const std::string said = is_users_text ? write_toml_value(value) : value_in_words(value);
      parts.push_back(name == "label" ? said : lower(in_words(name)) + " " + said);
    }
  }
  return join(parts, ", ");
}

}  // namespace

std::string with_capital(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  return text;
}

std::string in_words(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '_', ' ');
  std::ranges::replace(text, '.', ' ');
  if (const auto at = text.find("dpad"); at != std::string::npos) text.insert(at + 1, "-");
  for (const std::string_view numbered : {"button", "axis", "paddle"})
    if (text.starts_with(numbered) && parse_number<int>(text.substr(numbered.size())))
      text.insert(numbered.size(), " ");
  return with_capital(text);
}

std::string title_of(const KeyPath& control) {
  if (control.size() > 1) return "Motor: " + control.back();
  std::vector<std::string> members;
  for (const std::string_view name : split(control.front(), '+')) members.push_back(in_words(name));
  return join(members, " + ");
}

std::string_view prints_on(std::string_view control) {
  static const std::map<std::string_view, std::string_view> kPrints{
      {"south", "A on Xbox, ✕ on PlayStation, B on Nintendo"},
      {"east", "B on Xbox, ○ on PlayStation, A on Nintendo"},
      {"west", "X on Xbox, □ on PlayStation, Y on Nintendo"},
      {"north", "Y on Xbox, △ on PlayStation, X on Nintendo"},
      {"left_bumper", "LB, L1 or L"},
      {"right_bumper", "RB, R1 or R"},
      {"left_trigger", "LT, L2 or ZL"},
      {"right_trigger", "RT, R2 or ZR"},
      {"select", "Back, View, Share or Minus"},
      {"start", "Menu, Options or Plus"},
      {"guide", "The button with the maker's logo"}};
  const auto found = kPrints.find(control);
  return found != kPrints.end() ? found->second : "";
}

std::string target_in_words(std::string_view target) {
  std::string folded_target = fold_name(target);
  if (folded_target == "+") return folded_target;
  std::vector<std::string> names;
  for (const std::string_view name : split(folded_target, '+')) names.push_back(one_target_in_words(std::string(name)));
  return join(names, " + ");
}

std::string value_in_words(const Json& value) {
  constexpr std::size_t kMostElements = 8;
  if (value.is_null()) return {};
  if (value.is_object()) return table_in_words(value);
  if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    const bool is_a_quantity =
        text.size() > 1 && std::isdigit(text.front()) != 0 && text.find('+') == std::string::npos;
    return is_a_quantity ? text : target_in_words(text);
  }
  if (!value.is_array()) return write_toml_value(value);
  std::vector<std::string> elements;
  for (std::size_t i = 0; i < std::min(value.size(), kMostElements); ++i) elements.push_back(value_in_words(value[i]));
  return join(elements, ", ") + (value.size() > kMostElements ? "…" : "");
}

}  // namespace stickmap::editor
