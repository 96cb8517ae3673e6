#pragma once

#include <QWidget>

#include "editor/model/scope.h"
#include "editor/model/sheet.h"

namespace stickmap::editor {

// Shows one value, and says when the user gives it another.
class FieldEditor : public QWidget {
 public:
  struct Setup {
    const Field& field;
    Scope& scope;
    // Null takes the setting out.
    std::function<void(const Json&)> on_edit;
    // The first thing on its page, which has no caption.
    bool leads = false;
    // The one that the setting is of, if any.
    std::string control;
  };

  explicit FieldEditor(const Setup& setup) : field_(setup.field), scope_(setup.scope), on_edit_(setup.on_edit) {}

  void show_value(const Shown& shown);
  // Not by a focus proxy, which Tab would stop at as well, and go round in a circle.
  virtual void take_focus() { main_->setFocus(); }
  // For an editor of keys, that is to listen for one.
  virtual void begin_editing() { take_focus(); }

 protected:
  virtual void display() = 0;
  const Json& value() const { return shown_.value; }
  Origin origin() const { return shown_.origin; }
  // Does nothing while `display` sets the widgets.
  void edit(const Json& value);
  // The widget that takes the focus and bears the setting's name.
  void set_main(QWidget* widget);

  const Field field_;
  Scope& scope_;

 private:
  std::function<void(const Json&)> on_edit_;
  QWidget* main_ = this;
  Shown shown_;
  bool has_shown_ = false;
  bool is_displaying_ = false;
};

FieldEditor* new_editor(const FieldEditor::Setup& setup);

// By the kind of field, for `new_editor`.
FieldEditor* new_plain_editor(const FieldEditor::Setup& setup);
FieldEditor* new_target_editor(const FieldEditor::Setup& setup);
FieldEditor* new_list_editor(const FieldEditor::Setup& setup);

}  // namespace stickmap::editor
