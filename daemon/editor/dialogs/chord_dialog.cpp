#include "editor/dialogs/chord_dialog.h"

#include <QListWidget>

#include "editor/dialogs/dialog.h"
#include "editor/model/names.h"

namespace stickmap::editor {

Buttons ask_for_chord(QWidget* parent) {
  Question question(parent, "New chord", "Add", 24);
  auto* list = new QListWidget;
  list->setAccessibleName("The chord's buttons");
  list->setSelectionMode(QAbstractItemView::MultiSelection);
  list->setMinimumHeight(list->fontMetrics().height() * 20);
  std::vector<Button> buttons;
  Buttons::range(Button::south, kButtonCount).for_each([&](Button button) {
    if (button_named(name_of(button))) buttons.push_back(button);
  });
  std::stable_partition(buttons.begin(), buttons.end(),
                        [](Button button) { return !name_of(button).starts_with("button"); });
  for (const Button button : buttons) list->addItem(qt(in_words(name_of(button))));

  Buttons chord;
  const auto finish = [&] {
    for (int row = 0; row < list->count(); ++row) chord.set(buttons[index_of(row)], list->item(row)->isSelected());
    if (chord.count() < 2) throw Failure("choose at least two buttons");
  };
  const bool is_answered = question.ask(
      {new_paragraph("Click each button of the chord. You can also close this and hold them on the pad."), list},
      finish);
  return is_answered ? chord : Buttons{};
}

}  // namespace stickmap::editor
