#include "editor/dialogs/dialog.h"

#include <QLineEdit>

#include "editor/forms/form.h"

namespace stickmap::editor {

Question::Question(QWidget* parent, const QString& title, const QString& verb, int width) : QDialog(parent->window()) {
  setWindowTitle(title);
  setMinimumWidth(fontMetrics().height() * width);
  problem_->setObjectName("problem");
  buttons_->button(QDialogButtonBox::Ok)->setText(verb);
  buttons_->button(QDialogButtonBox::Ok)->setDefault(true);
  for (QAbstractButton* button : buttons_->buttons()) button->setIcon({});
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

bool Question::ask(std::initializer_list<QWidget*> widgets, const std::function<void()>& finish) {
  auto* column = new QVBoxLayout(this);
  for (QWidget* widget : widgets) column->addWidget(widget);
  column->addWidget(problem_);
  column->addWidget(buttons_);
  problem_->hide();
  connect(buttons_, &QDialogButtonBox::accepted, [&] {
    try {
      finish();
      accept();
    } catch (const Failure& failure) {
      say_problem(sentence(failure.what()));
    }
  });
  chain_tabs(this);
  return exec() == Accepted;
}

void Question::say_problem(const QString& text) {
  QPalette colors;
  colors.setColor(QPalette::WindowText, bad_color(palette()));
  problem_->setPalette(colors);
  problem_->setText(text);
  problem_->show();
}

void ask_for_name(QWidget* parent, const QString& title, const QString& prompt, const QString& first,
                  const std::function<void(const std::string&)>& accept) {
  Question question(parent, title, "OK", 26);
  auto* name = new QLineEdit(first, &question);
  name->setAccessibleName("Name");
  name->selectAll();
  name->setFocus();
  question.ask({new_paragraph(prompt), name}, [&] { accept(name->text().trimmed().toStdString()); });
}

}  // namespace stickmap::editor
