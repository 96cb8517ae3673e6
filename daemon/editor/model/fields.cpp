#include "editor/model/fields.h"

#include "config/value_writer.h"
#include "core/failure.h"

namespace stickmap::editor {
namespace {

using Kind = Field::Kind;

template <typename Value>
Field field_for(const Value& /*value*/) {
  Field field;
  if constexpr (requires(Value value) { choices(value); }) {
    field.kind = Kind::choice;
    for (std::size_t i = 0; i < choices(Value{}).size(); ++i)
      field.choices.push_back(ValueWriter::written(static_cast<Value>(i)));
  }
  return field;
}

// clang-format off
Field field_for(bool) { return {.kind = Kind::flag}; }
Field field_for(int) { return {.kind = Kind::number, .is_whole = true}; }
Field field_for(double) { return {.kind = Kind::number}; }
Field field_for(Duration) { return {.kind = Kind::number, .spelling = kTimeSpelling}; }
Field field_for(Vec2) { return {.kind = Kind::numbers, .parts = {"across", "down"}}; }
Field field_for(Span) { return {.kind = Kind::numbers, .parts = {"light", "full"}, .parts_may_join = true}; }
Field field_for(Area) { return {.kind = Kind::numbers, .parts = {"left", "top", "width", "height"}}; }
Field field_for(const std::string&) { return {.kind = Kind::text}; }
Field field_for(const Label&) { return {.kind = Kind::text}; }
Field field_for(const TextMacro&) { return {.kind = Kind::text}; }
Field field_for(const Shared<Text>&) { return {.kind = Kind::text}; }
Field field_for(Button) { return {.kind = Kind::button}; }
Field field_for(const LayerName&) { return {.kind = Kind::layer}; }
Field field_for(const Outputs&) { return {.kind = Kind::keys}; }
Field field_for(const Shared<Action>&) { return {.kind = Kind::action}; }
Field field_for(const StickTarget&) { return {.kind = Kind::stick_target}; }
Field field_for(const MotorTarget&) { return {.kind = Kind::motor_target}; }
Field field_for(const std::vector<std::string>&) { return {.kind = Kind::profiles}; }
Field field_for(const std::vector<MatchRule>&) { return {.kind = Kind::match_rules}; }
Field field_for(const Shared<std::vector<Outputs>>&) { return {.kind = Kind::key_cycle}; }
Field field_for(const Shared<Macro>&) { return {.kind = Kind::macro}; }
Field field_for(const ActionList&) { return {.kind = Kind::actions}; }
Field field_for(const SharedList<MotorSource>&) { return {.kind = Kind::sources}; }
// clang-format on

template <Unit Measure>
Field field_for(Quantity<Measure>) {
  return {.kind = Kind::number, .spelling = spelling_of(Measure)};
}

template <typename Value>
Field field_for(const PerAxis<Value>&) {
  const Field one = field_for(Value{});
  if (one.kind != Kind::number) return {};
  return {.kind = Kind::numbers, .spelling = one.spelling, .parts = {"across", "up and down"}, .parts_may_join = true};
}

template <typename Value>
Field field_for(const std::optional<Value>&) {
  return field_for(Value{});
}

template <typename Settings>
Fields declared_fields() {
  Settings settings;
  Fields all;
  const auto add = [&](const char* name, const auto& value, Range range, const char* help) {
    Field& field = all.emplace_back(field_for(value));
    field.name = name;
    field.help = help;
    field.range = range;
    field.by_default = ValueWriter().written(value);
  };
  fields(add, settings);
  return all;
}

}  // namespace

const Fields& fields_of(FormOf form) {
  // In the order of FormOf.
  static const std::array kAll{
      declared_fields<Profile>(),      declared_fields<MatchRule>(),     declared_fields<MacroStep>(),
      declared_fields<Action>(),       declared_fields<ButtonBinding>(), declared_fields<DirectionOutputs>(),
      declared_fields<StickBinding>(), declared_fields<TouchBinding>(),  declared_fields<GyroBinding>(),
      declared_fields<Motor>(),        declared_fields<ShakeSettings>()};
  return kAll[index_of(form)];
}

const Field* field_of(FormOf form, std::string_view name) {
  const auto found = std::ranges::find(fields_of(form), name, &Field::name);
  return found != fields_of(form).end() ? &*found : nullptr;
}

std::optional<double> number_from(const Json& value, const Field& field) try {
  if (value.is_number()) return value.get<double>();
  if (!value.is_string()) return std::nullopt;
  const auto& text = value.get_ref<const std::string&>();
  return field.spelling ? parse_quantity(text, *field.spelling) : parse_fraction(text);
} catch (const Failure&) {
  return std::nullopt;
}

Json written_number(double number, const Field& field) {
  const double rounded = std::round(number * 1e4) / 1e4;
  return field.spelling ? Json(write_quantity(rounded, *field.spelling)) : ValueWriter::written(rounded);
}

}  // namespace stickmap::editor
