#pragma once

#include "editor/widgets/basics.h"

namespace stickmap::editor {

// A line across the window that says what is the matter, with buttons that deal with it. It starts hidden.
class Banner : public QWidget {
 public:
  enum class Tone : std::uint8_t { news, warning, error };
  struct Remedy {
    QString caption;
    std::function<void()> act;
  };

  explicit Banner(const QString& name);
  void say(Tone tone, const QString& text, const std::vector<Remedy>& remedies = {});

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Tone tone_ = Tone::news;
  QLabel* text_ = new_paragraph();
  QHBoxLayout* row_;
  std::vector<Remedy> remedies_;
  std::vector<QPushButton*> buttons_;
};

}  // namespace stickmap::editor
