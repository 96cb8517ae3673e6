#pragma once

#include <gmock/gmock.h>

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>

#include "editor/find_widget.h"
#include "editor/window.h"
#include "support/folders.h"
#include "support/process.h"

namespace stickmap::test {

using testing::HasSubstr;

// The whole window, off screen, with no service and no pad.
class EditorTest : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    static int count = 1;
    static std::array<char*, 2> arguments{const_cast<char*>("editor-tests"), nullptr};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qputenv("XKB_DEFAULT_LAYOUT", "us");
    qunsetenv("DISPLAY");
    if (QApplication::instance() == nullptr) new QApplication(count, arguments.data());
  }

  EditorTest() {
    qputenv("XDG_CONFIG_HOME", (scratch.folder / "config").c_str());
    qputenv("XDG_DATA_HOME", (scratch.folder / "data").c_str());
    qputenv("HOME", scratch.folder.c_str());
    qputenv("STICKMAP_SOCKET", places.socket.c_str());
    qputenv("STICKMAP_CONFIG_DIR", places.config.c_str());
  }

  void open_file(const Path& path) {
    window.reset();
    window.emplace(places, path);
    window->show();
    settle();
  }

  void open(std::string_view text) { open_file(scratch.write("config/stickmap/profiles/mine.toml", text)); }
  const std::string& text() { return window->document().text(); }
  static Path own(const std::string& name) { return user_profiles() / (name + ".toml"); }

  void settle() {
    if (window && QApplication::activeModalWidget() == nullptr) window->activateWindow();
    for (int round = 0; round < 3; ++round) QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }

  bool soon(const std::function<bool()>& condition) {
    return eventually([&] {
      settle();
      return condition();
    });
  }

  template <typename Widget = QWidget>
  Widget& find(const QString& path) {
    settle();
    auto* widget = dynamic_cast<Widget*>(find_widget(path));
    if (widget == nullptr) throw Failure("the editor does not show " + path.toStdString());
    return *widget;
  }

  void click(const QString& path) { find<QAbstractButton>(path).click(); }
  void trigger(const QString& action) { window->findChild<QAction*>(action)->trigger(); }
  void show_tab(int index) { window->findChild<QTabWidget*>()->setCurrentIndex(index); }

  void choose(const KeyPath& control) {
    for (QWidget* widget : window->findChildren<QWidget*>())
      if (auto* page = dynamic_cast<editor::ControlsPage*>(widget)) page->choose(control, editor::Then::stay);
    settle();
  }

  // They go down in this order, and come up in the other.
  void press_keys(std::vector<int> codes) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
      for (const int code : codes) {
        QKeyEvent event(type, 0, {}, static_cast<quint32>(code) + 8, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
      }
      std::ranges::reverse(codes);
    }
    settle();
  }

  static void type(QWidget& widget, const QString& characters, int key = 0) {
    widget.setFocus();
    QKeyEvent event(QEvent::KeyPress, key, {}, characters);
    QApplication::sendEvent(&widget, &event);
  }

  // Runs `action`, which opens a dialog or a menu, and then `answer` within that.
  void answering(const std::function<void()>& action, const std::function<void()>& answer) {
    bool was_asked = false;
    QTimer once;
    once.setSingleShot(true);
    once.callOnTimeout([&] {
      QWidget* asking = QApplication::activePopupWidget();
      if (asking == nullptr) asking = QApplication::activeModalWidget();
      if (asking == nullptr) return once.start(5);
      was_asked = true;
      EXPECT_NO_THROW(answer());
      asking->close();
    });
    once.start(0);
    action();
    EXPECT_TRUE(soon([&] { return was_asked; }));
  }

  static void choose_in_menu(const QString& start) {
    for (QAction* action : QApplication::activePopupWidget()->actions())
      if (action->text().remove('&').startsWith(start)) return action->trigger();
    throw Failure("the menu has no " + start.toStdString());
  }

  Scratch scratch;
  Places places{scratch.folder / "none.sock", scratch.folder / "etc", scratch.folder / "var"};
  std::optional<editor::Window> window;
};

}  // namespace stickmap::test
