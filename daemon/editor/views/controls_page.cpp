#include "editor/views/controls_page.h"

#include <QMenu>
#include <QScrollBar>

#include "editor/dialogs/chord_dialog.h"
#include "editor/dialogs/dialog.h"
#include "editor/dialogs/layer_name.h"
#include "editor/model/names.h"
#include "editor/views/scope_bar.h"

namespace stickmap::editor {
namespace {

QWidget* new_first_steps() {
  QVBoxLayout* column = column_of({
      new_heading("Press a button", 1.3),
      new_paragraph("Press a button on the pad, then the key that it should be. Push a stick to choose what it does."),
      new_note("Hold two buttons for a chord. Without a pad, click a control in the picture."),
      nullptr,
  });
  column->setContentsMargins(12, 14, 12, 10);
  column->setSpacing(10);
  return widget_with(column);
}

bool is_in_the_picture(const KeyPath& control) {
  return control.size() == 1 && std::ranges::count(pad_parts(), control.front(), &PadPart::control) > 0;
}

}  // namespace

ControlsPage::ControlsPage(Scope& scope, LivePads& pads)
    : scope_(scope),
      pads_(pads),
      pad_(new PadView([this](const std::string& name, Then then) { choose(overview_.owner_of(name), then); })),
      list_(new ControlList([this](const KeyPath& control, Then then) {
        choose(control.size() == 1 ? overview_.owner_of(control.front()) : control, then);
      })),
      side_(static_cast<QScrollArea*>(new_scroller(new_first_steps()))) {
  QPushButton* add = new_button("&Add…", [] {});
  set_tip(add, "A chord, a motor, the gyro, a touchpad or another control that the picture lacks.");
  connect(add, &QPushButton::clicked, [this, add] { offer_additions(add); });
  QVBoxLayout* middle = column_of({widget_with(row_of({new ScopeBar(scope), nullptr, add})), reach_, pad_, list_});
  middle->setContentsMargins(10, 10, 4, 10);
  middle->setStretchFactor(pad_, 1);
  side_->setFixedWidth(fontMetrics().height() * 27);
  side_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QHBoxLayout* row = row_of({new_scroller(widget_with(middle)), new_rule(Qt::Vertical), side_});
  row->setSpacing(2);
  setLayout(row);

  scope.document().opened.listen(this, [this] { choose({}, Then::stay); });
  scope.changed.listen(this, [this] { refresh(); });
  scope.chosen.listen(this, [this] { show_inspector(); });
  pads.pad_changed.listen(this, [this] { refresh(); });
  pads.moved.listen(this, [this] {
    pad_->show_state(pads_.state());
    list_->show_state(pads_.state());
  });
}

bool ControlsPage::draws_the_pad() const { return pads_.pad() == nullptr || pads_.pad()->kind == "gamepad"; }

std::vector<KeyPath> ControlsPage::listed_controls() const {
  std::vector<KeyPath> controls;
  std::set<KeyPath> seen;
  const auto add = [&](const KeyPath& control) {
    const bool is_drawn = draws_the_pad() && is_in_the_picture(control);
    if (!control.empty() && !is_drawn && seen.insert(control).second) controls.push_back(control);
  };
  if (!draws_the_pad())
    for (const std::string& name : pads_.pad()->controls) add({name});
  std::ranges::for_each(overview_.bound(), add);
  add(chosen_);
  return controls;
}

void ControlsPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void ControlsPage::refresh() {
  constexpr int kMostRowsUnderThePad = 5;
  if (!isVisible()) return;
  overview_ = Overview(scope_);
  pad_->show_bindings(overview_);
  pad_->setVisible(draws_the_pad());
  list_->show_rows(listed_controls(), overview_);
  list_->show_chosen(chosen_);
  list_->show_state(pads_.state());
  const int rows = list_->topLevelItemCount();
  list_->setVisible(rows > 0);
  list_->setHeaderHidden(draws_the_pad());
  const int fitting = std::min(rows, kMostRowsUnderThePad) * std::max(list_->sizeHintForRow(0), 0) + 4;
  list_->setMinimumHeight(fitting);
  list_->setMaximumHeight(draws_the_pad() ? fitting : QWIDGETSIZE_MAX);

  reach_->setVisible(!scope_.path().empty());
  reach_->setText(
      scope_.layer().empty()
          ? "A player with bindings of their own inherits no keys, so that nobody fires another's gun."
          : "What you bind here applies while this layer is on. A button's “Layer while held” switches it.");
}

void ControlsPage::choose(const KeyPath& control, Then then) {
  if (control != chosen_) {
    chosen_ = control;
    pad_->show_chosen(control);
    show_inspector();
    refresh();
    choice_changed();
  }
  if (then != Then::stay && inspector_ != nullptr) {
    side_->verticalScrollBar()->setValue(0);
    inspector_->begin_editing(then);
  }
}

void ControlsPage::take_press(const PressReader::Press& press) {
  if (press.chord.any()) return choose({name_of(press.chord)}, Then::edit);
  const bool is_of_a_bound_dpad = press.control.starts_with("dpad_") &&
                                  scope_.bindings().sticks[index_of(Stick::dpad)] &&
                                  overview_.line_of({press.control}) == nullptr;
  const KeyPath control = overview_.owner_of(is_of_a_bound_dpad ? "dpad" : press.control);
  // A stick is pushed again and again while it is tuned, and that must not move the focus.
  const bool is_being_tuned = control == chosen_ && form_for(control) != FormOf::button;
  choose(control, is_being_tuned ? Then::stay : Then::edit);
}

void ControlsPage::show_inspector() {
  discard(side_->takeWidget());
  inspector_ = nullptr;
  if (chosen_.empty()) return side_->setWidget(new_first_steps());
  Json first_lines = Json::object();
  if (chosen_.front() == "motor") first_lines["from"] = axis_named(chosen_.back()) ? chosen_.back() : "left_stick.x";
  if (chosen_.front() == "gyro") first_lines["to"] = "mouse";
  inspector_ = new Inspector(scope_, pads_, chosen_, first_lines);
  side_->setWidget(inspector_);
  inspector_->show();
  chain_tabs(window());
}

void ControlsPage::offer_additions(QWidget* button) {
  QMenu menu(this);
  const auto offer = [this](QMenu* to, const std::string& name) {
    to->addAction(qt(in_words(name)), [this, name] { choose({name}, Then::edit); });
  };
  menu.addAction("&Chord…", [this] {
    if (const Buttons chord = ask_for_chord(this); chord.any()) choose({name_of(chord)}, Then::edit);
  });
  menu.addAction("&Motor…", [this] { add_motor(); });
  menu.addAction("&Gyro", [this] {
    choose({"gyro"}, Then::edit);
    inspector_->write_first_lines();
  });
  QMenu* touch = menu.addMenu("&Touch");
  for (const Surface surface : kSurfaces) offer(touch, name_of(surface));
  kTouchButtons.for_each([&](Button one) { offer(touch, name_of(one)); });
  QMenu* directions = menu.addMenu("A stick's &direction as a button");
  kStickButtons.for_each([&](Button one) { offer(directions, name_of(one)); });
  QMenu* paddles = menu.addMenu("&Paddle");
  Buttons::range(Button::paddle1, 4).for_each([&](Button one) { offer(paddles, name_of(one)); });
  QMenu* numbered = menu.addMenu("Button by &number");
  Buttons::range(Button::first_numbered, kNumberedButtons).for_each([&](Button one) { offer(numbered, name_of(one)); });
  menu.exec(button->mapToGlobal(button->rect().bottomLeft()));
}

void ControlsPage::add_motor() {
  std::vector<std::string> taken;
  for (const auto& [name, motor] : scope_.bindings().motors) taken.push_back(name);
  std::string name;
  ask_for_name(this, "New motor",
               "A motor turns an axis into pulsed keys, mouse motion, another axis or rumble. What is its name?",
               "steering", [&](const std::string& typed) { name = checked_name(typed, taken); });
  if (name.empty()) return;
  choose({"motor", name}, Then::edit);
  inspector_->write_first_lines();
}

}  // namespace stickmap::editor
