#pragma once

#include <QMainWindow>
#include <QStackedWidget>

#include "editor/file_commands.h"
#include "editor/service/preview.h"
#include "editor/views/doctor_banner.h"
#include "editor/views/workspace.h"

namespace stickmap::editor {

class Window : public QMainWindow {
 public:
  // With no file it opens the profile that is on, or else the user's newest.
  Window(const Places& places, const Path& file);
  ~Window() override;

  Document& document() { return document_; }

 protected:
  bool event(QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  QAction* add_action(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& act);
  void make_menus();
  QWidget* new_sidebar();
  QWidget* new_welcome();
  void listen_to_parts();
  void open_newest();
  void open_active();
  void refresh();
  void follow_focus();
  void take_press(const PressReader::Press& press);
  void switch_profile();
  void calibrate_unknown_pad();
  void say_refusal(const std::string& why);

  Document document_;
  Scope scope_{document_};
  Session session_;
  LivePads pads_{session_};
  Preview preview_{document_, session_};
  FileCommands files_{this, document_};
  bool may_open_active_ = false;

  QAction* save_ = nullptr;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  QAction* switch_ = nullptr;
  QAction* duplicate_ = nullptr;
  QAction* rename_ = nullptr;
  QAction* remove_ = nullptr;
  QAction* pad_works_window_ = nullptr;
  DoctorBanner* doctor_ = nullptr;
  Banner* refusal_ = new Banner("refusal");
  QStackedWidget* pages_ = new QStackedWidget;
  Workspace* workspace_ = nullptr;
  // Made when it is first needed.
  QWidget* welcome_ = nullptr;
  QLabel* pad_name_ = new_label();
};

}  // namespace stickmap::editor
