#pragma once

#include <QTabWidget>

#include "editor/views/controls_page.h"
#include "editor/views/text_page.h"
#include "editor/widgets/banner.h"

namespace stickmap::editor {

// The open profile: its name and games, its three tabs, and what is the matter with it.
class Workspace : public QWidget {
 public:
  enum Tab { kControls, kProfile, kText };

  // The actions become buttons beside the name.
  Workspace(Scope& scope, LivePads& pads, const QList<QAction*>& actions, std::function<void()> save);

  ControlsPage& controls() const { return *controls_; }
  bool shows_controls() const { return controls_->isVisible() && controls_->isEnabled(); }
  void show_tab(Tab tab);

 private:
  void make_page(int tab);
  void add_game();
  void show_heading();
  void show_file_state();
  void show_problem();

  Scope& scope_;
  Document& document_;
  std::function<void()> save_;
  QLabel* name_ = new_heading({}, 1.5);
  QPushButton* games_;
  Banner* file_state_ = new Banner("file");
  Banner* problem_ = new Banner("problem");
  QTabWidget* tabs_ = new QTabWidget;
  ControlsPage* controls_;
  // The other two are made when they are first shown.
  TextPage* text_ = nullptr;
};

}  // namespace stickmap::editor
