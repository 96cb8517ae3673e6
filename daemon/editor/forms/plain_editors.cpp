// Editors for the settings that are a switch, a choice, numbers or text.
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSlider>

#include "config/describe.h"
#include "core/text.h"
#include "editor/dialogs/layer_name.h"
#include "editor/forms/field_editor.h"
#include "editor/model/form_order.h"
#include "editor/model/names.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

std::string as_typed(const Json& value) {
  if (value.is_null()) return {};
  return value.is_string() ? value.get<std::string>() : write_toml_value(value);
}

class FlagEditor : public FieldEditor {
 public:
  explicit FlagEditor(const Setup& setup) : FieldEditor(setup) {
    setLayout(row_of({box_}));
    set_main(box_);
    connect(box_, &QCheckBox::toggled, [this](bool is_on) { edit(is_on); });
  }

 private:
  void display() override {
    box_->setChecked(value() == true);
    box_->setText(value() == true ? "On" : "Off");
  }

  QCheckBox* box_ = new QCheckBox;
};

class ChoiceEditor : public FieldEditor {
 public:
  explicit ChoiceEditor(const Setup& setup) : FieldEditor(setup) {
    setLayout(row_of({box_}));
    set_main(box_);
    box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box_->setMaxVisibleItems(20);
    connect(box_, &QComboBox::activated, [this](int index) { choose(index_of(index)); });
  }

 private:
  std::vector<Json> choices() const {
    std::vector<Json> all = field_.choices;
    if (field_.by_default.is_null()) all.insert(all.begin(), nullptr);
    if (field_.kind == Field::Kind::button) std::ranges::copy(button_names(), std::back_inserter(all));
    if (field_.kind == Field::Kind::layer) std::ranges::copy(scope_.layers(), std::back_inserter(all));
    if (field_.name == "switch_layer") all.emplace_back(kBaseLayer);
    return all;
  }

  QString title(const Json& choice) const {
    if (choice.is_null()) return field_.kind == Field::Kind::choice ? "Automatic" : "None";
    return one_line(field_.kind == Field::Kind::layer ? as_typed(choice) : in_words(as_typed(choice)));
  }

  void display() override {
    choices_ = choices();
    const auto is_chosen = [&](const Json& choice) { return as_typed(choice) == fold_name(as_typed(value())); };
    if (std::ranges::none_of(choices_, is_chosen)) choices_.emplace_back(fold_name(as_typed(value())));
    box_->clear();
    for (const Json& choice : choices_) box_->addItem(title(choice));
    if (field_.kind == Field::Kind::layer) box_->addItem("New layer…");
    box_->setCurrentIndex(static_cast<int>(std::ranges::find_if(choices_, is_chosen) - choices_.begin()));
  }

  void choose(std::size_t index) {
    if (index < choices_.size()) return edit(Json(choices_[index]));
    const std::optional<std::string> layer = add_layer(this, scope_);
    if (layer) return edit(*layer);
    display();
  }

  QComboBox* box_ = new QComboBox;
  std::vector<Json> choices_;
};

double step_for(Range range) {
  if (range.most <= 2) return 0.01;
  if (range.most <= 10) return 0.1;
  return range.most <= 720 ? 1 : 10;
}

// It shows no trailing zeros, and can be empty for a setting that is not set.
class NumberBox : public QDoubleSpinBox {
 public:
  NumberBox(const Field& field, const std::function<void()>& on_number) {
    const Range range = field.range;
    setDecimals(field.is_whole ? 0 : 4);
    setRange(range.least, range.most);
    setKeyboardTracking(false);
    setAccelerated(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setSingleStep(field.is_whole ? 1 : step_for(range));
    if (field.spelling) unit_ = " " + qt(field.spelling->units[0].text).replace("deg", "°");
    if (unit_.startsWith(" °")) unit_.remove(0, 1);
    lineEdit()->setPlaceholderText("Not set");
    connect(lineEdit(), &QLineEdit::textEdited, [this] { is_blank_ = false; });
    connect(this, &QDoubleSpinBox::valueChanged, on_number);
    // What was typed may be the very number that the empty box held.
    connect(this, &QDoubleSpinBox::editingFinished, [this, on_number] {
      if (was_shown_blank_ && !is_blank_) on_number();
    });
  }

  void show_number(std::optional<double> number) {
    const QSignalBlocker quiet(this);
    is_blank_ = was_shown_blank_ = !number;
    setSuffix(is_blank_ ? "" : unit_);
    setValue(number.value_or(std::max(minimum(), 0.0)));
  }

  bool is_blank() const { return is_blank_; }

  void stepBy(int steps) override {
    is_blank_ = false;
    QDoubleSpinBox::stepBy(steps);
  }

 protected:
  QString textFromValue(double number) const override {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return is_blank_ ? QString() : plain.toString(number, 'g', 10);
  }

 private:
  QString unit_;
  bool is_blank_ = false;
  bool was_shown_blank_ = false;
};

class NumberEditor : public FieldEditor {
 public:
  explicit NumberEditor(const Setup& setup)
      : FieldEditor(setup), box_(new NumberBox(field_, [this] { edit(written_number(box_->value(), field_)); })) {
    QHBoxLayout* row = row_of({});
    setLayout(row);
    if (field_.range.most <= 1 && !field_.by_default.is_null()) {
      slider_ = new QSlider(Qt::Horizontal);
      slider_->setRange(qRound(field_.range.least * kSteps), qRound(field_.range.most * kSteps));
      slider_->setFocusPolicy(Qt::NoFocus);
      slider_->setAccessibleName(qt(caption_of(field_)));
      row->addWidget(slider_, 3);
      connect(slider_, &QSlider::valueChanged, [this](int step) { edit(written_number(step / kSteps, field_)); });
    }
    row->addWidget(box_, 2);
    set_main(box_);
  }

 private:
  static constexpr double kSteps = 100;

  void display() override {
    const std::optional<double> number = number_from(value(), field_);
    box_->show_number(number);
    if (slider_ != nullptr) slider_->setValue(qRound(number.value_or(0) * kSteps));
  }

  NumberBox* box_;
  QSlider* slider_ = nullptr;
};

class NumbersEditor : public FieldEditor {
 public:
  explicit NumbersEditor(const Setup& setup) : FieldEditor(setup) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (const std::string& part : field_.parts) {
      const int index = static_cast<int>(boxes_.size());
      auto* box = boxes_.emplace_back(new NumberBox(field_, [this, index] { take(*boxes_[index_of(index)]); }));
      if (index == 0) set_main(box);
      box->setAccessibleName(qt(caption_of(field_) + ", " + part));
      QLabel* caption = new_note(qt(part));
      caption->setFont(scaled(caption->font(), 0.85));
      caption->setWordWrap(false);
      grid->addWidget(box, index / 2 * 2, index % 2);
      grid->addWidget(caption, index / 2 * 2 + 1, index % 2);
      grid->setColumnStretch(index % 2, 1);
    }
  }

 private:
  void display() override {
    for (std::size_t i = 0; i < boxes_.size(); ++i)
      boxes_[i]->show_number(number_from(value().is_array() && i < value().size() ? value()[i] : value(), field_));
  }

  void take(const NumberBox& changed) {
    // While the parts are one number, the first box stands for all.
    if (field_.parts_may_join && !value().is_array() && &changed == boxes_.front())
      return edit(written_number(changed.value(), field_));
    Json numbers = Json::array();
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const bool is_a_size = field_.parts[i] == "width" || field_.parts[i] == "height";
      const double if_blank = is_a_size ? field_.range.most - number_from(numbers[i - 2], field_).value_or(0) : 0;
      numbers.push_back(written_number(boxes_[i]->is_blank() ? if_blank : boxes_[i]->value(), field_));
    }
    edit(numbers);
  }

  std::vector<NumberBox*> boxes_;
};

class WordsEditor : public FieldEditor {
 public:
  explicit WordsEditor(const Setup& setup) : FieldEditor(setup) {
    setLayout(row_of({line_}));
    set_main(line_);
    if (field_.name == "label") line_->setPlaceholderText("What it does in the game");
    if (field_.name == "keyboard") line_->setPlaceholderText("us");
    connect(line_, &QLineEdit::textEdited, [this] { edit(typed()); });
  }

 private:
  Json typed() const {
    const std::string text = line_->text().toStdString();
    if (text.empty()) return {};
    return field_.kind == Field::Kind::text ? Json(text) : typed_value({field_.name, text});
  }

  void display() override {
    // A box that was emptied to type anew must not fill up with the default.
    const bool is_as_typed = typed() == value() || (typed().is_null() && origin() != Origin::own);
    if (line_->hasFocus() && line_->isModified() && is_as_typed) return;
    // The box would cut a long text short, and take its time over it.
    constexpr std::size_t kLongestText = 4000;
    const std::string text = as_typed(value());
    line_->setReadOnly(text.size() > kLongestText);
    line_->setText(line_->isReadOnly() ? "Too long for this box: see the Text tab" : qt(text));
    line_->setCursorPosition(0);
  }

  QLineEdit* line_ = new QLineEdit;
};

}  // namespace

FieldEditor* new_plain_editor(const FieldEditor::Setup& setup) {
  switch (setup.field.kind) {
    case Field::Kind::flag:
      return new FlagEditor(setup);
    case Field::Kind::choice:
    case Field::Kind::button:
    case Field::Kind::layer:
      return new ChoiceEditor(setup);
    case Field::Kind::number:
      return new NumberEditor(setup);
    case Field::Kind::numbers:
      return new NumbersEditor(setup);
    default:
      return new WordsEditor(setup);
  }
}

}  // namespace stickmap::editor
