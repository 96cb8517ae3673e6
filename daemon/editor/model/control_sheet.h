#pragma once

#include "editor/model/scope.h"
#include "editor/model/sheet.h"

namespace stickmap::editor {

// The settings of a control in the scope on show: {"south"}, {"motor", "steering"}. Also {"shake"}, and {} for the
// profile's own. These two belong to no scope.
class ControlSheet : public Sheet {
 public:
  // `first_lines` are written with the first change, if the control has no line yet.
  ControlSheet(Scope& scope, KeyPath control, Json first_lines = Json::object());

  const KeyPath& control() const { return control_; }
  Shown get(const Field& field) const override;
  void set(const Field& field, const Json& value) override;
  // For a setting that the form is known to have.
  const Field& field(std::string_view name) const { return *field_of(form(), name); }

  bool has_own_line() const { return own_line() != nullptr; }
  bool is_bound() const { return !in_effect().empty(); }
  void write_first_lines();
  void remove() { scope_.document().set(path_, nullptr); }
  // Of a stick or a touchpad, in effect.
  StickBinding stick() const;

 private:
  const Json* own_line() const { return value_at(scope_.document().lines(), path_); }
  // Every setting, or none if nothing binds the control.
  const Json& in_effect() const;
  Json own_table() const;
  Json line_with(const std::string& name, const Json& value) const;

  Scope& scope_;
  KeyPath control_;
  KeyPath path_;
  Json first_lines_;
  mutable Json in_effect_;
  QObject lifetime_;
};

FormOf form_for(const KeyPath& control);

}  // namespace stickmap::editor
