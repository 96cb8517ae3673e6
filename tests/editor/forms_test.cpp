// What the forms write.
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMouseEvent>

#include "editor/editor_test.h"
#include "editor/forms/key_button.h"
#include "editor/model/form_order.h"

namespace stickmap::test {
namespace {

class Forms : public EditorTest {
 protected:
  void pick(const QString& path, const QString& title) {
    auto& box = find<QComboBox>(path);
    box.setCurrentIndex(box.findText(title));
    Q_EMIT box.activated(box.currentIndex());
  }

  void drag(const QString& plot_name, std::string_view setting, QPointF by) {
    auto& plot = find<editor::HandlePlot>(plot_name);
    const QPointF from = plot.place_of_handle(setting).value();
    const auto send = [&](QEvent::Type kind, QPointF at) {
      QMouseEvent event(kind, at, at, Qt::LeftButton, Qt::LeftButton, {});
      QApplication::sendEvent(&plot, &event);
    };
    send(QEvent::MouseButtonPress, from);
    for (const double share : {0.5, 1.0}) send(QEvent::MouseMove, from + by * share);
    send(QEvent::MouseButtonRelease, from + by);
  }

  const StickBinding& left_stick() { return *window->document().profile().everyone.base.sticks[0]; }
};

TEST_F(Forms, AnyKeyOrCombinationBindsByItsPlace) {
  open("keyboard = \"fr\"\nsouth = 'x'  # fire\n");
  const std::vector<std::pair<std::vector<int>, std::string>> cases{
      {{KEY_SPACE}, "space"},
      {{KEY_ESC}, "esc"},
      {{KEY_TAB}, "tab"},
      {{KEY_RIGHTSHIFT}, "rightshift"},
      {{KEY_Q}, "a"},
      {{KEY_KP5}, "kp5"},
      {{KEY_LEFTCTRL, KEY_LEFTSHIFT, KEY_S}, "ctrl+shift+s"}};
  for (const auto& [codes, name] : cases) {
    click("south");
    press_keys(codes);
    EXPECT_THAT(text(), testing::ContainsRegex("\nsouth = \"[^\"]+\" +# fire\n$"));
    EXPECT_EQ(window->document().lines()["south"], name);
    EXPECT_EQ(editor::KeyButton::listener(), nullptr);
  }
}

TEST_F(Forms, ByKeyboardOneEnterChoosesAndASecondListens) {
  open("");
  type(find("south"), {}, Qt::Key_Return);
  EXPECT_EQ(editor::KeyButton::listener(), nullptr);
  type(*QApplication::focusWidget(), {}, Qt::Key_Return);
  press_keys({KEY_ENTER});
  EXPECT_EQ(text(), "south = \"enter\"\n");
}

TEST_F(Forms, AClickElsewhereEndsTheListeningAndBindsNothing) {
  open("south = 'x'\n");
  click("south");
  QMouseEvent press(QEvent::MouseButtonPress, {}, {}, Qt::LeftButton, Qt::LeftButton, {});
  QApplication::sendEvent(&find("pad name"), &press);
  press_keys({KEY_A});
  EXPECT_EQ(text(), "south = 'x'\n");
}

TEST_F(Forms, EveryDeclaredSettingHasANamedEditor) {
  using editor::FormOf;
  open("south = 'x'\nleft_stick = 'mouse'\ntouchpad = 'mouse'\ngyro = 'mouse'\nmotor.m.from = 'rudder'\n");
  const auto expect_all = [&](FormOf form, const QString& within) {
    for (QToolButton* fold : window->findChildren<QToolButton*>("fold")) fold->setChecked(true);
    settle();
    for (const editor::Field& field : editor::fields_of(form)) {
      const auto is_its_editor = [&](const QWidget* widget) {
        return widget->parentWidget()->isVisible() && widget->accessibleDescription() == editor::sentence(field.help);
      };
      EXPECT_TRUE(std::ranges::any_of(find(within).findChildren<QWidget*>(editor::qt(field.name)), is_its_editor))
          << field.name;
    }
    const QWidget& page = find(within);
    EXPECT_LE(page.minimumSizeHint().width(), page.parentWidget()->width()) << "it is cut off";
  };
  for (const KeyPath& control :
       std::vector<KeyPath>{{"south"}, {"left_stick"}, {"touchpad"}, {"gyro"}, {"motor", "m"}}) {
    choose(control);
    expect_all(editor::form_for(control), "inspector");
  }
  show_tab(editor::Workspace::kProfile);
  for (const FormOf form : {FormOf::profile, FormOf::shake}) expect_all(form, "settings");
}

TEST_F(Forms, TabReachesAllThatCanBeUsedAndEachHasAName) {
  open("left_stick = { up = 'i' }\nsouth = { macro = ['a', '9ms'] }\n");
  for (const char* control : {"left_stick", "south"}) {
    choose({control});
    std::set<QWidget*> reached;
    for (int press = 0; press < 200; ++press) {
      type(QApplication::focusWidget() != nullptr ? *QApplication::focusWidget() : *window, "\t", Qt::Key_Tab);
      reached.insert(QApplication::focusWidget());
    }
    for (QWidget* widget : window->findChildren<QWidget*>()) {
      const auto* button = qobject_cast<QAbstractButton*>(widget);
      const bool is_input = button != nullptr || widget->inherits("QComboBox") ||
                            widget->inherits("QAbstractSpinBox") || widget->inherits("QListWidget") ||
                            widget->inherits("QTreeWidget");
      if (!is_input || !widget->isVisible() || !widget->isEnabled()) continue;
      const QString name = widget->accessibleName() + (button != nullptr ? button->text() : "");
      EXPECT_FALSE(name.isEmpty()) << widget->metaObject()->className();
      EXPECT_TRUE(reached.contains(widget)) << name.toStdString();
    }
  }
}

TEST_F(Forms, ASettingIsAddedToItsLineAndResetTakesItOut) {
  open("south = \"z\"\n");
  choose({"south"});
  find<QDoubleSpinBox>("turbo").setValue(12.5);
  type(find("label"), "<b>Fire</b> & \"run\"");
  EXPECT_EQ(text(), R"(south = { to = "z", turbo = "12.5Hz", label = "<b>Fire</b> & \"run\"" })"
                    "\n");
  EXPECT_THAT(find("south").toolTip().toStdString(), HasSubstr("&lt;b&gt;Fire"));
  click("Reset Turbo");
  click("Reset Label");
  EXPECT_EQ(text(), "south = \"z\"\n");
}

TEST_F(Forms, AMacroTakesThePlaceOfTheKeyAndIsBuiltStepByStep) {
  open("south = \"z\"\n");
  choose({"south"});
  click("inspector/fold");
  answering([&] { click("Add to Macro"); }, [] { choose_in_menu("Key"); });
  click("inspector/step");
  press_keys({KEY_DOWN});
  answering([&] { click("Add to Macro"); }, [] { choose_in_menu("Time"); });
  find<QDoubleSpinBox>("time").setValue(30);
  EXPECT_EQ(text(), "south = { macro = [\"down\", \"30ms\"] }\n");
  click("Move up in Macro");
  EXPECT_EQ(text(), "south = { macro = [\"30ms\", \"down\"] }\n");
}

TEST_F(Forms, ATapTurnsTheKeyIntoTheHold) {
  open("west = \"e\"\n");
  choose({"west"});
  click("tap");
  press_keys({KEY_R});
  EXPECT_EQ(text(), "west = { hold = \"e\", tap = \"r\" }\n");
}

TEST_F(Forms, AStickIsOneChoiceAndItsOwnKeysStayAsTheyAreWritten) {
  open("left_stick = { up = 'i', down = 'k' }\n");
  choose({"left_stick"});
  click("inspector/up");
  press_keys({KEY_W});
  EXPECT_EQ(text(), "left_stick = { up = \"w\", down = 'k' }\n");
  click("Pad stick");
  EXPECT_EQ(text(), "left_stick = \"pad.left_stick\"\n");
  answering([&] { click("More…"); }, [] { choose_in_menu("A menu"); });
  EXPECT_EQ(text(), "left_stick = { menu = [\"1\", \"2\", \"3\", \"4\"] }\n");
}

TEST_F(Forms, HandlesTuneTheStickAndADragIsOneUndoStep) {
  open("left_stick = \"arrows\"\n");
  choose({"left_stick"});
  drag("zones", "deadzone", {1000, 400});
  EXPECT_GT(left_stick().shape.deadzone, 0.8);
  EXPECT_THAT(window->document().analysis().errors, testing::IsEmpty());
  trigger("undo");
  EXPECT_EQ(text(), "left_stick = \"arrows\"\n");
  drag("zones", "diagonal_width", {12, 6});
  EXPECT_NEAR(left_stick().wedges.diagonal_width.value, 30, 5);
  click("Mouse");
  drag("response", "curve", {0, 30});
  EXPECT_GT(left_stick().shape.curve.exponent, 1.3);
}

TEST_F(Forms, InheritedValuesLookInheritedAndOutlastAChange) {
  scratch.write("config/stickmap/profiles/base.toml", "south = { to = 'z', label = 'Fire' }\n");
  open("extends = \"base\"\n");
  choose({"south"});
  EXPECT_TRUE(find("label").font().italic());
  EXPECT_THAT(find("south").accessibleName().toStdString(), HasSubstr("inherited"));
  click("inspector/to");
  press_keys({KEY_X});
  EXPECT_EQ(text(), "extends = \"base\"\n\nsouth = { to = \"x\", label = \"Fire\" }\n");
  EXPECT_FALSE(find("label").font().italic());
}

TEST_F(Forms, LayersAndPlayersGetTheirOwnSectionsAndALayerIsRenamedEverywhere) {
  open("select = { layer = 'menu' }  # hold\nsouth = 'z'\n\n[layer.menu]\n");
  pick("layers", "menu");
  click("south");
  press_keys({KEY_Y});
  answering([&] { click("Rename or remove the layer or player"); },
            [&] {
              answering([] { choose_in_menu("Rename"); },
                        [&] {
                          find<QLineEdit>("Name").setText("Items");
                          click("OK");
                        });
            });
  EXPECT_EQ(text(), "select = { layer = \"items\" }  # hold\nsouth = 'z'\n\n[layer.items]\nsouth = \"y\"\n");
  answering([&] { click("Rename or remove the layer or player"); }, [] { choose_in_menu("Remove"); });
  pick("players", "Player 2");
  click("south");
  press_keys({KEY_2});
  EXPECT_EQ(text(), "# hold\nsouth = 'z'\n\n[player.2]\nsouth = \"2\"\n");
}

TEST_F(Forms, AMotorGetsSourcesAndKeys) {
  open("");
  choose({"motor", "throttle"});
  pick("inspector/to", "A key for each way");
  click("Add to Reads");
  pick("source", "Rudder");
  find<QDoubleSpinBox>("factor").setValue(-0.5);
  EXPECT_EQ(text(), "[motor.throttle]\nfrom = { throttle = 1, rudder = -0.5 }\nto = [\"left\", \"right\"]\n");
}

TEST_F(Forms, AChordAndTheGyroAreAddedWithoutAPad) {
  open("");
  const auto pick_two = [&] {
    for (const int row : {0, 1}) find<QListWidget>("The chord's buttons").item(row)->setSelected(true);
    click("Add");
  };
  answering([&] { click("Add…"); }, [&] { answering([] { choose_in_menu("Chord"); }, pick_two); });
  click("inspector/to");
  press_keys({KEY_F5});
  answering([&] { click("Add…"); }, [] { choose_in_menu("Gyro"); });
  EXPECT_EQ(text(), "\"south+east\" = \"f5\"\ngyro = \"mouse\"\n");
}

TEST_F(Forms, AContradictionIsShownWithItsHint) {
  open("south = 'z'\n");
  choose({"south"});
  click("inspector/fold");
  find<QDoubleSpinBox>("threshold").setValue(0.5);
  EXPECT_THAT(find("problem").accessibleDescription().toStdString(), HasSubstr("only a single trigger"));
  click("problem/Undo");
  EXPECT_EQ(text(), "south = 'z'\n");
}

}  // namespace
}  // namespace stickmap::test
