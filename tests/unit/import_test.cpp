#include "import/import.h"

#include <gmock/gmock.h>

#include "import/qt_keys.h"
#include "import_player.h"
#include "support/described_devices.h"

namespace stickmap::test {
namespace {

std::string slots(std::string_view list) {
  std::string xml;
  for (const std::string_view slot : words(list))
    xml += fmt::format("<slot><code>{}</code><mode>{}</mode></slot>", split(slot, ':')[1], split(slot, ':')[0]);
  return "<slots>" + xml + "</slots>";
}

std::string element(const char* name, int index, const std::string& inside) {
  return fmt::format("<{0} index=\"{1}\">{2}</{0}>", name, index, inside);
}

Imported from_sets(const std::string& sets) {
  return import_file(
      " <?xml version=\"1.0\"?><gamecontroller configversion=\"19\"><sets>" + sets + "</sets></gamecontroller>",
      "p.amgp");
}

TEST(QtKeys, MapToTheKeysOfAUsKeyboard) {
  const std::vector<std::pair<std::uint32_t, std::string>> keys{{0x57, "w"},
                                                                {0x20, "space"},
                                                                {0x31, "1"},
                                                                {0x26, "7"},
                                                                {0x2d, "minus"},
                                                                {0x2f, "slash"},
                                                                {0x3d, "equal"},
                                                                {0x5d, "rightbrace"},
                                                                {0x60, "grave"},
                                                                {0x1000000, "esc"},
                                                                {0x1000004, "enter"},
                                                                {0x1000007, "delete"},
                                                                {0x1000012, "left"},
                                                                {0x1000015, "down"},
                                                                {0x1000017, "pagedown"},
                                                                {0x1000021, "ctrl"},
                                                                {0x1000023, "alt"},
                                                                {0x1000030, "f1"},
                                                                {0x100003b, "f12"},
                                                                {0x1000072, "volumeup"},
                                                                {0x11000020, "rightshift"},
                                                                {0x1000002b, "kpplus"},
                                                                {0x10000039, "kp9"},
                                                                {0x2000ffb5, "kp5"},
                                                                {0x2000ff8d, "kpenter"}};
  for (const auto& [code, name] : keys) EXPECT_EQ(name_of(key_from_qt(code).value()), name);
  EXPECT_FALSE(key_from_qt(0xc9));
}

TEST(AntiMicroX, BecomesShortToml) {
  const std::string wasd =
      element("stickbutton", 1, slots("keyboard:0x57")) + element("stickbutton", 3, slots("keyboard:0x44")) +
      element("stickbutton", 5, slots("keyboard:0x53")) + element("stickbutton", 7, slots("keyboard:0x41"));
  const Imported imported = from_sets(element(
      "set", 1,
      element("stick", 1, wasd) +
          element("button", 1,
                  "<toggle>true</toggle><useturbo>false</useturbo>" + slots("keyboard:0x1000021 keyboard:0x53")) +
          element("button", 2, slots("release:10 keyboard:0x43 hold:300 keyboard:0x56 release:290")) +
          element("button", 3, slots("keyboard:0x31 cycle:0 keyboard:0x32")) +
          element("button", 4, slots("keyboard:0x31 pause:50 keyboard:0x32")) +
          element("trigger", 6, element("triggerbutton", 2, slots("mousebutton:3")))));
  EXPECT_EQ(body_of(imported), R"(left_stick = "wasd"
dpad = "none"
south = { to = "ctrl+s", toggle = true }
east = { tap = "c", hold = "v", hold_time = "300ms" }
west = { cycle = ["1", "2"] }
north = { macro = ["1", "none", "50ms", "2"] }
right_trigger = "mouse.right"
)");
  EXPECT_TRUE(imported.losses.empty());
}

TEST(AntiMicroX, SetsInheritNothing) {
  const auto holds = [](int set) {
    return element("button", 10,
                   fmt::format("<setselect>{}</setselect><setselectcondition>while-held</setselectcondition>", set));
  };
  const Imported imported = from_sets(
      element("set", 1,
              holds(2) + element("button", 1, slots("keyboard:0x41")) + element("button", 2, slots("keyboard:0x42"))) +
      element("set", 2, holds(1) + element("button", 1, slots("keyboard:0x43"))));
  const Emissions out = Rehearsal()
                            .at(0, press(BTN_TL))
                            .at(10, press(BTN_A) + press(BTN_B))
                            .at(20, release(BTN_TL) + release(BTN_A))
                            .at(30, press(BTN_A))
                            .at(40, {})
                            .play(imported.toml);
  EXPECT_EQ(out.at("KEY_C", 15), 1);
  EXPECT_EQ(out.sum("KEY_B"), 0);
  EXPECT_EQ(out.at("KEY_A", 35), 1);
}

TEST(AntiMicroX, ListsWhatIsLostAndNeverImportsAProgram) {
  const Imported imported =
      from_sets(element("set", 1,
                        element("button", 1, "<slots><slot><path>/bin/evil</path><mode>execute</mode></slot></slots>") +
                            element("button", 2, slots("keyboard:0x1000021 keyboard:0x1000023 keyboard:0x1000007")) +
                            element("button", 3, slots("keyboard:0xc9")) +
                            element("sensor", 1, element("sensorbutton", 1, slots("keyboard:0x41")))));
  EXPECT_THAT(imported.losses,
              testing::ElementsAre(testing::HasSubstr("runs a program"), testing::HasSubstr("never sent"),
                                   testing::HasSubstr("0xc9"), testing::HasSubstr("motion")));
  EXPECT_EQ(body_of(imported), "unbound = \"ignore\"\n");
  EXPECT_THROW(import_file("<gamecontroller><sets>", "p.amgp"), Failure);
  EXPECT_THROW(import_file("<html/>", "p.xml"), Failure);
}

TEST(QJoyPad, BecomesAProfileForEachJoystick) {
  const Imported imported = import_file(
      "\xef\xbb\xbf# layout\r\nJoystick 1 {\r\n\tAxis 1: +key 114, -key 113\r\n\tAxis 2: +key 116, -key 111\r\n\tAxis "
      "4: gradient, maxSpeed 5, tCurve 0, mouse+h\r\n"
      "\tAxis 3: dZone 16000, +key 38, -key 0\r\n\tButton 1: rapidfire, key 52 # fire\r\n\tButton 2: sticky, mouse "
      "1\r\n\tButton 3: layout other\r\n}\r\n"
      "Joystick 2 {\r\n\tButton 1: key 65\r\n}\r\n",
      "p.lyt");
  EXPECT_THAT(imported.toml, testing::HasSubstr("left_stick = \"arrows\"\nbutton1 = { to = \"z\", turbo = \"20Hz\" "
                                                "}\nbutton2 = { to = \"mouse.left\", toggle = true }\n"));
  EXPECT_THAT(imported.losses, testing::ElementsAre(testing::HasSubstr("loading the layout")));
  const std::string first = Rehearsal().at(0, move(ABS_RX, 32767) + move(ABS_Z, 255)).at(1000, move(ABS_RX, 0)).text();
  const Emissions out =
      Rehearsal::play_texts(imported.toml, {first, Rehearsal().at(0, press(BTN_A) + press(BTN_B)).text()});
  EXPECT_EQ(out.sum("REL_X"), 1000);
  EXPECT_EQ(out.sum("KEY_A"), 1);
  EXPECT_EQ(out.sum("KEY_SPACE"), 1);
  EXPECT_EQ(out.sum("KEY_Z") + out.sum("BTN_LEFT"), 0);
  EXPECT_THROW(import_file("Joystick 1 {\nButton 1: key 999\n}", "p.lyt"), Failure);
}

std::string property(const char* name, std::string_view value) { return fmt::format("<{0}>{1}</{0}>", name, value); }

Imported from_first_set(const std::string& controls) { return from_sets(element("set", 1, controls)); }

// Each of up, down, left and right gets the same properties.
std::string stick_with(const std::array<const char*, 4>& each, const std::string& properties = "",
                       const std::string& own = "") {
  std::string directions;
  constexpr std::array kIndexes{1, 5, 7, 3};
  for (std::size_t i = 0; i < each.size(); ++i)
    directions += element("stickbutton", kIndexes[i], properties + slots(each[i]));
  return element("stick", 1, own + directions);
}

TEST(AntiMicroX, TheWheelTurnsInStepWithTheTilt) {
  const auto notches = [](const std::string& controls, const char* button, double depth) {
    return ImportPlayer(from_first_set(controls)).set(button, depth).wait(2000).sent.sum("REL_WHEEL");
  };
  const std::string all_four = stick_with({"mousebutton:4", "mousebutton:5", "mousebutton:6", "mousebutton:7"});
  const std::string one_axis = stick_with({"mousebutton:4", "mousebutton:5", "keyboard:0x41", "keyboard:0x44"});
  for (const std::string& stick : {all_four, one_axis}) {
    EXPECT_NEAR(notches(stick, "left_stick_up", 0.32), 4, 1);
    EXPECT_NEAR(notches(stick, "left_stick_down", 1), -40, 1);
  }
  const std::string trigger = element("trigger", 6, element("triggerbutton", 2, slots("mousebutton:4")));
  EXPECT_NEAR(notches(trigger, "right_trigger", 0.53), 20, 1);
  EXPECT_NEAR(notches(element("button", 1, slots("mousebutton:4")), "south", 1), 40, 1);
}

TEST(AntiMicroX, MouseCurvesAreTheOriginals) {
  // Halfway between the deadzone and the outer zone, with a top speed of 1000 px/s.
  const auto speed_with = [](const std::string& properties) {
    ImportPlayer player(from_first_set(
        stick_with({"mousemovement:1", "mousemovement:2", "mousemovement:3", "mousemovement:4"}, properties)));
    return player.tilt(Stick::left, {0.6, 0}).wait(998).sent.sum("REL_X");
  };
  EXPECT_NEAR(speed_with(""), 248, 3);
  EXPECT_NEAR(speed_with(property("mouseacceleration", "quadratic-extreme")), 250, 3);
  EXPECT_NEAR(speed_with(property("mouseacceleration", "power") + property("mousesensitivity", "2")), 707, 3);
}

TEST(AntiMicroX, DirectionsKeepTheirGesturesAndTheModifierItsZone) {
  ImportPlayer player(from_first_set(
      stick_with({"keyboard:0x31 cycle:0 keyboard:0x32", "keyboard:0x53", "", ""}, "",
                 property("modifierZone", "26000") + property("stickmodifierbutton", slots("keyboard:0x1000020")))));
  const auto push = [&](double y) {
    return player.tilt(Stick::left, {0, y}).wait(50).tilt(Stick::left, {}).wait(100).take_presses();
  };
  EXPECT_EQ(push(0.6), "KEY_1");
  EXPECT_EQ(push(0.6), "KEY_2");
  EXPECT_EQ(push(-0.9), "KEY_LEFTSHIFT KEY_S");
}

TEST(AntiMicroX, CarriesTextNamesAndSlotsThatChangeTheSet) {
  const Imported imported = from_sets(
      element("set", 1,
              element("button", 1,
                      property("actionname", "Hello") +
                          "<slots><slot><text>Hi!</text><mode>textentry</mode></slot></slots>") +
                  element("button", 2, slots("setchange:1")) +
                  element("button", 3, property("useturbo", "true") + slots("keyboard:0x31 pause:50 keyboard:0x32"))) +
      element("set", 2, element("button", 4, slots("keyboard:0x41"))));
  EXPECT_THAT(imported.toml, testing::HasSubstr("south = { text = \"Hi!\", label = \"Hello\" }"));
  ImportPlayer player(imported);
  // AntiMicroX has no turbo beside a pause.
  EXPECT_EQ(player.hold("west").wait(1000).let_go("west").take_presses(), "KEY_1 KEY_2");
  EXPECT_EQ(player.hold("east").tap("north").take_presses(), "");
  EXPECT_EQ(player.let_go("east").tap("north").take_presses(), "KEY_A");
}

TEST(AntiMicroX, ALongPressIsNoTap) {
  ImportPlayer player(from_first_set(element("button", 1, slots("release:10 keyboard:0x43 release:290"))));
  EXPECT_EQ(player.hold("south").wait(400).let_go("south").take_presses(), "");
  EXPECT_EQ(player.tap("south").take_presses(), "KEY_C");
}

TEST(AntiMicroX, AChangeOfSetLetsGoOfToggledKeys) {
  for (const char* condition : {"one-way", "two-way", "while-held"}) {
    ImportPlayer player(
        from_first_set(element("button", 1, property("toggle", "true") + slots("keyboard:0x1000020")) +
                       element("button", 2, property("setselect", "2") + property("setselectcondition", condition))));
    EXPECT_EQ(player.tap("south").sent.at("KEY_LEFTSHIFT", 1e6), 1) << condition;
    EXPECT_EQ(player.tap("east").sent.at("KEY_LEFTSHIFT", 1e6), 0) << condition;
  }
}

Imported from_joystick(const std::string& lines) { return import_file("Joystick 1 {\n" + lines + "\n}\n", "p.lyt"); }

TEST(QJoyPad, TheFirstAxesWorkOnAPadWithNoStick) {
  const auto right_for_a_second = [](const Imported& imported) {
    return Rehearsal(generic(BTN_TRIGGER, 10, {ABS_X, ABS_Y}))
        .at(1, move(ABS_X, 128))
        .at(10, move(ABS_X, 255))
        .at(1010, move(ABS_X, 128))
        .play(imported.toml);
  };
  EXPECT_NEAR(
      right_for_a_second(from_joystick("Axis 1: gradient, maxSpeed 3, mouse+h\nAxis 2: gradient, maxSpeed 3, mouse+v"))
          .sum("REL_X"),
      600, 2);
  for (const char* kind : {"gradient", "zeroone"}) {
    const Imported keys =
        from_joystick(fmt::format("Axis 1: {0}, +key 114, -key 113\nAxis 2: {0}, +key 116, -key 111", kind));
    EXPECT_EQ(right_for_a_second(keys).at("KEY_RIGHT", 500), 1) << kind;
  }
  EXPECT_EQ(right_for_a_second(from_joystick("Axis 1: +mouse 1\nAxis 2: +mouse 3")).at("BTN_LEFT", 500), 1);
}

TEST(QJoyPad, SaysThatTheDpadFollowsTheFirstAxes) {
  EXPECT_THAT(from_joystick("Axis 1: +key 114, -key 113\nAxis 2: +key 116, -key 111").feel, has_line_with("d-pad"));
}

TEST(QJoyPad, OnlyAGradientMovesTheMouseAtEveryTick) {
  const auto travel = [](const Imported& imported, int value) {
    return Rehearsal().at(0, move(ABS_X, value)).at(1000, move(ABS_X, 0)).play(imported.toml).sum("REL_X");
  };
  const Imported steps = from_joystick("Axis 1: mouse+h");
  EXPECT_NEAR(travel(steps, 32767), 500, 2);
  EXPECT_THAT(steps.feel, has_line_with("one step at each push"));
  const Imported absolute = from_joystick("Axis 1: absolute, mouse+h");
  EXPECT_EQ(travel(absolute, 32767), 0);
  EXPECT_THAT(absolute.losses, has_line_with("absolute"));
  // Halfway to xZone, to the power of 1 / sens.
  EXPECT_NEAR(
      travel(from_joystick("Axis 1: gradient, dZone 0, xZone 20000, maxSpeed 5, tCurve 4, sens 0.5, mouse-h"), 10000),
      -250, 20);
}

TEST(QJoyPad, FollowsItsOwnRulesWhereWordsCompete) {
  const Imported imported = from_joystick(
      "Axis 3: gradient, maxSpeed 1, +key 38, mouse+h\nButton 1: key 38 layout other\nButton 2: sticky\nButton 2: key "
      "39");
  EXPECT_THAT(imported.toml, testing::Not(testing::HasSubstr("\"a\"")));
  EXPECT_THAT(imported.toml, testing::HasSubstr("button2 = { to = \"s\", toggle = true }"));
}

}  // namespace
}  // namespace stickmap::test
