#include "editor/window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QWindow>

#include "editor/dialogs/pads_dialog.h"
#include "editor/forms/key_button.h"
#include "editor/look.h"
#include "editor/views/profile_list.h"
#include "profile/needs.h"

namespace stickmap::editor {

Window::Window(const Places& places, const Path& file) : document_(places), session_(places.socket) {
  make_menus();
  doctor_ = new DoctorBanner(session_, [this] { calibrate_unknown_pad(); });
  workspace_ = new Workspace(scope_, pads_, {undo_, redo_, switch_, save_}, [this] { files_.save(); });
  pages_->addWidget(workspace_);
  QHBoxLayout* row = row_of({new_sidebar(), new_rule(Qt::Vertical), pages_});
  row->setSpacing(0);
  QVBoxLayout* column = column_of({doctor_, refusal_, widget_with(row)});
  column->setSpacing(0);
  setCentralWidget(widget_with(column));
  statusBar()->addPermanentWidget(pad_name_);
  pad_name_->setObjectName("pad name");
  pad_name_->setContentsMargins(0, 0, 8, 0);
  statusBar()->setSizeGripEnabled(false);
  setAcceptDrops(true);
  const int line = fontMetrics().height();
  resize(QSize(line * 90, line * 53).boundedTo(screen()->availableSize() - QSize(0, 2 * line)));

  listen_to_parts();
  may_open_active_ = file.empty();
  if (file.empty()) {
    open_newest();
  } else {
    document_.open(file);
  }
  refresh();
  chain_tabs(this);
  if (!document_.is_open()) welcome_->findChild<QPushButton*>()->setFocus();
}

// The views go first, since they show what the members hold.
Window::~Window() {
  if (KeyButton::listener() != nullptr) KeyButton::listener()->stop_listening();
  disconnect(qApp, nullptr, this, nullptr);
  workspace_ = nullptr;
  delete takeCentralWidget();
}

QAction* Window::add_action(QMenu* menu, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& act) {
  QAction* action = menu->addAction(text, act);
  action->setShortcut(keys);
  action->setObjectName(action->iconText().remove("…").toLower());
  return action;
}

void Window::make_menus() {
  QMenu* file = menuBar()->addMenu("&File");
  add_action(file, "&New…", QKeySequence::New, [this] { files_.create(); });
  add_action(file, "&Open…", QKeySequence::Open, [this] { files_.open_any(); });
  add_action(file, "&Import…", Qt::CTRL | Qt::Key_I, [this] { files_.import_any(); });
  file->addSeparator();
  save_ = add_action(file, "&Save", QKeySequence::Save, [this] { files_.save(); });
  duplicate_ = add_action(file, "&Duplicate…", Qt::CTRL | Qt::Key_D, [this] { files_.duplicate(); });
  rename_ = add_action(file, "&Rename…", Qt::Key_F2, [this] { files_.rename(); });
  remove_ = add_action(file, "Move to the &trash…", {}, [this] { files_.remove(); });
  file->addSeparator();
  add_action(file, "&Quit", Qt::CTRL | Qt::Key_Q, [this] { close(); });

  QMenu* edit = menuBar()->addMenu("&Edit");
  undo_ = add_action(edit, "&Undo", QKeySequence::Undo, [this] { document_.undo(); });
  redo_ = add_action(edit, "&Redo", {}, [this] { document_.redo(); });
  redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

  QMenu* pads = menuBar()->addMenu("&Pads");
  switch_ = add_action(pads, "Switch on", Qt::Key_F5, [this] { switch_profile(); });
  add_action(pads, "&Players and calibration…", Qt::CTRL | Qt::Key_P, [this] { show_pads(this, session_); });
  add_action(pads, "&Look for problems", {}, [this] { doctor_->look_again(); });
  pads->addSeparator();
  pad_works_window_ = add_action(pads, "Let the pad &work this window", {}, [this] { follow_focus(); });
  pad_works_window_->setCheckable(true);
  pad_works_window_->setStatusTip("For a pad that is your mouse. A press then does what its profile says.");
}

QWidget* Window::new_sidebar() {
  auto* list = new ProfileList(document_, session_, [this](const Path& file) {
    may_open_active_ = false;
    files_.open(file);
  });
  list->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(list, &QWidget::customContextMenuRequested, [this, list](const QPoint& place) {
    QMenu::exec({switch_, duplicate_, rename_, remove_}, list->mapToGlobal(place), nullptr, this);
  });
  QWidget* adding = widget_with(row_of(
      {new_button("New…", [this] { files_.create(); }), new_button("Import…", [this] { files_.import_any(); })}));
  QVBoxLayout* column =
      column_of({adding, list, new_button("Players and calibration…", [this] { show_pads(this, session_); })});
  column->setContentsMargins(8, 9, 8, 8);
  QWidget* sidebar = widget_with(column);
  sidebar->setFixedWidth(std::max(column->minimumSize().width(), fontMetrics().height() * 12));
  return sidebar;
}

QWidget* Window::new_welcome() {
  const int line = fontMetrics().height();
  QLabel* picture = new_label();
  QPixmap icon = editor_icon(qRound(line * 8 * devicePixelRatio()));
  icon.setDevicePixelRatio(devicePixelRatio());
  picture->setPixmap(icon);
  QLabel* title = new_heading("Press a button, press a key, play", 1.7);
  QLabel* words = new_label("A profile says which keys your pad presses in one game.");
  QLabel* others = new_note(
      "Or pick a shipped profile on the left, or drop a file of AntiMicroX, QJoyPad, Steam or JoyShockMapper here.");
  QPushButton* create = new_button("New profile…", [this] { files_.create(); });
  create->setObjectName("first profile");
  create->setMinimumSize(line * 11, line * 5 / 2);
  create->setAutoDefault(true);
  QVBoxLayout* column =
      column_of({nullptr, picture, title, words, widget_with(row_of({nullptr, create, nullptr})), others, nullptr});
  column->setSpacing(line);
  for (QLabel* label : {picture, title, words, others}) label->setAlignment(Qt::AlignCenter);
  return widget_with(column);
}

void Window::listen_to_parts() {
  document_.changed.listen(this, [this] {
    refusal_->hide();
    refresh();
  });
  document_.disk_changed.listen(this, [this] { refresh(); });
  document_.refused.listen(this, [this](const std::string& why) { say_refusal(why); });
  session_.refused.listen(this, [this](const std::string& why) { say_refusal(why); });
  session_.changed.listen(this, [this] {
    open_active();
    refresh();
  });
  pads_.pad_changed.listen(this, [this] { refresh(); });
  pads_.pressed.listen(this, [this](const PressReader::Press& press) { take_press(press); });
  files_.saved.listen(this, [this] {
    preview_.follow_save();
    doctor_->look_soon();
    statusBar()->showMessage("Saved to " + one_line(document_.path().string()));
  });
  doctor_->all_is_well.listen(this, [this] { statusBar()->showMessage("No problem was found."); });
  workspace_->controls().choice_changed.listen(this, [this] {
    may_open_active_ = false;
    follow_focus();
  });
  KeyButton::listener_changed().listen(this, [this] { follow_focus(); });
  connect(qApp, &QGuiApplication::focusWindowChanged, this, [this] { follow_focus(); });
}

void Window::open_newest() {
  const auto changed_at = [](const Path& file) {
    std::error_code gone;
    return std::filesystem::last_write_time(file, gone);
  };
  const std::vector<Path> files = profiles_in(user_profiles());
  if (files.empty()) return;
  try {
    document_.open(std::ranges::max(files, {}, changed_at));
  } catch (const Failure& failure) {
    say_refusal(failure.what());
  }
}

void Window::open_active() {
  if (!may_open_active_ || !session_.is_connected()) return;
  may_open_active_ = false;
  const std::optional<HolderStatus>& active = session_.status().profile;
  if (!active || !active->origin || active->holder == "default" || document_.is_modified()) return;
  if (!is_from(*active, document_.path()) && is_present(*active->origin)) files_.open(*active->origin);
}

void Window::refresh() {
  const bool is_open = document_.is_open();
  const bool is_own = is_open && !document_.is_read_only();
  if (!is_open && welcome_ == nullptr) {
    welcome_ = new_welcome();
    pages_->addWidget(welcome_);
    chain_tabs(this);
  }
  pages_->setCurrentWidget(is_open ? workspace_ : welcome_);
  // Qt takes [*] for the place of its mark, and two of them for the text itself.
  setWindowTitle(is_open ? one_line(document_.name()).replace("[*]", "[*][*]") + "[*]" : "");
  if (is_open) setWindowModified(document_.is_modified());
  if (document_.is_modified()) statusBar()->clearMessage();
  // Not by whether it is modified: a number that is being typed has not changed the text yet.
  save_->setEnabled(is_own);
  undo_->setEnabled(document_.history().can_undo());
  redo_->setEnabled(document_.history().can_redo());
  duplicate_->setEnabled(is_open);
  rename_->setEnabled(is_own);
  remove_->setEnabled(is_own);
  switch_->setEnabled(is_open && session_.is_connected());
  switch_->setText(preview_.is_on() ? "Switch off" : "Switch on");
  switch_->setStatusTip(preview_.is_on() ? "Stops remapping until the next game or profile."
                                         : "Uses this profile now, whichever game runs. Changes act at once.");
  const PadStatus* pad = pads_.pad();
  const QString without_pad = session_.is_connected() ? "No pad" : "No service";
  pad_name_->setText(pad != nullptr ? QString("Player %1: ").arg(pad->player.value_or(0)) + one_line(pad->name)
                                    : without_pad);
  follow_focus();
}

// A pad whose profile types would work the editor's own buttons, so it is muted while the editor is in front.
void Window::follow_focus() {
  if (workspace_ == nullptr) return;
  const KeyPath& chosen = workspace_->controls().chosen();
  bool may_pass = pad_works_window_->isChecked();
  if (!may_pass && preview_.is_on() && form_for(chosen) == FormOf::stick) {
    // Its game can go on beside the editor while a stick is tuned.
    const Needs needs = needs_of(document_.profile());
    may_pass = !needs.keyboard && !needs.mouse && !needs.pointer && !needs.screens;
  }
  const bool is_in_front = QGuiApplication::focusWindow() != nullptr;
  if (KeyButton::listener() != nullptr || (is_in_front && !may_pass)) return pads_.set_mode(LivePads::Mode::muted);
  pads_.set_mode(isVisible() && !isMinimized() ? LivePads::Mode::watching : LivePads::Mode::asleep);
}

void Window::take_press(const PressReader::Press& press) {
  const bool is_busy = QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
  if (!isActiveWindow() || is_busy || pad_works_window_->isChecked() || !workspace_->shows_controls()) return;
  workspace_->controls().take_press(press);
}

void Window::switch_profile() {
  if (preview_.is_on()) return session_.ask({{"command", "off"}});
  try {
    preview_.switch_on();
  } catch (const Failure& failure) {
    say_refusal(failure.what());
  }
}

void Window::calibrate_unknown_pad() {
  const std::vector<PadStatus>& pads = session_.status().pads;
  const auto unknown = std::ranges::find(pads, std::optional<std::string>("guess"), &PadStatus::layout);
  if (unknown == pads.end()) return show_pads(this, session_);
  calibrate_pad(this, session_.socket(), index_of(unknown - pads.begin()));
}

void Window::say_refusal(const std::string& why) {
  refusal_->say(Banner::Tone::error, sentence(why.substr(0, why.find('\n'))), {{"Hide", [this] { refusal_->hide(); }}});
}

bool Window::event(QEvent* event) {
  if (event->type() == QEvent::Show || event->type() == QEvent::Hide || event->type() == QEvent::WindowStateChange)
    follow_focus();
  return QMainWindow::event(event);
}

void Window::closeEvent(QCloseEvent* event) { event->setAccepted(files_.may_leave()); }

void Window::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

// Later, or the file manager would wait for the questions to be answered.
void Window::dropEvent(QDropEvent* event) {
  const auto take_all = [this, urls = event->mimeData()->urls()] {
    for (const QUrl& url : urls)
      if (url.isLocalFile()) files_.take(QFile::encodeName(url.toLocalFile()).toStdString());
  };
  QMetaObject::invokeMethod(this, take_all, Qt::QueuedConnection);
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace stickmap::editor
