// The editor beside the real service, driven from outside. With OUT set, it leaves screenshots there.
#include "client/environment.h"
#include "editor/driven_editor.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

class Editor : public SystemTest {
 protected:
  static std::string with_the_service(const std::string& command) {
    return fmt::format("STICKMAP_SOCKET={} {}", Places{}.socket.string(), command);
  }

  Path profile(const std::string& name) const { return desktop.home.folder / ".config/stickmap/profiles" / name; }

  void open_editor(const std::string& pad_name) {
    editor.emplace(desktop, with_the_service("probed-editor"));
    desktop.run("xset r off");
    ASSERT_TRUE(editor->says("pad name", pad_name));
  }

  // The editor sees a press only once it follows the pad, and nothing says when that is.
  void press_until_chosen(const PluggedPad& pad, const Frame& down, const Frame& up, const std::string& title) {
    ASSERT_TRUE(eventually([&] {
      pad.send(down);
      pad.send(up);
      return eventually([&] { return editor->ask("says inspector").starts_with(title); }, 2s);
    })) << title;
  }

  void use_file(const std::string& text) {
    write_file(profile("mine.toml"), text, Existing::replace);
    ASSERT_EQ(desktop.run(with_the_service("stickmap use mine")).status, 0);
  }

  static Json setting(const std::string& path) { return ask({{"command", "get"}, {"path", path}})["value"]; }

  void keep_picture(const std::string& name) {
    editor->ask("listens");
    std::string picture = "P6 1280 800 255\n";
    for (const std::uint32_t pixel : desktop.picture())
      for (const int shift : {16, 8, 0}) picture += static_cast<char>(pixel >> shift);
    write_file(Path(environment("OUT")) / (name + ".ppm"), picture, Existing::replace);
  }

  X11Desktop desktop{1280, 800};
  std::optional<DrivenEditor> editor;
};

TEST_F(Editor, AFirstProfileTakesFewPressesAndSwitchesOnWithItsGame) {
  const PluggedPad pad;
  start();
  ASSERT_TRUE(desktop.start(with_the_service("stickmap watch")).says("Watching"));
  const std::string game = "bash -c 'exec -a keen4 sleep 999'";
  Process& first_run = desktop.start(game);
  open_editor("Player 1");

  int actions = 0;
  const auto act = [&](const std::function<void()>& action) {
    action();
    ++actions;
  };
  act([&] { editor->click("first profile"); });
  act([&] { editor->click("programs > keen4"); });
  act([&] { editor->click("Create"); });
  ASSERT_TRUE(profile_becomes("keen4") && editor->says("games", "keen4") && editor->shows("south"));
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  act([&] { press_until_chosen(pad, push(0, 1), push(0, 0), "Left stick"); });
  act([&] { editor->click("Arrow keys"); });
  ASSERT_TRUE(editor->says("left_stick", "Arrow keys"));
  const std::vector<std::pair<int, std::string>> bindings{{BTN_A, "space"},     {BTN_B, "Return"},  {BTN_X, "Escape"},
                                                          {BTN_Y, "Control_L"}, {BTN_TL, "ctrl+s"}, {BTN_TR, ""}};
  for (const auto& [button, keys] : bindings) {
    act([&, &button = button] {
      // Now that the profile types, the editor takes the pad for itself, and follows it anew.
      if (button == BTN_A) return press_until_chosen(pad, press(button), release(button), "South");
      pad.send(press(button));
      pad.send(release(button));
    });
    ASSERT_TRUE(editor->listens()) << button;
    act([&, &keys = keys] {
      editor->xdotool(keys.empty() ? "mousemove " + editor->place_of("to") + " click 3" : "key " + keys);
    });
    ASSERT_TRUE(eventually([&] { return editor->ask("listens") == "no"; }));
  }
  act([&] { editor->click("save"); });
  const std::string expected =
      "description = \"keen4\"\nmatch = [\"keen4\"]\n\nleft_stick = \"arrows\"\nsouth = \"space\"\neast = \"enter\"\n"
      "west = \"esc\"\nnorth = \"ctrl\"\nleft_bumper = \"ctrl+s\"\nright_bumper = \"mouse.right\"\n";
  eventually([&] { return text_of(profile("keen4.toml")) == expected; });
  ASSERT_EQ(text_of(profile("keen4.toml")), expected);
  EXPECT_LE(actions, 25);
  RecordProperty("actions", actions);
  keep_picture("first-profile");

  // Its profile types Space and Esc, and none of that may reach the editor.
  Reader keyboard(output("keyboard"));
  press_until_chosen(pad, press(BTN_A), release(BTN_A), "South");
  EXPECT_EQ(keyboard.next(0ms), "");
  editor->click("Views of the profile");
  editor->key("ctrl+q");
  EXPECT_EQ(editor->process.wait(), 0);

  first_run.signal(SIGTERM);
  ASSERT_TRUE(profile_becomes("none"));
  desktop.start(game);
  ASSERT_TRUE(profile_becomes("keen4") && pad_becomes(pad.node(), "grabbed"));
  Reader in_the_game(output("keyboard"));
  pad.send(press(BTN_A) + push(90, 1));
  EXPECT_EQ(in_the_game.next(), "KEY_SPACE 1, KEY_UP 1");
}

TEST_F(Editor, TuningActsAtOnceAndWhatIsNotSavedEndsWithTheEditor) {
  const PluggedPad pad;
  start();
  const std::string text = "left_stick = { to = \"pad.left_stick\", deadzone = 0.1 }  # aim\n";
  use_file(text);
  open_editor("Player 1");
  ASSERT_TRUE(editor->shows("south"));
  press_until_chosen(pad, push(0, 1), push(0, 0.2), "Left stick");
  ASSERT_TRUE(editor->says("drift", "20% off center"));
  keep_picture("drift");
  editor->click("cover");
  ASSERT_TRUE(eventually([] { return setting("left_stick.deadzone") > 0.2; }));
  EXPECT_LT(setting("left_stick.deadzone"), 0.25);

  editor->xdotool("mousemove " + editor->place_of("zones > deadzone") + " mousedown 1 mousemove_relative 30 12");
  EXPECT_TRUE(eventually([] { return setting("left_stick.deadzone") > 0.45; }));
  editor->xdotool("mouseup 1");
  // A game that reads a virtual pad goes on beside the editor.
  Reader game(output("xbox360"));
  pad.send(push(0, 1));
  EXPECT_TRUE(game.until([&] { return game.value(EV_ABS, ABS_X) > 30000; }));
  pad.send(push(0, 0.4));
  EXPECT_TRUE(game.sees(EV_ABS, ABS_X, 0));

  editor->key("ctrl+q");
  editor->click("Discard");
  EXPECT_EQ(editor->process.wait(), 0);
  EXPECT_EQ(setting("left_stick.deadzone"), 0.1);
  EXPECT_EQ(text_of(profile("mine.toml")), text);
}

TEST_F(Editor, AShippedProfileChangesLiveAndPadsAreListedOrderedAndCalibrated) {
  const PluggedPad wheel(force_wheel(), "usb-1/input0");
  start("--profile racing");
  ASSERT_TRUE(pad_becomes(wheel.node(), "grabbed"));
  const PluggedPad pad(xbox_pad(), "usb-2/input0");
  ask({{"command", "use"}, {"name", "racing"}});
  open_editor("Racing Wheel");
  ASSERT_TRUE(editor->shows("controls > Right trigger"));
  EXPECT_EQ(editor->ask("where south"), "");
  press_until_chosen(wheel, press(BTN_TRIGGER_HAPPY8), release(BTN_TRIGGER_HAPPY8), "Button 24");
  ASSERT_TRUE(editor->listens());
  editor->key("h");
  EXPECT_TRUE(eventually([] { return setting("").contains("button24"); }));
  keep_picture("wheel");
  editor->click("save");
  EXPECT_TRUE(status_becomes([&](const Json& now) {
    return now["profile"]["origin"] == profile("racing.toml").string() && now["profile"]["holder"] == "use";
  }));
  EXPECT_THAT(text_of(profile("racing.toml")), HasSubstr("extends = \"racing\"\n\nbutton24 = \"h\"\n"));

  editor->click("Players and calibration…");
  editor->click("Move down");
  ASSERT_TRUE(status_becomes([&](const Json& now) { return entry_of(now, pad.node())["player"] == 1; }));
  ASSERT_TRUE(editor->shows("Move up"));
  editor->click("Pads > 1");
  editor->click("Calibrate…");
  ASSERT_TRUE(editor->says("prompt", "Roll each stick"));
  for (int degrees = 0; degrees < 360; degrees += 45) pad.send(push(degrees, 0.9));
  pad.send(push(0, 0));
  ASSERT_TRUE(editor->says("Left stick", "100%"));
  keep_picture("calibration");
  for (const char* prompt : {"Let go", "Ready to save"}) {
    editor->key("Return");
    ASSERT_TRUE(editor->says("prompt", prompt));
  }
  keep_picture("calibrated");
  editor->click("next");
  EXPECT_TRUE(status_becomes([&](const Json& now) { return entry_of(now, pad.node())["calibrated"] == true; }));
}

}  // namespace
}  // namespace stickmap::test
