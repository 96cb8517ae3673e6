#include "editor/model/form_order.h"

#include "core/text.h"
#include "editor/model/names.h"

namespace stickmap::editor {
namespace {

using WordTable = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::optional<std::string_view> look_up(WordTable table, std::string_view name) {
  for (const auto& [key, text] : table)
    if (key == name) return text;
  return std::nullopt;
}

std::string_view common_for_a_stick(const Sheet& sheet, bool is_dpad) {
  const Json to = sheet.get(*field_of(sheet.form(), "to")).value;
  if (!sheet.get(*field_of(sheet.form(), "menu")).value.is_null()) return "to menu pick label";
  const std::string target = to.is_string() ? fold_name(to.get<std::string>()) : "";
  if (to.is_null() || target == "none") return "to";
  if (sheet.form() == FormOf::touch) {
    return look_up({{"mouse", "to swipe glide label"},
                    {"mouse.wheel", "to swipe_notches glide label"},
                    {"mouse.area", "to area label"}},
                   target)
        .value_or("to needs_click deadzone label");
  }
  if (is_dpad) return target == "mouse" ? "to speed ease label" : "to opposites label";
  const std::string_view analog = "to deadzone outer anti_deadzone curve invert label";
  return look_up({{"mouse", "to speed deadzone curve invert label"},
                  {"mouse.wheel", "to scroll_rate deadzone invert label"},
                  {"mouse.flick", "to flick_time flick_snap label"},
                  {"mouse.ring", "to radius center deadzone assist label"},
                  {"pad.left_stick", analog},
                  {"pad.right_stick", analog}},
                 target)
      .value_or("to deadzone directions diagonal_width outer_ring label");
}

std::string_view common_names(const Sheet& sheet, const std::string& control) {
  switch (sheet.form()) {
    case FormOf::profile:
      return "description match extends keyboard focus unbound virtual_pad";
    case FormOf::action:
      return "to label toggle turbo";
    case FormOf::button:
      if (control == "left_trigger" || control == "right_trigger")
        return "to label threshold full_pull turbo toggle layer";
      return "to label turbo toggle tap hold double_tap layer";
    case FormOf::directions:
      return "up down left right";
    case FormOf::stick:
    case FormOf::touch:
      return common_for_a_stick(sheet, control == "dpad");
    case FormOf::gyro:
      return "to sensitivity space while unless invert label";
    case FormOf::motor:
      return "from to range deadzone curve label";
    case FormOf::shake:
      return "to level";
    case FormOf::match_rule:
      return "program args";
    case FormOf::macro_step:
      return "text pointer";
  }
  return {};
}

}  // namespace

std::vector<std::string_view> common_settings(const Sheet& sheet, const KeyPath& control) {
  return words(common_names(sheet, control.empty() ? "" : control.front()));
}

std::string caption_of(const Field& field) {
  const auto plainer = look_up({{"to", "Does"},
                                {"from", "Reads"},
                                {"match", "Games"},
                                {"args", "Arguments"},
                                {"focus", "Only in front"},
                                {"text", "Types"},
                                {"layer", "Layer while held"},
                                {"outer", "Full tilt at"},
                                {"while", "Only while"},
                                {"unless", "Not while"},
                                {"unbound", "Unbound controls"}},
                               field.name);
  return plainer ? std::string(*plainer) : in_words(field.name);
}

}  // namespace stickmap::editor
