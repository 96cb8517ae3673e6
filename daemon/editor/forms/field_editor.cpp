#include "editor/forms/field_editor.h"

#include "editor/model/form_order.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

// Scrolling through a form must not change the values that pass under the pointer.
class WheelGuard : public QObject {
 public:
  using QObject::QObject;

 protected:
  bool eventFilter(QObject* target, QEvent* event) override {
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(target)->hasFocus()) return false;
    event->ignore();
    return true;
  }
};

}  // namespace

void FieldEditor::show_value(const Shown& shown) {
  if (has_shown_ && shown.value == shown_.value && shown.origin == shown_.origin) return;
  has_shown_ = true;
  shown_ = shown;
  QFont slant;
  slant.setItalic(shown.origin == Origin::inherited);
  setFont(slant);
  is_displaying_ = true;
  display();
  is_displaying_ = false;
}

void FieldEditor::edit(const Json& value) {
  if (is_displaying_) return;
  // If the change is refused, the widgets must go back to what is true.
  has_shown_ = false;
  on_edit_(value);
}

void FieldEditor::set_main(QWidget* widget) {
  main_ = widget;
  widget->setAccessibleName(qt(caption_of(field_)));
  widget->setObjectName(qt(field_.name));
  set_tip(widget, sentence(field_.help));
}

FieldEditor* new_editor(const FieldEditor::Setup& setup) {
  FieldEditor* editor = new_target_editor(setup);
  if (editor == nullptr) editor = new_list_editor(setup);
  if (editor == nullptr) editor = new_plain_editor(setup);
  auto* guard = new WheelGuard(editor);
  for (QWidget* child : editor->findChildren<QWidget*>()) {
    if (child->focusPolicy() != Qt::WheelFocus && !child->inherits("QSlider")) continue;
    if (child->focusPolicy() == Qt::WheelFocus) child->setFocusPolicy(Qt::StrongFocus);
    child->installEventFilter(guard);
  }
  return editor;
}

}  // namespace stickmap::editor
