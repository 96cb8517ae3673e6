// Editors for the settings that are lists: macros, menus, games, and the like.
#include <QComboBox>
#include <QListWidget>
#include <QMenu>

#include "config/describe.h"
#include "config/named_targets.h"
#include "config/value_writer.h"
#include "core/limits.h"
#include "editor/dialogs/game_dialogs.h"
#include "editor/forms/field_editor.h"
#include "editor/forms/form.h"
#include "editor/model/form_order.h"
#include "editor/model/names.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

// Shows a form where an editor is wanted.
class TableEditor : public FieldEditor {
 public:
  TableEditor(const Setup& setup, FormOf form) : FieldEditor(setup) {
    form_ = new Form(scope_, std::make_unique<PartSheet>(
                                 form, [this] { return value(); }, [this](const Json& table) { edit(table); }));
    setLayout(column_of({form_}));
  }

 private:
  void display() override { form_->refresh(); }

  Form* form_ = nullptr;
};

// The elements as lines of a list, and below it an editor for the chosen one. So a thousand cost no more than two.
class ListEditor : public FieldEditor {
 public:
  explicit ListEditor(const Setup& setup) : FieldEditor(setup) {
    const QString name = qt(caption_of(field_));
    add_ = new_button("Add…", [this] { offer_additions(); });
    add_->setAccessibleName("Add to " + name);
    up_ = new_sign_button("↑", "Move up in " + name, [this] { move_by(-1); });
    down_ = new_sign_button("↓", "Move down in " + name, [this] { move_by(1); });
    remove_ = new_sign_button("✕", "Remove from " + name, [this] { remove(); });
    column_ = column_of({list_, widget_with(row_of({add_, nullptr, up_, down_, remove_}))});
    setLayout(column_);
    set_main(list_);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    connect(list_, &QListWidget::currentRowChanged, [this] { show_chosen(); });
  }

  void take_focus() override { add_->setFocus(); }

 protected:
  struct Addition {
    QString title;
    // Null if the user thinks better of it.
    std::function<Json()> make;
  };

  virtual std::vector<Addition> additions() = 0;
  // Names the kind of editor that an element needs.
  virtual Field field_for(const Json& element) const = 0;
  virtual FieldEditor* editor_for(const Setup& setup) const { return new_editor(setup); }
  virtual std::string title_of_element(const Json& element) const { return value_in_words(element); }
  virtual std::size_t fewest() const { return 1; }
  virtual std::size_t most() const { return kMaxMacroSteps; }
  virtual Json elements_in(const Json& value) const { return value.is_array() ? value : Json::array({value}); }
  virtual Json value_with(const Json& elements) const { return elements; }

 private:
  void display() override {
    constexpr int kMostRows = 7;
    elements_ = value().is_null() ? Json::array() : elements_in(value());
    const int count = static_cast<int>(elements_.size());
    const QSignalBlocker quiet(list_);
    const int row = std::clamp(wanted_row_.value_or(list_->currentRow()), 0, std::max(count - 1, 0));
    wanted_row_.reset();
    list_->clear();
    for (const Json& element : elements_) list_->addItem(one_line(title_of_element(element)));
    list_->setCurrentRow(row);
    list_->setFixedHeight(std::min(count, kMostRows) * std::max(list_->sizeHintForRow(0), 0) + 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{list_, up_, down_, remove_}) widget->setVisible(count > 0);
    add_->setEnabled(elements_.size() < most());
    show_chosen();
  }

  void show_chosen() {
    const int row = list_->currentRow();
    up_->setEnabled(row > 0);
    down_->setEnabled(row + 1 < list_->count());
    const Field field = row >= 0 ? field_for(elements_[index_of(row)]) : Field{};
    if (field.name != kind_of_editor_) {
      kind_of_editor_ = field.name;
      discard(std::exchange(editor_, nullptr));
      if (row >= 0) editor_ = editor_for({field, scope_, [this](const Json& element) { replace(element); }});
      if (row >= 0) column_->addWidget(editor_);
      chain_tabs(window());
    }
    if (editor_ != nullptr) editor_->show_value({elements_[index_of(row)], Origin::own});
  }

  void write(const Json& elements, int row) {
    wanted_row_ = row;
    edit(elements.size() < fewest() ? Json() : value_with(elements));
  }

  void offer_additions() {
    const std::vector<Addition> all = additions();
    if (all.size() == 1) return add(all.front());
    QMenu menu(this);
    for (const Addition& addition : all) menu.addAction(addition.title, [&] { add(addition); });
    menu.exec(add_->mapToGlobal(add_->rect().bottomLeft()));
  }

  void add(const Addition& addition) {
    const Json element = addition.make();
    if (element.is_null()) return;
    const int row = list_->currentRow() + 1;
    Json elements = elements_;
    elements.insert(elements.begin() + row, element);
    while (elements.size() < fewest()) elements.push_back(element);
    write(elements, row);
    if (editor_ != nullptr && element == "none") editor_->begin_editing();
  }

  void replace(const Json& element) {
    if (element.is_null()) return remove();
    Json elements = elements_;
    elements[index_of(list_->currentRow())] = element;
    write(elements, list_->currentRow());
  }

  void remove() {
    Json elements = elements_;
    elements.erase(index_of(list_->currentRow()));
    write(elements, list_->currentRow());
  }

  void move_by(int rows) {
    const int row = list_->currentRow();
    Json elements = elements_;
    std::swap(elements[index_of(row)], elements[index_of(row + rows)]);
    write(elements, row + rows);
  }

  Json elements_ = Json::array();
  std::optional<int> wanted_row_;
  QListWidget* list_ = new QListWidget;
  QPushButton* add_ = nullptr;
  QToolButton* up_ = nullptr;
  QToolButton* down_ = nullptr;
  QToolButton* remove_ = nullptr;
  QVBoxLayout* column_ = nullptr;
  FieldEditor* editor_ = nullptr;
  std::string kind_of_editor_;
};

// A cycle's targets, a menu's entries or a lever's zones.
class TargetsEditor : public ListEditor {
 public:
  using ListEditor::ListEditor;

 private:
  bool has_actions() const { return field_.kind == Field::Kind::actions; }
  std::vector<Addition> additions() override {
    return {{.make = [] { return "none"; }}};
  }
  Field field_for(const Json& /*element*/) const override {
    return {.name = "entry", .kind = has_actions() ? Field::Kind::action : Field::Kind::keys};
  }
  std::size_t fewest() const override { return has_actions() ? 2 : 1; }
  std::size_t most() const override { return has_actions() ? kMaxMenuEntries : kMaxMacroSteps; }
};

class MacroEditor : public ListEditor {
 public:
  using ListEditor::ListEditor;

 private:
  static Field time_field() {
    return {.name = "time",
            .help = "How long the step before it is held. After another time, it is a pause.",
            .kind = Field::Kind::number,
            .range = {1, 600'000},
            .spelling = kTimeSpelling};
  }
  static bool is_time(const Json& element) { return element != "0" && number_from(element, time_field()); }

  std::vector<Addition> additions() override {
    return {{"&Key or button", [] { return "none"; }},
            {"&Time", [] { return "100ms"; }},
            {"Te&xt to type",
             [] {
               return Json{{"text", "text"}};
             }},
            {"&Pointer to a place", [] {
               return Json{{"pointer", {0.5, 0.5}}};
             }}};
  }

  Field field_for(const Json& element) const override {
    if (element.is_object()) return {.name = "table"};
    return is_time(element) ? time_field() : Field{.name = "step", .kind = Field::Kind::keys};
  }

  FieldEditor* editor_for(const Setup& setup) const override {
    return setup.field.name == "table" ? new TableEditor(setup, FormOf::macro_step) : new_editor(setup);
  }

  std::string title_of_element(const Json& element) const override {
    return (is_time(element) ? "    for " : "") + value_in_words(element);
  }
};

std::string as_written(const Json& element) {
  return element.is_string() ? element.get<std::string>() : value_in_words(element);
}

class MatchEditor : public ListEditor {
 public:
  using ListEditor::ListEditor;

 private:
  std::vector<Addition> additions() override {
    return {{.make = [this] {
      const std::optional<MatchRule> rule = ask_which_game(this);
      return rule ? ValueWriter().written(*rule) : Json();
    }}};
  }
  Field field_for(const Json& /*element*/) const override { return {.name = "rule"}; }
  FieldEditor* editor_for(const Setup& setup) const override { return new TableEditor(setup, FormOf::match_rule); }
  std::string title_of_element(const Json& element) const override { return as_written(element); }
};

class ParentsEditor : public ListEditor {
 public:
  using ListEditor::ListEditor;

 private:
  std::vector<Addition> additions() override {
    std::set<std::string> names;
    for (const Path& folder : profile_folders(scope_.document().places()))
      for (const Path& file : profiles_in(folder))
        if (file != scope_.document().path()) names.insert(file.stem());
    std::vector<Addition> all;
    all.reserve(names.size());
    for (const std::string& name : names) all.push_back({plain_caption(one_line(name)), [name] { return name; }});
    return all;
  }
  Field field_for(const Json& /*element*/) const override {
    return {.name = "name or path", .help = field_.help, .kind = Field::Kind::text};
  }
  std::string title_of_element(const Json& element) const override { return as_written(element); }
  std::size_t most() const override { return kMaxParents; }
};

// One [source, factor] of a motor.
class SourceEditor : public FieldEditor {
 public:
  explicit SourceEditor(const Setup& setup) : FieldEditor(setup) {
    Field source{.name = "source", .help = "An axis or a button.", .kind = Field::Kind::choice, .by_default = ""};
    std::ranges::copy(all_sources(), std::back_inserter(source.choices));
    const Field factor{.name = "factor",
                       .help = "What the source is multiplied by. Below 0, it counts the other way.",
                       .kind = Field::Kind::number,
                       .range = field_.range};
    source_ = new_editor({source, scope_, [this](const Json& name) { edit(Json::array({name, value()[1]})); }});
    factor_ = new_editor({factor, scope_, [this](const Json& number) { edit(Json::array({value()[0], number})); }});
    QHBoxLayout* row = row_of({source_, new_label("×"), factor_});
    row->setStretch(0, 2);
    row->setStretch(2, 1);
    setLayout(row);
  }

  static std::vector<std::string> all_sources() {
    std::vector<std::string> names = motor_axis_names();
    std::ranges::copy(button_names(), std::back_inserter(names));
    for (std::size_t i = kPositionalAxes; i < kAxisCount; ++i) names.push_back(name_of(static_cast<Axis>(i)));
    for (std::size_t i = 0; i < kNumberedButtons; ++i) names.push_back(name_of(after(Button::first_numbered, i)));
    return names;
  }

 private:
  void display() override {
    source_->show_value({value()[0], Origin::own});
    factor_->show_value({value()[1], Origin::own});
  }

  FieldEditor* source_ = nullptr;
  FieldEditor* factor_ = nullptr;
};

class SourcesEditor : public ListEditor {
 public:
  using ListEditor::ListEditor;

 private:
  std::vector<Addition> additions() override {
    return {{.make = [this] {
      const Json taken = value_with(value().is_null() ? Json::array() : elements_in(value()));
      for (const std::string& name : SourceEditor::all_sources())
        if (taken != name && !taken.contains(name)) return Json::array({name, 1});
      return Json();
    }}};
  }
  Field field_for(const Json& /*element*/) const override { return {.name = "source", .range = field_.range}; }
  FieldEditor* editor_for(const Setup& setup) const override { return new SourceEditor(setup); }

  std::string title_of_element(const Json& element) const override {
    return in_words(as_written(element[0])) + (element[1] == 1 ? "" : " × " + write_toml_value(element[1]));
  }

  // `left_stick.x = 1` is a table in a table.
  Json elements_in(const Json& value) const override {
    if (!value.is_object()) return Json::array({Json::array({value, 1})});
    Json sources = Json::array();
    for (const auto& [name, factor] : value.items()) {
      if (!factor.is_object()) {
        sources.push_back(Json::array({name, factor}));
        continue;
      }
      for (const auto& axis : factor.items()) sources.push_back(Json::array({name + "." + axis.key(), axis.value()}));
    }
    return sources;
  }

  Json value_with(const Json& elements) const override {
    if (elements.size() == 1 && elements[0][1] == 1) return elements[0][0];
    Json table = Json::object();
    for (const Json& source : elements) table[as_written(source[0])] = source[1];
    return table;
  }
};

}  // namespace

FieldEditor* new_list_editor(const FieldEditor::Setup& setup) {
  switch (setup.field.kind) {
    case Field::Kind::key_cycle:
    case Field::Kind::actions:
      return new TargetsEditor(setup);
    case Field::Kind::macro:
      return new MacroEditor(setup);
    case Field::Kind::match_rules:
      return new MatchEditor(setup);
    case Field::Kind::profiles:
      return new ParentsEditor(setup);
    case Field::Kind::sources:
      return new SourcesEditor(setup);
    default:
      return nullptr;
  }
}

}  // namespace stickmap::editor
