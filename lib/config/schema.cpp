#include "config/schema.h"

#include <fmt/core.h>

#include "config/describe.h"
#include "config/named_targets.h"
#include "config/quantities.h"
#include "config/value_writer.h"
#include "core/limits.h"
#include "core/text.h"
#include "profile/settings.h"

namespace stickmap {
namespace {

// What a type of setting accepts: in words, and as a schema.
struct Accepts {
  std::string words;
  Json schema;
};

Json ref(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }
Json of_type(const char* type) { return {{"type", type}}; }
Json any_of(const std::vector<Json>& schemas) { return {{"anyOf", schemas}}; }
Json one_of_names(const std::vector<std::string>& names) { return {{"enum", names}}; }
Json list_of(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json table_of(const Json& item) { return {{"type", "object"}, {"additionalProperties", item}}; }
Json list_of(const Json& item, int count) {
  return {{"type", "array"}, {"items", item}, {"minItems", count}, {"maxItems", count}};
}

Json number_in(Range range) {
  return any_of({{{"type", "number"}, {"minimum", range.least}, {"maximum", range.most}},
                 {{"type", "string"}, {"pattern", "^ *-?[0-9.]+ *%? *$"}}});
}

Accepts quantity(const Spelling& spelling, Range range) {
  const std::string pattern = fmt::format("^ *-?[0-9.]+ *({}|{}) *$", spelling.units[0].text, spelling.units[1].text);
  return {fmt::format("{} to {}", write_quantity(range.least, spelling), write_quantity(range.most, spelling)),
          any_of({{{"type", "string"}, {"pattern", pattern}}, {{"const", 0}}})};
}

std::string span_words(Range range) { return write_number(range.least) + " to " + write_number(range.most); }

Accepts accepts(bool, Range) { return {"true, false", of_type("boolean")}; }
Accepts accepts(int, Range range) {
  return {span_words(range), {{"type", "integer"}, {"minimum", range.least}, {"maximum", range.most}}};
}
Accepts accepts(double, Range range) { return {span_words(range), number_in(range)}; }
Accepts accepts(const std::string&, Range) { return {"text", of_type("string")}; }
Accepts accepts(const std::vector<std::string>&, Range) {
  return {"list of text", any_of({list_of(of_type("string")), of_type("string")})};
}
Accepts accepts(Duration, Range range) { return quantity(kTimeSpelling, range); }
Accepts accepts(Sensitivity, Range range) {
  const Accepts pixels = quantity(spelling_of(Unit::pixels_per_degree), range);
  const Accepts ratio = quantity(kRatioSpelling, range);
  return {pixels.words + ", or " + ratio.words, any_of({pixels.schema, ratio.schema})};
}
Accepts accepts(Vec2, Range range) { return {"[x, y]", list_of(number_in(range), 2)}; }
Accepts accepts(Span, Range range) {
  return {"[light, full], or one number", any_of({list_of(number_in(range), 2), number_in(range)})};
}
Accepts accepts(Aspect, Range) { return {"\"width:height\"", of_type("string")}; }
Accepts accepts(Area, Range range) { return {"[left, top, width, height]", list_of(number_in(range), 4)}; }
Accepts accepts(const LayerName&, Range) { return {"layer name", of_type("string")}; }
Accepts accepts(Button, Range) { return {"button", any_of({one_of_names(button_names()), of_type("string")})}; }
Accepts accepts(const Outputs&, Range) { return {"button target", ref("target")}; }
Accepts accepts(const Shared<std::vector<Outputs>>&, Range) {
  return {"list of button targets", list_of(ref("target"))};
}
Accepts accepts(const Shared<Macro>&, Range) {
  return {"list of button targets, times, and tables of `pointer` or `text`",
          list_of(any_of({ref("target"), ref("macro_step")}))};
}
Accepts accepts(const Shared<Text>&, Range) {
  return {fmt::format("up to {} characters", kMaxTextLength),
          {{"type", "string"}, {"minLength", 1}, {"maxLength", kMaxTextLength}}};
}
Accepts accepts(const TextMacro&, Range range) { return accepts(Shared<Text>{}, range); }
Accepts accepts(const Label&, Range) {
  return {fmt::format("up to {} characters", kMaxLabelLength), {{"type", "string"}, {"maxLength", kMaxLabelLength}}};
}
Accepts accepts(const ActionList&, Range) {
  return {fmt::format("list of 2 to {} button targets, or tables of `to` to `label`", kMaxMenuEntries),
          {{"type", "array"}, {"items", ref("action")}, {"minItems", 2}, {"maxItems", kMaxMenuEntries}}};
}
Accepts accepts(const std::vector<MatchRule>&, Range) {
  return {"list of text or tables", any_of({list_of(ref("match")), ref("match")})};
}
Accepts accepts(const Shared<Action>&, Range) {
  return {"button target, or a table of `to` to `label`", ref("action")};
}
Accepts accepts(const StickTarget&, Range) {
  return {join(names_in(kStickTargets), ", ") + ", or a table of directions", ref("stick_target")};
}

Accepts accepts(const Curve&, Range range) {
  return {span_words(range) + ", or points", any_of({number_in(range), list_of(list_of(number_in({0, 1}), 2))})};
}

Accepts accepts(const SharedList<MotorSource>&, Range range) {
  return {"axis, button, or table", any_of({one_of_names(motor_axis_names()), of_type("string"),
                                            table_of(any_of({number_in(range), of_type("object")}))})};
}

Accepts accepts(const MotorTarget&, Range) {
  return {"button target, [negative, positive], pad.AXIS, " + join(names_in(kMotorTargets), ", "),
          any_of({one_of_names(names_in(kMotorTargets)), ref("target"), list_of(ref("target"), 2)})};
}

template <Unit Kind>
Accepts accepts(Quantity<Kind>, Range range) {
  return quantity(spelling_of(Kind), range);
}

template <typename Enum>
requires requires(Enum value) { choices(value); }
Accepts accepts(Enum value, Range) {
  const auto names = choices(value);
  Json values = Json::array();
  for (const std::string_view name : names) {
    if (const auto number = parse_number<int>(name)) values.push_back(*number);
    values.push_back(name);
  }
  return {join({names.begin(), names.end()}, ", "), {{"enum", values}}};
}

template <typename Value>
Accepts accepts(const PerAxis<Value>&, Range range) {
  const Accepts one = accepts(Value{}, range);
  return {one.words + "; or [x, y]", any_of({one.schema, list_of(one.schema, 2)})};
}

template <typename Value>
Accepts accepts(const std::optional<Value>&, Range range) {
  return accepts(Value{}, range);
}

struct Setting {
  std::string name;
  Accepts accepts;
  Json default_value;
  std::string help;
};

template <typename Settings>
std::vector<Setting> settings_of() {
  Settings settings;
  const Json defaults = ValueWriter().settings(settings);
  std::vector<Setting> all;
  const auto add = [&](const char* name, const auto& value, Range range, const char* help) {
    all.push_back({name, accepts(value, range), defaults[name], help});
  };
  fields(add, settings);
  return all;
}

std::vector<Setting> touch_settings() {
  const std::vector<Setting> all = settings_of<TouchBinding>();
  return {all.begin() + std::ssize(settings_of<StickBinding>()), all.end()};
}

Json closed_table(const std::vector<std::vector<Setting>>& groups) {
  Json properties = Json::object();
  for (const auto& group : groups) {
    for (const Setting& setting : group) {
      Json& property =
          properties[setting.name] = {{"description", setting.help}, {"allOf", Json::array({setting.accepts.schema})}};
      if (!setting.default_value.is_null()) property["default"] = setting.default_value;
    }
  }
  return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

Json with_controls(Json table, bool with_layers) {
  Json& properties = table["properties"];
  for (const Stick stick : kSticks) properties[name_of(stick)] = ref("stick");
  for (const std::string& name : button_names()) properties[name] = ref("button");
  for (const Surface surface : kSurfaces) properties[name_of(surface)] = ref("touchpad");
  properties["gyro"] = ref("gyro");
  properties["motor"] = table_of(ref("motor"));
  if (with_layers) properties["layer"] = table_of(ref("layer"));
  table["patternProperties"] = {{"^button[0-9]+$|\\+", ref("button")}};
  return table;
}

std::string reference_table(std::string_view title, const std::vector<Setting>& settings) {
  std::string text =
      fmt::format("\n## {}\n\n| Setting | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n", title);
  for (const auto& [name, accepts, value, help] : settings) {
    const bool has_default = !value.is_null() && !value.empty() && to_text(value) != "\"\"";
    text += fmt::format("| `{}` | {} | {} | {} |\n", name, accepts.words,
                        has_default ? "`" + write_toml_value(value) + "`" : "", help);
  }
  return text;
}

}  // namespace

std::string profile_json_schema() {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "stickmap profile"}};
  schema.update(with_controls(closed_table({settings_of<Profile>()}), true));
  schema["properties"]["shake"] = closed_table({settings_of<ShakeSettings>()});
  schema["properties"]["player"] = table_of(with_controls(closed_table({}), true));
  schema["definitions"] = {
      // The names are for completion; combinations are any text.
      {"target", any_of({one_of_names(output_names()), of_type("string")})},
      {"match", any_of({of_type("string"), closed_table({settings_of<MatchRule>()})})},
      {"macro_step", closed_table({settings_of<MacroStep>()})},
      {"action", any_of({ref("target"), closed_table({settings_of<Action>()})})},
      {"button", any_of({ref("target"), closed_table({settings_of<ButtonBinding>()})})},
      {"stick_target",
       any_of({one_of_names(names_in(kStickTargets)), closed_table({settings_of<DirectionOutputs>()})})},
      {"stick", any_of({one_of_names(names_in(kStickTargets)),
                        closed_table({settings_of<StickBinding>(), settings_of<DirectionOutputs>()})})},
      {"touchpad", any_of({one_of_names(names_in(kStickTargets)),
                           closed_table({settings_of<TouchBinding>(), settings_of<DirectionOutputs>()})})},
      {"gyro", any_of({accepts(GyroOutput{}, {}).schema, closed_table({settings_of<GyroBinding>()})})},
      {"motor", closed_table({settings_of<Motor>()})},
      {"layer", with_controls(closed_table({}), false)}};
  return to_text(schema, 1) + "\n";
}

std::string settings_reference() {
  std::string text =
      "# Settings\n\nEvery setting of a profile. This page is generated by `stickmap schema --markdown`.\n"
      "A number may also be a percentage in quotes, as in `\"25%\"`.\n";
  text += reference_table("Top level", settings_of<Profile>());
  text += reference_table("A table in `match`", settings_of<MatchRule>());
  text += reference_table("Buttons, triggers and chords", settings_of<ButtonBinding>());
  text += reference_table("Sticks and the d-pad", settings_of<StickBinding>());
  text += reference_table("Directions of a stick", settings_of<DirectionOutputs>());
  text += reference_table("Touchpads, besides a stick's settings", touch_settings());
  text += reference_table("Gyro", settings_of<GyroBinding>());
  text += reference_table("Motors", settings_of<Motor>());
  text += reference_table("Shake", settings_of<ShakeSettings>());
  text +=
      "\n## Button targets\n\nJoin several with `+`. A name of one character is the key that types it on the "
      "profile's\n"
      "`keyboard`. Any other name, and any that starts with `KEY_`, is a place on a US keyboard.\n\n";
  std::string line;
  for (const std::string& name : output_names()) {
    if (line.size() + name.size() > 110) text += std::exchange(line, "") + "\n";
    line += fmt::format(fmt::runtime(name == "`" ? "{}`` {} ``" : "{}`{}`"), line.empty() ? "" : " ", name);
  }
  return text + line + "\n";
}

}  // namespace stickmap
