#pragma once

#include <QListWidget>

#include "editor/model/document.h"

namespace stickmap::editor {

// The profile's text, with each error at its place and in a list below.
class TextPage : public QWidget {
 public:
  explicit TextPage(Document& document);

  void go_to(const Place& place);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  class TextBox;

  void show_text();
  void show_problems();

  Document& document_;
  TextBox* box_;
  QListWidget* list_ = new QListWidget;
  std::vector<Diagnostic> listed_;
  bool is_syncing_ = false;
};

// With its hint, and its file if that is another.
QString problem_in_words(const Diagnostic& problem);

}  // namespace stickmap::editor
