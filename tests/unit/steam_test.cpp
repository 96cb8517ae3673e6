#include "import_player.h"
#include "support/folders.h"
#include "support/process.h"

// The helpers have short names, which must not meet those of other tests in a unity build.
namespace stickmap::test::steam_layouts {
namespace {

using testing::HasSubstr;

std::string entry(std::string_view key, const std::string& inside) {
  return fmt::format("\"{}\"\n{{\n{}}}\n", key, inside);
}

// From "key=value;key=value".
std::string pairs(std::string_view list) {
  std::string text;
  for (const std::string_view pair : split(list, ';'))
    if (!pair.empty()) text += fmt::format("\"{}\"\t\t\"{}\"\n", split(pair, '=')[0], split(pair, '=')[1]);
  return text;
}

std::string activator(const char* kind, std::string_view bindings, std::string_view settings = "") {
  std::string list;
  for (const std::string_view binding : split(bindings, ';')) list += pairs("binding=" + std::string(binding));
  return entry(kind, entry("bindings", list) + entry("settings", pairs(settings)));
}

std::string input(std::string_view name, const std::string& activators) {
  return entry(name, entry("activators", activators));
}
std::string pressed(std::string_view name, std::string_view bindings) {
  return input(name, activator("Full_Press", bindings));
}

std::string group(int id, const char* mode, const std::string& inputs, std::string_view settings = "") {
  return entry("group", pairs(fmt::format("id={};mode={}", id, mode)) + entry("inputs", inputs) +
                            entry("settings", pairs(settings)));
}

std::string preset(const char* name, std::string_view groups) {
  return entry("preset", pairs(std::string("name=") + name) + entry("group_source_bindings", pairs(groups)));
}

std::string layout(const std::string& inside) { return entry("controller_mappings", pairs("version=3") + inside); }
Imported from_layout(const std::string& inside) { return import_file(layout(inside), "layout"); }
Imported from_group(const std::string& source, const char* mode, const std::string& inputs,
                    std::string_view settings = "") {
  return from_layout(group(0, mode, inputs, settings) + preset("Default", "0=" + source + " active"));
}

const std::string kFourKeys = pressed("dpad_north", "key_press W") + pressed("dpad_south", "key_press S") +
                              pressed("dpad_west", "key_press A") + pressed("dpad_east", "key_press D");

TEST(Steam, BecomesShortToml) {
  const Imported imported = from_layout(
      pairs("title=#Title") + entry("localization", entry("english", pairs("title=Zoë's \\\"best\\\""))) +
      group(0, "four_buttons",
            pressed("button_a", "key_press SPACE, Jump, icon.png, #232323") +
                input("button_b", activator("Full_Press", "key_press R") + activator("Long_Press", "key_press E")) +
                input("button_x", activator("Full_Press", "key_press LEFT_CONTROL", "toggle=1")) +
                input("button_y", activator("Full_Press", "key_press 1;key_press 2", "cycle=1"))) +
      group(1, "dpad", kFourKeys + pressed("edge", "key_press LEFT_SHIFT"), "edge_binding_radius=29490") +
      group(2, "trigger", pressed("edge", "mouse_button RIGHT") + pressed("click", "mouse_button LEFT")) +
      group(3, "trigger", "", "output_trigger=2") + group(4, "joystick_move", pressed("click", "key_press X")) +
      group(5, "switches",
            pressed("button_escape", "key_press ESCAPE") +
                input("button_menu", activator("Full_Press", "key_press TAB", "hold_repeats=1;repeat_rate=50"))) +
      preset("Default",
             "0=button_diamond active;1=joystick active;2=left_trigger active;3=right_trigger active;"
             "4=right_joystick inactive;5=switch active"));
  EXPECT_EQ(body_of(imported), R"(description = "Zoë's \"best\""
unbound = "ignore"
left_stick = { to = "wasd", ring_at = 0.9 }
dpad = "none"
left_stick_rim = "shift"
south = { to = "space", label = "Jump" }
east = { tap = "r", hold = "e", hold_time = "450ms" }
west = { to = "ctrl", toggle = true }
north = { cycle = ["1", "2"] }
select = { to = "tab", turbo = "20Hz" }
start = "esc"
left_trigger = { to = "mouse.right", full_pull = "mouse.left" }
right_trigger = "pad.right_trigger"
)");
  EXPECT_THAT(imported.losses, testing::IsEmpty());
}

TEST(Steam, ReadsVersionTwoWithItsModeShifts) {
  const auto old_group = [](int id, std::string_view bindings) {
    return entry("group", pairs(fmt::format("id={};mode=four_buttons", id)) + entry("bindings", pairs(bindings)));
  };
  ImportPlayer player(import_file(
      entry("controller_mappings",
            pairs("version=2") + old_group(0, "button_A=key_press Q;button_B=key_press B") +
                old_group(7, "button_A=key_press Z") +
                entry("preset", entry("group_source_bindings",
                                      pairs("0=button_diamond active;7=button_diamond active modeshift")) +
                                    entry("switch_bindings",
                                          entry("bindings", pairs("button_back_left=mode_shift button_diamond 7"))))),
      "old_legacy.bin"));
  EXPECT_EQ(player.tap("south").hold("paddle2").tap("south").tap("east").let_go("paddle2").tap("east").take_presses(),
            "KEY_Q KEY_Z KEY_B");
}

TEST(Steam, TimesEachActivator) {
  ImportPlayer player(from_group(
      "button_diamond", "four_buttons",
      input("button_a", activator("Full_Press", "key_press A") + activator("Double_Press", "key_press B")) +
          input("button_b", activator("Full_Press", "key_press C", "interruptable=0") +
                                activator("Long_Press", "key_press D", "long_press_time=300")) +
          input("button_x", activator("Start_Press", "key_press E") + activator("release", "key_press F")) +
          input("button_y",
                activator("Full_Press", "key_press G") + activator("chord", "key_press H", "chord_button=1"))));
  EXPECT_EQ(player.tap("south").wait(400).take_presses(), "KEY_A");
  EXPECT_EQ(player.tap("south").tap("south").wait(400).take_presses(), "KEY_B");
  EXPECT_EQ(player.hold("east").wait(280).take_presses(), "KEY_C");
  EXPECT_EQ(player.wait(40).let_go("east").take_presses(), "KEY_D");
  player.hold("west").wait(200);
  EXPECT_EQ(player.sent.at("KEY_E", 1e6), 0);
  EXPECT_EQ(player.let_go("west").take_presses(), "KEY_E KEY_F");
  EXPECT_EQ(player.tap("north").hold("left_bumper").wait(500).tap("north").take_presses(), "KEY_G KEY_H");
}

TEST(Steam, CountsSetsAndLayersInTheirListsAndMixesLayers) {
  const std::string parent = pairs("parent_set_name=Default");
  ImportPlayer player(from_layout(
      entry("actions", entry("Default", "") + entry("Car", pairs("title=Driving"))) +
      entry("action_layers", entry("One", parent) + entry("Two", parent)) +
      group(0, "four_buttons", pressed("button_a", "key_press A") + pressed("button_b", "key_press B")) +
      group(1, "switches",
            pressed("left_bumper", "controller_action add_layer 3 0 0") +
                pressed("right_bumper", "controller_action add_layer 4 0 0") +
                pressed("button_menu", "controller_action remove_layer 3 0 0") +
                pressed("button_escape", "controller_action CHANGE_PRESET 32766 0 0")) +
      group(2, "four_buttons", pressed("button_a", "key_press X"), "layer=1") +
      group(3, "four_buttons", pressed("button_b", "key_press Y"), "layer=1") +
      group(4, "four_buttons", pressed("button_b", "key_press C")) + preset("Two", "3=button_diamond active") +
      preset("Car", "4=button_diamond active;1=switch active") + preset("One", "2=button_diamond active") +
      preset("Default", "0=button_diamond active;1=switch active")));
  const auto faces_after = [&](const char* button) {
    return player.tap(button).tap("south").tap("east").take_presses();
  };
  EXPECT_EQ(faces_after("left_bumper"), "KEY_X KEY_B");
  EXPECT_EQ(faces_after("left_bumper"), "KEY_X KEY_B");
  EXPECT_EQ(faces_after("right_bumper"), "KEY_X KEY_Y");
  EXPECT_EQ(faces_after("select"), "KEY_A KEY_Y");
  EXPECT_EQ(faces_after("start"), "KEY_C");
  EXPECT_EQ(player.layers(), std::set<std::string>{"driving"});
  EXPECT_EQ(faces_after("start"), "KEY_A KEY_B");
}

TEST(Steam, ASetThatEndsOnReleaseIsHeldAndWorksBesideThePauseChord) {
  const Imported imported = from_layout(
      entry("actions", entry("Default", "") + entry("Hotkeys", "")) +
      group(0, "switches",
            pressed("button_menu", "controller_action CHANGE_PRESET 2 0 0") + pressed("button_escape", "key_press A")) +
      group(1, "switches",
            input("button_menu", activator("release", "controller_action CHANGE_PRESET 1 0 0")) +
                pressed("button_escape", "key_press Q")) +
      preset("Default", "0=switch active") + preset("Hotkeys", "1=switch active"));
  EXPECT_THAT(imported.toml, HasSubstr("select = { layer = \"hotkeys\" }"));
  EXPECT_EQ(ImportPlayer(imported).hold("select").tap("start").let_go("select").tap("start").take_presses(),
            "KEY_Q KEY_A");
}

TEST(Steam, MenusKeepTheirLabelsAndLongOnesHaveASecondPage) {
  std::string entries;
  for (int i = 1; i <= 20; ++i)
    entries += pressed(fmt::format("touch_menu_button_{}", i), fmt::format("key_press F{0}, Slot {0}", i));
  const Imported imported = from_group("left_trackpad", "radial_menu", entries, "touchmenu_button_fire_type=2");
  EXPECT_THAT(imported.toml, HasSubstr("{ to = \"f20\", label = \"Slot 20\" }"));
  ImportPlayer player(imported);
  const auto choose = [&](double clockwise) {
    player.touch(Surface::left_trackpad, Vec2::toward(radians(90 - clockwise))).touch(Surface::left_trackpad, {});
    return player.wait(100).take_presses();
  };
  EXPECT_EQ(choose(90), "KEY_F5");
  EXPECT_EQ(choose(337.5), "");
  EXPECT_EQ(choose(72), "KEY_F17");
  EXPECT_EQ(choose(0), "KEY_F1");
}

TEST(Steam, AMenuEntryTypesItsKeysInTheirOrder) {
  ImportPlayer player(from_group("joystick", "radial_menu",
                                 pressed("touch_menu_button_1", "key_press I;key_press D;key_press F;key_press A")));
  EXPECT_EQ(player.tilt(Stick::left, {0, 1}).tap("left_stick_click").wait(400).take_presses(),
            "KEY_I KEY_D KEY_F KEY_A");
}

TEST(Steam, MovesTheMouseAndThePadByTrackpadStickAndGyro) {
  ImportPlayer trackpad(from_group("right_trackpad", "absolute_mouse", "", "sensitivity=200;trackball=0;invert_x=1"));
  trackpad.touch(Surface::right_trackpad, Vec2{-0.5, 0}).touch(Surface::right_trackpad, Vec2{0.5, 0});
  EXPECT_NEAR(trackpad.sent.sum("REL_X"), -1200, 1);

  ImportPlayer stick(from_group("joystick", "joystick_move", "", "output_joystick=1"));
  EXPECT_EQ(stick.tilt(Stick::left, {1, 0}).sent.at("ABS_RX", 100), 32767);

  ImportPlayer gyro(
      from_group("gyro", "gyro_to_mouse", "",
                 "gyro_natural_sensitivity=200;flickstick_rotation_sensitivity=3600;gyro_ratchet_button_mask=8"));
  EXPECT_EQ(gyro.turn_right(10).sent.sum("REL_X"), 0);
  EXPECT_NEAR(gyro.hold("left_bumper").turn_right(10).sent.sum("REL_X"), 200, 3);

  ImportPlayer flick(from_group("right_joystick", "flickstick", "", "flickstick_rotation_sensitivity=4000"));
  EXPECT_NEAR(flick.tilt(Stick::right, {1, 0}).wait(300).sent.sum("REL_X"), 1000, 1);
}

TEST(Steam, ListsWhatIsLostOrDiffers) {
  const Imported imported = from_layout(
      group(0, "four_buttons",
            pressed("button_a", "game_action Default jump") +
                pressed("button_b", "controller_action quit_application") +
                pressed("button_x", "key_press LEFT_CONTROL;key_press LEFT_ALT;key_press DELETE") +
                input("button_y", activator("Triple_Press", "key_press A") + activator("Full_Press", "key_press WARP")),
            "brand_new=1") +
      group(1, "new_mode", "") + group(2, "joystick_move", "", "deadzone_inner_radius=32767") +
      preset("Default", "0=button_diamond active;1=gyro active;2=joystick active;9=dpad active"));
  for (const char* loss :
       {"\"jump\"", "\"quit_application\"", "never sent", "triple_press", "WARP", "new_mode", "group 9"})
    EXPECT_THAT(imported.losses, has_line_with(loss));
  EXPECT_THAT(imported.feel, has_line_with("not carried over: brand_new"));
  EXPECT_THAT(imported.feel, has_line_with("deadzone is 0.9"));
}

TEST(Steam, ANameStaysText) {
  const Imported imported =
      from_group("button_diamond", "four_buttons", pressed("button_a", "key_press A, \033[2J\\\"\nsouth"));
  EXPECT_EQ(body_of(imported), "south = { to = \"a\", label = \"?[2J\\\"?south\" }\n");
}

TEST(Steam, ReadsAFileHoweverItWasSaved) {
  const std::string clean = layout(group(0, "dpad", kFourKeys) + preset("Default", "0=dpad active"));
  std::string windows = "\xef\xbb\xbf// mine\r\n";
  for (const char c : clean)
    windows += c == '\n' ? std::string("\r\n") : std::string(1, static_cast<char>(std::toupper(c)));
  EXPECT_EQ(import_file(windows + '\0', "no-ending").toml, import_file(clean, "a.vdf").toml);
}

TEST(Steam, NamesTheCauseOfABrokenFile) {
  const std::string clean = layout(group(0, "dpad", kFourKeys) + preset("Default", "0=dpad active"));
  std::string deep = "\"controller_mappings\" {";
  for (int i = 0; i < 500'000; ++i) deep += "a{";
  EXPECT_THAT(failure_of(deep, "a.vdf"), HasSubstr("a.vdf:1: braces are nested more than 32 deep"));
  EXPECT_THAT(failure_of(clean.substr(0, clean.size() - 2), "a.vdf"),
              HasSubstr("a.vdf:2: the { of \"controller_mappings\" is never closed"));
  EXPECT_THAT(failure_of(clean + "}", "a.vdf"), HasSubstr("closes nothing"));
  EXPECT_THAT(failure_of("\"controller_mappings\" {\n\"title\" \"a", "a.vdf"),
              HasSubstr("a.vdf:2: this quote is never closed"));
  EXPECT_THAT(failure_of("\"libraryfolders\" {}", "a.vdf"), HasSubstr("not a Steam controller layout"));
  EXPECT_THAT(failure_of("controller_mappings { version 4 }", "a.vdf"), HasSubstr("version \"4\""));
  EXPECT_THAT(failure_of(std::string("\xff\xfe\"\0c\0", 6), "a.vdf"), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(failure_of(std::string(5'000'000, ' '), "a.vdf"), HasSubstr("limit of 4 MiB"));
  EXPECT_THAT(from_layout(group(0, "reference", "", "referenced_mode=0") + preset("Default", "0=dpad active")).losses,
              has_line_with("group 0"));
}

TEST(Steam, ImportAloneListsTheLayoutsInSteamsFolder) {
  const Scratch home;
  const auto list = [&] { return shell(fmt::format("HOME={} stickmap import", home.folder.string())); };
  EXPECT_EQ(list().status, 1);
  EXPECT_THAT(list().output, HasSubstr("no Steam folder"));

  const Path steam = home.folder / ".local/share/Steam";
  const auto save = [&](const Path& file, const std::string& text) {
    std::filesystem::create_directories((steam / file).parent_path());
    write_file(steam / file, text, Existing::keep);
  };
  const std::string keys = group(0, "dpad", kFourKeys) + preset("Default", "0=dpad active");
  const Path own = "steamapps/common/Steam Controller Configs/1/config";
  save(own / "2280/Zoë's.vdf", layout(pairs("title=Rip and tear;controller_type=controller_ps5") + keys));
  save(own / "2280/broken.vdf", "{");
  save("steamapps/appmanifest_2280.acf", entry("AppState", pairs("name=DOOM")));
  save("steamapps/workshop/content/241100/5/9_legacy.bin", layout(pairs("title=Theirs") + keys));
  std::filesystem::create_directory(home.folder / ".steam");
  std::filesystem::create_directory_symlink(steam, home.folder / ".steam/steam");

  const std::string output = list().output;
  const auto lines = split(output, '\n');
  ASSERT_EQ(lines.size(), 10U) << output;
  EXPECT_THAT(output, testing::StartsWith("DOOM\n  Rip and tear (ps5)\n"));
  EXPECT_THAT(output, HasSubstr("\n\nDownloaded\n  Theirs\n"));
  EXPECT_THAT(shell("stickmap import " + std::string(lines[2])).output, HasSubstr("dpad = \"wasd\""));
}

}  // namespace
}  // namespace stickmap::test::steam_layouts
