// Editors for what a button, a stick or a motor drives.
#include <QComboBox>
#include <QMenu>

#include "config/named_targets.h"
#include "config/value_writer.h"
#include "editor/forms/field_editor.h"
#include "editor/forms/form.h"
#include "editor/forms/key_button.h"
#include "editor/model/form_order.h"
#include "editor/model/names.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

// For what cannot be pressed here.
void fill_target_menu(QMenu& menu, const std::function<void(const Outputs&)>& choose) {
  const auto add = [&](QMenu* to, const Outputs& outputs) {
    to->addAction(plain_caption(qt(target_in_words(name_of(outputs)))), [=] { choose(outputs); });
  };
  const auto add_group = [&](QMenu* to, const QString& title, const Outputs& group) {
    QMenu* submenu = to->addMenu(title);
    group.for_each([&](Output output) {
      if (output_named(name_of(output))) add(submenu, {output});
    });
  };
  add_group(&menu, "&Mouse", kMouseOutputs);
  add_group(&menu, "Virtual &pad", kPadOutputs);
  add_group(&menu, "On &screen", kScreenOutputs);
  QMenu* keys = menu.addMenu("&Keys by name");
  std::map<char, Outputs> by_initial;
  allowed_keys().for_each([&](Output output) {
    const std::string title = target_in_words(name_of(output));
    if (!title.empty()) by_initial[std::isalpha(title.front()) != 0 ? title.front() : '#'].set(output);
  });
  for (const auto& [initial, group] : by_initial) add_group(keys, QChar(initial), group);
  menu.addSeparator();
  add(&menu, {});
}

// A key button, a menu of other targets, and for an action, the way to its further settings.
class KeysEditor : public FieldEditor {
 public:
  explicit KeysEditor(const Setup& setup)
      : FieldEditor(setup), keys_(new KeyButton(setup.leads, [this](const Outputs& outputs) { take(outputs); })) {
    set_main(keys_);
    keys_->set_placeholder(setup.leads ? "No key" : "Not set");
    const auto show_menu = [this] { pick_from_menu(); };
    if (setup.leads) {
      others_ = new_button("Mouse, pad or other…", show_menu);
      setLayout(column_of({keys_, others_}));
    } else {
      others_ = new_sign_button("▾", "Other targets for " + qt(caption_of(field_)), show_menu);
      setLayout(row_of({keys_, others_}));
      layout()->setSpacing(2);
    }
  }

  void begin_editing() override { keys_->listen(); }

 private:
  bool is_action() const { return field_.kind == Field::Kind::action; }

  void display() override {
    const bool is_unset = value().is_null() || origin() == Origin::by_default;
    const QString text = is_unset ? "" : one_line(value_in_words(value()));
    keys_->setText(plain_caption(text));
    keys_->setAccessibleName(qt(caption_of(field_)) + ": " + (is_unset ? "not set" : text));
    keys_->set_faint(origin() != Origin::own);
  }

  std::unique_ptr<Sheet> action_sheet() {
    return std::make_unique<PartSheet>(
        FormOf::action, [this] { return value(); }, [this](const Json& action) { edit(action); });
  }

  void take(const Outputs& outputs) {
    const Json written = ValueWriter(scope_.document().profile()).written(outputs);
    if (!is_action()) return edit(written);
    action_sheet()->set(*field_of(FormOf::action, "to"), written);
  }

  void pick_from_menu() {
    QMenu menu(this);
    fill_target_menu(menu, [this](const Outputs& outputs) { take(outputs); });
    if (is_action()) {
      menu.addAction("Macro, &layer, turbo and more…",
                     [this] { edit_in_dialog(this, qt(caption_of(field_)), scope_, action_sheet()); });
    }
    menu.exec(others_->mapToGlobal(others_->rect().bottomLeft()));
  }

  KeyButton* keys_;
  QWidget* others_ = nullptr;
};

// The usual targets as one click each, and the rest in a menu.
class StickTargetEditor : public FieldEditor {
 public:
  explicit StickTargetEditor(const Setup& setup) : FieldEditor(setup), control_(setup.control) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const std::array<std::pair<const char*, const char*>, 5> usual{{{"arrows", "Arrow keys"},
                                                                    {"wasd", "W A S D"},
                                                                    {kOwnKeys, "Other keys"},
                                                                    {"mouse", "Mouse"},
                                                                    {kPadStick, "Pad stick"}}};
    for (const auto& [name, title] : usual) add_choice(*grid, name, new_button(title, [this, n = name] { choose(n); }));
    add_choice(*grid, "", new_button("More…", [this] { pick_from_menu(); }));
    set_main(buttons_.front().second);
    buttons_.front().second->setAccessibleName({});
    column_ = column_of({});
    column_->addLayout(grid);
    setLayout(column_);
  }

 private:
  static constexpr const char* kOwnKeys = "own keys";
  static constexpr const char* kPadStick = "pad stick";

  void add_choice(QGridLayout& grid, const std::string& name, QPushButton* button) {
    const int index = static_cast<int>(buttons_.size());
    button->setCheckable(true);
    button->setMinimumHeight(fontMetrics().height() * 2);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid.addWidget(button, index / 3, index % 3);
    buttons_.emplace_back(name, button);
  }

  std::string pad_stick() const {
    const bool is_left = control_.starts_with("left") || control_ == "dpad";
    return is_left ? "pad.left_stick" : "pad.right_stick";
  }

  std::string chosen() const {
    if (value().is_object()) return kOwnKeys;
    const std::string name = value().is_string() ? fold_name(value().get<std::string>()) : "";
    return name == pad_stick() ? kPadStick : name;
  }

  void display() override {
    const std::string name = chosen();
    const bool is_usual = std::ranges::count(buttons_, name, [](const auto& choice) { return choice.first; }) > 0;
    for (const auto& [choice, button] : buttons_) {
      const bool is_chosen = choice.empty() ? !is_usual : choice == name;
      button->setChecked(is_chosen);
      QFont weight;
      weight.setBold(is_chosen);
      button->setFont(weight);
      // A dark theme hardly shows which button is down.
      QPalette tint;
      if (is_chosen) tint.setColor(QPalette::Button, mixed(tint.button().color(), tint.highlight().color(), 0.4));
      button->setPalette(tint);
    }
    buttons_.back().second->setText(is_usual ? "More…" : plain_caption(one_line(target_in_words(name))));
    if (value().is_object() && directions_ == nullptr) {
      const auto read = [this] { return value(); };
      const auto write = [this](const Json& keys) { edit(keys.is_null() ? Json("none") : keys); };
      directions_ =
          new Form(scope_, std::make_unique<PartSheet>(FormOf::directions, read, write), {.fold = "Diagonals"});
      column_->addWidget(directions_);
    }
    if (directions_ == nullptr) return;
    directions_->setVisible(value().is_object());
    directions_->refresh();
  }

  void choose(const std::string& name) {
    if (name != kOwnKeys) return edit(name == kPadStick ? pad_stick() : name);
    if (value().is_object()) return display();
    // They start as the keys that the stick has now.
    const auto* now = std::ranges::find(kNamedDirections, chosen(), &NamedStickTarget::first);
    const ValueWriter writer(scope_.document().profile());
    const DirectionOutputs& keys = (now != kNamedDirections.end() ? *now : kNamedDirections.front()).second.directions;
    edit(ValueWriter::shortened(writer.settings(keys), writer.settings(DirectionOutputs{})));
  }

  void pick_from_menu() {
    display();
    QMenu menu(this);
    for (const auto& [name, target] : kStickTargets) {
      if (traits_of(target.output).touch == Touch::points && !surface_named(control_)) continue;
      menu.addAction(qt(target_in_words(name)), [this, choice = name] { edit(choice); });
    }
    if (control_ != "dpad") menu.addAction("A menu of choices", [this] { edit("menu"); });
    const QWidget* more = buttons_.back().second;
    menu.exec(more->mapToGlobal(more->rect().bottomLeft()));
  }

  std::string control_;
  std::vector<std::pair<std::string, QPushButton*>> buttons_;
  QVBoxLayout* column_ = nullptr;
  Form* directions_ = nullptr;
};

class MotorTargetEditor : public FieldEditor {
 public:
  explicit MotorTargetEditor(const Setup& setup) : FieldEditor(setup) {
    targets_ = names_in(kMotorTargets);
    for (const std::string& axis : axis_names()) targets_.push_back("pad." + axis);
    kind_->addItems({"One key", "A key for each way"});
    for (const std::string& name : targets_) kind_->addItem(qt(target_in_words(name)));
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    negative_ = side(0, "Left, down or less");
    positive_ = side(1, "Right, up or more");
    setLayout(column_of({kind_, negative_, positive_}));
    set_main(kind_);
    connect(kind_, &QComboBox::activated, [this](int index) { choose(index); });
  }

 private:
  enum KindRow { kOneKey, kTwoKeys, kFirstNamed };

  FieldEditor* side(std::size_t index, const char* help) {
    const Field field{.name = index == 0 ? "negative" : "positive", .help = help, .kind = Field::Kind::keys};
    return new_editor({field, scope_, [this, index](const Json& keys) {
                         if (!is_pair()) return edit(keys);
                         Json pair = value();
                         pair[index] = keys;
                         edit(pair);
                       }});
  }

  bool is_pair() const { return value().is_array() && value().size() == 2; }

  void display() override {
    const std::string name = value().is_string() ? fold_name(value().get<std::string>()) : "none";
    const auto named = std::ranges::find(targets_, name);
    int row = named == targets_.end() ? kOneKey : kFirstNamed + static_cast<int>(named - targets_.begin());
    if (is_pair()) row = kTwoKeys;
    kind_->setCurrentIndex(row);
    negative_->setVisible(row == kTwoKeys);
    positive_->setVisible(row < kFirstNamed);
    if (is_pair()) negative_->show_value({value()[0], origin()});
    positive_->show_value({is_pair() ? value()[1] : value(), origin()});
  }

  void choose(int row) {
    if (row >= kFirstNamed) return edit(targets_[index_of(row - kFirstNamed)]);
    if (row == kOneKey) return edit(is_pair() ? value()[1] : Json("up"));
    if (!is_pair()) edit(Json::array({"left", "right"}));
  }

  std::vector<std::string> targets_;
  QComboBox* kind_ = new QComboBox;
  FieldEditor* negative_ = nullptr;
  FieldEditor* positive_ = nullptr;
};

}  // namespace

FieldEditor* new_target_editor(const FieldEditor::Setup& setup) {
  switch (setup.field.kind) {
    case Field::Kind::keys:
    case Field::Kind::action:
      return new KeysEditor(setup);
    case Field::Kind::stick_target:
      return new StickTargetEditor(setup);
    case Field::Kind::motor_target:
      return new MotorTargetEditor(setup);
    default:
      return nullptr;
  }
}

}  // namespace stickmap::editor
