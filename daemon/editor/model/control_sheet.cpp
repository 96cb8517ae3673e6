#include "editor/model/control_sheet.h"

#include "config/value_writer.h"
#include "profile/bindings.h"

namespace stickmap::editor {
namespace {

Json settings_in_effect(const Scope& scope, const KeyPath& control) {
  const Profile& profile = scope.document().profile();
  const Bindings& bindings = scope.bindings();
  const ValueWriter writer(profile);
  Json settings = Json::object();
  if (control.empty()) return writer.settings(profile);
  if (control.front() == "shake") return writer.settings(profile.shake);
  if (control.front() == "motor") {
    const auto motor = bindings.motors.find(control.back());
    return motor != bindings.motors.end() ? writer.settings(*motor->second) : settings;
  }
  for_each_control(bindings, [&](const std::string& name, const auto& binding) {
    if (name != control.front()) return;
    settings = writer.settings(binding);
    if (binding.wording.has_no_target) settings["to"] = nullptr;
  });
  return settings;
}

bool is_a_direction(const std::string& name) { return field_of(FormOf::directions, name) != nullptr; }

// A stick's directions may stand in its own table. The form has them under `to`.
Json with_directions_under_to(const Json& table) {
  Json result = Json::object();
  for (const auto& [name, value] : table.items()) {
    if (is_a_direction(name) && !table.contains("to")) {
      result["to"][name] = value;
    } else {
      result[name] = value;
    }
  }
  return result;
}

Json with_directions_beside(Json table) {
  if (!table.contains("to") || !table["to"].is_object()) return table;
  const Json directions = table["to"];
  table.erase("to");
  table.update(directions);
  return table;
}

}  // namespace

FormOf form_for(const KeyPath& control) {
  if (control.empty()) return FormOf::profile;
  const std::string& name = control.front();
  if (name == "shake") return FormOf::shake;
  if (name == "motor") return FormOf::motor;
  if (name == "gyro") return FormOf::gyro;
  if (stick_named(name)) return FormOf::stick;
  return surface_named(name) ? FormOf::touch : FormOf::button;
}

ControlSheet::ControlSheet(Scope& scope, KeyPath control, Json first_lines)
    : Sheet(form_for(control)), scope_(scope), control_(std::move(control)), first_lines_(std::move(first_lines)) {
  if (form() != FormOf::profile && form() != FormOf::shake) path_ = scope.path();
  path_.insert(path_.end(), control_.begin(), control_.end());
  scope.outdated.listen(&lifetime_, [this] { in_effect_ = nullptr; });
}

const Json& ControlSheet::in_effect() const {
  if (in_effect_.is_null()) in_effect_ = settings_in_effect(scope_, control_);
  return in_effect_;
}

Json ControlSheet::own_table() const {
  if (const Json* line = own_line()) return with_directions_under_to(as_table(*line));
  return is_bound() ? Json::object() : first_lines_;
}

Shown ControlSheet::get(const Field& field) const {
  // Only `to` can be written in other ways. The table is not copied for the rest, since a curve can be huge.
  const Json* line = own_line();
  if (line != nullptr && line->is_object() && field.name != "to") {
    if (line->contains(field.name)) return {line->at(field.name), Origin::own};
  } else if (const Json own = own_table(); own.contains(field.name)) {
    return {own[field.name], Origin::own};
  }
  const bool can_inherit = !scope_.document().profile().extends.empty() || path_ != control_;
  const Json value = in_effect().value(field.name, field.by_default);
  if (!can_inherit || value == field.by_default) return {field.by_default};
  return {value, Origin::inherited};
}

Json ControlSheet::line_with(const std::string& name, const Json& value) const {
  Json own = own_table();
  // A line that names a target inherits nothing, so what is on show is written into it. Only a whole new job in a
  // layer, or for a player, is meant to start afresh.
  const bool ends_inheritance = !has_a_target(own) && has_a_target(Json{{name, value}});
  const bool is_an_addition = field(name).kind == Field::Kind::action || value.is_object();
  if (ends_inheritance && form() != FormOf::motor && (is_an_addition || path_ == control_)) {
    for (const Field& other : fields_of(form()))
      if (const Shown shown = get(other); shown.origin == Origin::inherited) own[other.name] = shown.value;
  }
  own = with_setting(own, name, value);
  const Json* line = own_line();
  if (line != nullptr && line->is_object() && with_directions_under_to(*line) != *line)
    own = with_directions_beside(own);
  return own.empty() ? Json() : own;
}

void ControlSheet::set(const Field& field, const Json& value) {
  const bool is_gradual = field.kind == Field::Kind::number || field.kind == Field::Kind::numbers ||
                          field.kind == Field::Kind::text || field.kind == Field::Kind::written;
  const std::string gesture = is_gradual && !value.is_null() ? join(path_ / field.name, ".") : "";
  Document& document = scope_.document();
  // The new line is built on what this file says, and the extension that takes its place says nothing yet.
  if (document.is_read_only() && !value.is_null()) document.make_own();
  if (form() == FormOf::profile) return document.set({field.name}, value, gesture);
  document.set(path_, line_with(field.name, value), gesture);
}

void ControlSheet::write_first_lines() {
  if (!is_bound() && !has_own_line()) scope_.document().set(path_, first_lines_);
}

StickBinding ControlSheet::stick() const {
  const Bindings& bindings = scope_.bindings();
  if (const auto which = stick_named(control_.front())) return bindings.sticks[index_of(*which)].copy();
  return bindings.surfaces[index_of(surface_named(control_.front()).value())].copy();
}

}  // namespace stickmap::editor
