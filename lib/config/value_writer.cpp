#include "config/value_writer.h"

#include "config/named_targets.h"
#include "profile/bindings.h"

namespace stickmap {

Json ValueWriter::shortened(const Json& settings, const Json& defaults, const Json& inherited) {
  Json kept = Json::object();
  for (const auto& [name, value] : settings.items())
    if (!value.is_null() && (value != defaults[name] || (inherited.contains(name) && value != inherited[name])))
      kept[name] = value;
  return kept.size() == 1 && kept.contains("to") ? kept["to"] : kept;
}

Json ValueWriter::written(double value) {
  return value == std::floor(value) ? Json(static_cast<long>(value)) : Json(value);
}

Json ValueWriter::written(Sensitivity sensitivity) {
  return write_quantity(sensitivity.value,
                        sensitivity.is_ratio ? kRatioSpelling : spelling_of(Unit::pixels_per_degree));
}

Json ValueWriter::written(Area area) {
  return Json::array({written(area.left), written(area.top), written(area.width), written(area.height)});
}

Json ValueWriter::written(const SharedList<MotorSource>& sources) {
  Json table = Json::object();
  for (const MotorSource& source : sources) {
    if (sources.size() == 1 && source.factor == 1) return name_of(source);
    table[name_of(source)] = written(source.factor);
  }
  return sources.empty() ? Json() : table;
}

Json ValueWriter::written(const MatchRule& rule) const {
  return rule.args.empty() ? written(rule.program) : settings(rule);
}

std::string ValueWriter::name_of_one(Output output) const {
  if (std::string character = keyboard_.name_of_key(output); !character.empty()) return character;
  std::string name = name_of(output);
  // On this keyboard, its name of one character would be another key's.
  if (name.size() == 1) name = "KEY_" + std::string(1, static_cast<char>(std::toupper(name.front())));
  return name;
}

Json ValueWriter::written(const Outputs& outputs) const {
  if (!keyboard_.is_named()) return name_of(outputs);
  return name_of(outputs, [this](Output output) { return name_of_one(output); });
}

Json ValueWriter::written(const Curve& curve) const {
  return curve.points.empty() ? written(curve.exponent) : written(*curve.points.storage());
}

Json ValueWriter::written(const Macro& steps) const {
  Json list = Json::array();
  for (const MacroStep& step : steps) {
    list.push_back(step.pointer || step.text ? shortened(settings(step), settings(MacroStep{}))
                                             : written(step.outputs));
    if (step.length != kTapLength) list.push_back(written(step.length));
  }
  return list;
}

Json ValueWriter::written(const TextMacro& text) const {
  return text.steps ? written(text.steps->front().text) : Json();
}

Json ValueWriter::written(const Action& action) const { return shortened(settings(action), settings(Action{})); }

Json ValueWriter::written(const StickTarget& target) const {
  if (target.output == StickOutput::unset || target.output == StickOutput::menu) return {};
  for (const auto& [name, named] : kStickTargets)
    if (named == target) return name;
  return shortened(settings(target.directions), settings(DirectionOutputs{}));
}

Json ValueWriter::written(const MotorTarget& target) const {
  if (target.output == MotorOutput::zones) return {};
  for (const auto& [name, output] : kMotorTargets)
    if (output == target.output) return name;
  if (target.output == MotorOutput::pad_axis) return "pad." + name_of(target.axis);
  // Alone, "pad.left_trigger" would read back as the axis.
  if (target.negative.none() && !target.positive.meets(kPadOutputs)) return written(target.positive);
  return Json::array({written(target.negative), written(target.positive)});
}

}  // namespace stickmap
