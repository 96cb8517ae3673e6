#pragma once

#include <QDialog>
#include <QDialogButtonBox>

#include "core/failure.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

// A column of widgets above its buttons. It stays open and says why, for as long as `finish` throws Failure.
class Question : public QDialog {
 public:
  // `width` is in lines of text.
  Question(QWidget* parent, const QString& title, const QString& verb, int width);

  // Returns whether it was answered.
  bool ask(std::initializer_list<QWidget*> widgets, const std::function<void()>& finish);

 private:
  void say_problem(const QString& text);

  QLabel* problem_ = new_paragraph();
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

// Asks again until `accept` throws no Failure, or the user gives up.
void ask_for_name(QWidget* parent, const QString& title, const QString& prompt, const QString& first,
                  const std::function<void(const std::string&)>& accept);

}  // namespace stickmap::editor
