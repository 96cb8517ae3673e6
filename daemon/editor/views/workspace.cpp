#include "editor/views/workspace.h"

#include <QAction>
#include <QTabBar>

#include "config/value_writer.h"
#include "editor/dialogs/game_dialogs.h"
#include "editor/views/profile_page.h"

namespace stickmap::editor {
namespace {

QPushButton* new_button_for(QAction* action) {
  QPushButton* button = new_button({}, [action] { action->trigger(); });
  button->setObjectName(action->objectName());
  const auto follow = [button, action] {
    button->setText(action->iconText());
    button->setEnabled(action->isEnabled());
    set_tip(button, action->statusTip());
  };
  QObject::connect(action, &QAction::changed, button, follow);
  follow();
  return button;
}

}  // namespace

Workspace::Workspace(Scope& scope, LivePads& pads, const QList<QAction*>& actions, std::function<void()> save)
    : scope_(scope),
      document_(scope.document()),
      save_(std::move(save)),
      games_(new_button({}, [this] { add_game(); })),
      controls_(new ControlsPage(scope, pads)) {
  games_->setObjectName("games");
  QHBoxLayout* heading = row_of({name_, games_, nullptr});
  heading->insertSpacing(1, 10);
  heading->setContentsMargins(12, 8, 10, 8);
  for (QAction* action : actions) heading->addWidget(new_button_for(action));

  tabs_->setDocumentMode(true);
  tabs_->tabBar()->setAccessibleName("Views of the profile");
  tabs_->tabBar()->setExpanding(false);
  tabs_->addTab(controls_, "&Controls");
  tabs_->addTab(widget_with(column_of({})), "P&rofile");
  tabs_->addTab(widget_with(column_of({})), "&Text");
  setLayout(column_of({widget_with(heading), file_state_, tabs_, problem_}));
  layout()->setSpacing(0);
  connect(tabs_, &QTabWidget::currentChanged, [this](int tab) {
    make_page(tab);
    show_problem();
  });
  document_.analyzed.listen(this, [this] {
    show_heading();
    show_problem();
  });
  document_.opened.listen(this, [this] { show_file_state(); });
  document_.disk_changed.listen(this, [this] { show_file_state(); });
  document_.changed.listen(this, [this] {
    if (file_state_->isVisibleTo(this)) show_file_state();
  });
}

void Workspace::show_tab(Tab tab) { tabs_->setCurrentIndex(tab); }

void Workspace::make_page(int tab) {
  QLayout* holder = tabs_->widget(tab)->layout();
  if (tab == kControls || holder->count() > 0) return;
  if (tab == kText) text_ = new TextPage(document_);
  holder->addWidget(tab == kText ? text_ : new_profile_page(scope_));
  holder->itemAt(0)->widget()->show();
  chain_tabs(window());
}

void Workspace::add_game() {
  if (!document_.profile().match.empty()) return show_tab(kProfile);
  if (const std::optional<MatchRule> rule = ask_which_game(this))
    document_.set({"match"}, Json::array({ValueWriter().written(*rule)}));
}

void Workspace::show_heading() {
  const int line = fontMetrics().height();
  name_->setText(name_->fontMetrics().elidedText(one_line(document_.name()), Qt::ElideRight, line * 14));
  const std::vector<MatchRule>& rules = document_.profile().match;
  QString games = "Which game?";
  if (!rules.empty()) {
    games = "For " + one_line(rules.front().program + " " + rules.front().args).trimmed();
    games = fontMetrics().elidedText(games, Qt::ElideRight, line * 12);
  }
  if (rules.size() > 1) games += QString(" and %1 more").arg(rules.size() - 1);
  games_->setText(plain_caption(games));
  set_tip(games_, "Your own profiles switch on by themselves while their game runs.");
}

void Workspace::show_file_state() {
  if (document_.is_read_only()) {
    return file_state_->say(
        Banner::Tone::news,
        "This profile stays as it is. Change anything, and you get one of your own that builds on it.",
        {{"Make it mine", [this] { document_.make_own(); }}});
  }
  switch (document_.is_open() ? document_.on_disk() : Document::OnDisk::as_read) {
    case Document::OnDisk::as_read:
      return file_state_->hide();
    case Document::OnDisk::gone:
      return file_state_->say(Banner::Tone::warning, "The file has been removed or renamed by another program.",
                              {{"Save it again", save_}});
    case Document::OnDisk::changed:
      return file_state_->say(Banner::Tone::warning,
                              "Another program has changed the file, and you have unsaved changes here.",
                              {{"Load the file", [this] { document_.reload(); }}, {"Keep mine…", save_}});
  }
}

void Workspace::show_problem() {
  const Analysis& analysis = document_.analysis();
  for (const Tab tab : {kControls, kProfile}) tabs_->widget(tab)->setEnabled(!document_.lines().is_null());
  const bool is_error = !analysis.errors.empty();
  const std::vector<Diagnostic>& problems = is_error ? analysis.errors : analysis.warnings;
  if (problems.empty() || tabs_->currentIndex() == kText) return problem_->hide();
  std::vector<Banner::Remedy> remedies;
  if (is_error && document_.history().can_undo()) remedies.push_back({"Undo", [this] { document_.undo(); }});
  remedies.push_back({problems.size() > 1 ? QString("Show all %1").arg(problems.size()) : "Show in the text",
                      [this, place = problems.front().place] {
                        show_tab(kText);
                        text_->go_to(place);
                      }});
  problem_->say(is_error ? Banner::Tone::error : Banner::Tone::warning, problem_in_words(problems.front()), remedies);
}

}  // namespace stickmap::editor
