#include "editor/dialogs/game_dialogs.h"

#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include "client/own_profiles.h"
#include "client/running_programs.h"
#include "client/user_keyboard.h"
#include "core/limits.h"
#include "core/text.h"
#include "editor/dialogs/dialog.h"
#include "import/import.h"

namespace stickmap::editor {
namespace {

QFormLayout* new_rows() {
  auto* rows = new QFormLayout;
  rows->setContentsMargins({});
  rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  return rows;
}

void add_row(QFormLayout& rows, const QString& caption, QWidget* widget) {
  const QString name = QString(caption).remove('&');
  widget->setAccessibleName(name);
  widget->setObjectName(name.toLower());
  rows.addRow(caption, widget);
}

// The running programs, and the rule that the chosen one makes. That can be typed too.
class GamePicker : public QWidget {
 public:
  explicit GamePicker(std::function<void(const RunningProgram&)> on_pick = {}) : on_pick_(std::move(on_pick)) {
    list_->setObjectName("programs");
    list_->setAccessibleName("Running programs");
    list_->setHeaderLabels({"Running now", "Arguments"});
    list_->setRootIsDecorated(false);
    list_->setMinimumHeight(fontMetrics().height() * 11);
    list_->header()->resizeSection(0, fontMetrics().height() * 13);
    for (QComboBox* box : {program_, arguments_}) {
      box->setEditable(true);
      box->setInsertPolicy(QComboBox::NoInsert);
      box->setCompleter(nullptr);
      box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    program_->lineEdit()->setPlaceholderText("Pick it above, or type its name, as in doom*.exe");
    arguments_->lineEdit()->setPlaceholderText("Any");
    set_tip(arguments_, "Tells the games of one emulator apart. * stands for anything, as in *keen*.");
    add_row(*rows, "&Program", program_);
    add_row(*rows, "&Arguments", arguments_);
    setLayout(column_of({new_heading("Which game?", 1.3),
                         new_note("Start the game and pick it here. The profile then switches on whenever it runs."),
                         list_, widget_with(rows)}));
    connect(list_, &QTreeWidget::itemSelectionChanged, [this] { take_choice(); });
    list_programs();
  }

  // Nothing if no program is named. Throws Failure if `match` would refuse it.
  std::optional<MatchRule> rule() const {
    const MatchRule rule{program_->currentText().trimmed().toStdString(),
                         arguments_->currentText().trimmed().toStdString()};
    if (rule.program.empty()) return std::nullopt;
    try {
      parse_profile(for_game({}, rule), "match");
    } catch (const ConfigError& error) {
      throw Failure(error.problems().front().message + "; " + error.problems().front().hint);
    }
    return rule;
  }

  QFormLayout* rows = new_rows();

 protected:
  // The user may have left to start the game.
  bool event(QEvent* event) override {
    if (event->type() == QEvent::WindowActivate) list_programs();
    return QWidget::event(event);
  }

 private:
  void list_programs() {
    std::vector<RunningProgram> now = running_programs();
    if (now == programs_) return;
    const QSignalBlocker quiet(list_);
    programs_ = std::move(now);
    list_->clear();
    for (const RunningProgram& program : programs_) {
      auto* item =
          new QTreeWidgetItem(list_, {one_line(program.name), one_line(join(program.arguments, " ")).left(300)});
      item->setFont(0, scaled(font(), 1, program.has_window));
    }
  }

  void take_choice() {
    QTreeWidgetItem* item = list_->selectedItems().value(0);
    if (item == nullptr) return;
    const RunningProgram& program = programs_[index_of(list_->indexOfTopLevelItem(item))];
    program_->clear();
    program_->addItem(qt(program.name));
    if (!program.steam_id.empty()) program_->addItem(qt(program.steam_id));
    arguments_->clear();
    for (const std::string& pattern : program.argument_patterns()) arguments_->addItem(qt(pattern));
    arguments_->setEditText(qt(program.likeliest_rule().args));
    if (on_pick_) on_pick_(program);
  }

  std::function<void(const RunningProgram&)> on_pick_;
  std::vector<RunningProgram> programs_;
  QTreeWidget* list_ = new QTreeWidget;
  QComboBox* program_ = new QComboBox;
  QComboBox* arguments_ = new QComboBox;
};

QString as_bullets(const QString& title, const std::vector<std::string>& lines) {
  if (lines.empty()) return {};
  QString text = title + "\n";
  for (const std::string& line : lines) text += "•  " + one_line(line) + "\n";
  return text + "\n";
}

}  // namespace

Path unused_profile_path(const std::string& name) {
  if (name.empty()) throw Failure("give the profile a name");
  Path path = own_profile_path(name);
  if (is_present(path)) throw Failure("you have a profile " + in_quotes(name) + " already; choose another name");
  return path;
}

std::optional<MatchRule> ask_which_game(QWidget* parent) {
  Question question(parent, "Which game?", "Add", 36);
  auto* picker = new GamePicker;
  std::optional<MatchRule> rule;
  question.ask({picker}, [&] {
    rule = picker->rule();
    if (!rule) throw Failure("pick a program, or type its name");
  });
  return rule;
}

std::optional<Path> ask_for_new_profile(QWidget* parent, const Places& places) {
  Question question(parent, "New profile", "Create", 36);
  auto* name = new QLineEdit;
  auto* picker = new GamePicker([name](const RunningProgram& program) {
    if (!name->isModified()) name->setText(qt(program.profile_name()));
  });
  auto* model = new QComboBox;
  model->addItem("Nothing");
  std::set<std::string> models;
  for (const Path& folder : profile_folders(places))
    for (const Path& file : profiles_in(folder)) models.insert(file.stem());
  for (const std::string& one : models) model->addItem("A copy of " + one_line(one), qt(one));
  add_row(*picker->rows, "&Name", name);
  add_row(*picker->rows, "&Start from", model);
  picker->setParent(&question);
  name->setFocus();

  std::optional<Path> written;
  question.ask({picker}, [&] {
    const std::string typed = name->text().trimmed().toStdString();
    const std::string original = model->currentData().toString().toStdString();
    SourceFile file{unused_profile_path(typed).string()};
    file.text =
        original.empty() ? empty_profile(typed, places) : with_user_keyboard(ProfileFile::find(original, places));
    if (const std::optional<MatchRule> game = picker->rule()) file.text = for_game(file, *game);
    write_file(file.name, file.text, Existing::keep);
    written = file.name;
  });
  return written;
}

std::optional<Path> ask_to_import(QWidget* parent, const Path& file) {
  const Imported imported = import_file(read_file(file, kMaxImportBytes), file.string());
  Question question(parent, "Import", "Import", 36);
  QLabel* title = new_heading(one_line(file.filename().string()), 1.3);
  title->setWordWrap(true);
  const std::size_t lost = imported.losses.size();
  QString verdict = "Everything in it carries over.";
  if (lost > 0)
    verdict =
        lost == 1 ? "One thing in it does not carry over." : QString("%1 things in it do not carry over.").arg(lost);
  auto* report = new QPlainTextEdit(&question);
  report->setPlainText(
      (as_bullets("Lost", imported.losses) + as_bullets("Will feel different", imported.feel)).trimmed());
  report->setObjectName("losses");
  report->setAccessibleName("What is lost, or will feel different");
  report->setReadOnly(true);
  report->setTabChangesFocus(true);
  report->setHidden(report->document()->isEmpty());
  auto* name = new QLineEdit(one_line(file.filename().string()).section('.', 0, 0));
  QFormLayout* rows = new_rows();
  add_row(*rows, "&Name", name);
  QWidget* naming = widget_with(rows);
  naming->setParent(&question);
  name->setFocus();

  std::optional<Path> written;
  question.ask({title, new_paragraph(verdict), report, naming}, [&] {
    const Path path = unused_profile_path(name->text().trimmed().toStdString());
    write_file(path, imported.toml, Existing::keep);
    written = path;
  });
  return written;
}

}  // namespace stickmap::editor
