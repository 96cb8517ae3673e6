#pragma once

#include <QAbstractButton>
#include <QTimer>
#include <functional>

#include "core/outputs.h"
#include "editor/model/notice.h"

namespace stickmap::editor {

// Shows a target. Once clicked, it listens for the real key, combination or mouse button to put in its place.
class KeyButton : public QAbstractButton {
 public:
  KeyButton(bool is_large, std::function<void(const Outputs&)> on_keys);
  ~KeyButton() override;

  // It ends with a key, a click elsewhere, or some seconds of nothing, since Esc is a key like any other.
  void listen();
  void stop_listening();
  bool is_listening() const { return listener() == this; }
  // The one button that is listening, or null.
  static KeyButton*& listener();
  static Notice<>& listener_changed();

  // For what it shows while it has no text.
  void set_placeholder(const QString& text) { placeholder_ = text; }
  void set_faint(bool is_faint);
  QSize sizeHint() const override;

 protected:
  bool eventFilter(QObject* target, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void take_key(const QKeyEvent& event);
  bool take_mouse(QEvent& event);
  void finish();

  bool is_large_;
  std::function<void(const Outputs&)> on_keys_;
  QString placeholder_;
  bool is_faint_ = false;
  Outputs pressed_;
  int seconds_left_ = 0;
  QTimer countdown_;
};

}  // namespace stickmap::editor
