#include "editor/views/inspector.h"

#include "editor/model/names.h"

namespace stickmap::editor {

Inspector::Inspector(Scope& scope, LivePads& pads, const KeyPath& control, const Json& first_lines)
    : scope_(scope),
      sheet_(std::make_shared<ControlSheet>(scope, control, first_lines)),
      remove_(new_button("Remove", [this] {
        form_->editor_of("to")->take_focus();
        sheet_->remove();
      })) {
  setObjectName("inspector");
  setAccessibleName(one_line(title_of(control)));
  const std::optional<Stick> stick = stick_named(control.front());
  if (stick && stick != Stick::dpad) tuner_ = new StickTuner(sheet_, scope.document(), pads, *stick);
  const bool has_lead = sheet_->form() != FormOf::motor && sheet_->form() != FormOf::gyro;
  form_ = new Form(scope, sheet_, {.control = control, .has_lead = has_lead, .below_lead = tuner_});

  QLabel* title = new_heading(one_line(title_of(control)), 1.3);
  title->setWordWrap(true);
  set_tip(remove_, "Takes this control's line out of the profile.");
  QHBoxLayout* heading = row_of({title, remove_});
  heading->setStretch(0, 1);
  title->setMinimumHeight(remove_->sizeHint().height());
  QVBoxLayout* column = column_of({widget_with(heading), note_, form_, nullptr});
  column->setContentsMargins(12, 10, 8, 10);
  setLayout(column);
  scope.changed.listen(this, [this] { refresh(); });
  refresh();
}

void Inspector::refresh() {
  const KeyPath& control = sheet_->control();
  const bool is_inherited = sheet_->is_bound() && !sheet_->has_own_line();
  const bool is_read_only = scope_.document().is_read_only();
  QString note = qt(prints_on(control.front()));
  if (sheet_->form() == FormOf::motor) note = "Turns an axis into pulsed keys, mouse motion, another axis or rumble.";
  if (control.front() == "dpad" && !sheet_->is_bound()) note = "While it is unbound, it has the left stick's keys.";
  if (is_inherited) note = "Inherited from " + one_line(scope_.source_of(control)) + ".";
  note_->setText(note);
  note_->setVisible(!note.isEmpty());
  remove_->setVisible(sheet_->has_own_line() && !is_read_only);
  form_->refresh();
  if (tuner_ != nullptr) tuner_->show_settings();
}

void Inspector::begin_editing(Then then) {
  // A button with a tap has no `to`.
  const bool has_tap = sheet_->form() == FormOf::button && !sheet_->get(sheet_->field("tap")).value.is_null();
  FieldEditor* editor = form_->editor_of(has_tap ? "tap" : "to");
  if (then == Then::edit) return editor->begin_editing();
  editor->take_focus();
}

}  // namespace stickmap::editor
