#include "system/xorg_test.h"

namespace stickmap::test {
namespace {

class Focus : public XorgTest {
 protected:
  void SetUp() override {
    start();
    ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  }

  std::string run(const std::string& profile, const std::string& command = "x11-window") const {
    return on_display(fmt::format("stickmap run {} -- {}", scratch.write("game.toml", profile).string(), command));
  }

  static bool stands_aside(bool wanted) {
    return status_becomes(
        [&](const Json& now) { return now["profile"].is_object() && now["profile"]["stands_aside"] == wanted; });
  }

  void tap(int button) const {
    pad.send(press(button));
    pad.send(release(button));
  }

  // For as long as it takes, since a tap in the middle of a change of hands may go to either profile, or to none.
  bool comes_to_type(Reader& keyboard, int key) const {
    return eventually([&] {
      tap(BTN_SOUTH);
      return keyboard.until([&] { return keyboard.value(EV_KEY, key) == 1; }, 200ms) && keyboard.sees(EV_KEY, key, 0);
    });
  }

  static bool server_has_no_key_down() {
    const auto keys = x11::reply_to(display.get(), xcb_query_keymap(display.get()), xcb_query_keymap_reply);
    return std::ranges::all_of(keys->keys, [](std::uint8_t bits) { return bits == 0; });
  }

  PluggedPad pad;
  Process chat{on_display("x11-window")};
  xcb_window_t chat_window = window_of(chat);
};

// A press that is already on its way as the focus moves cannot be called back. Those are counted, and no others may
// come.
TEST_F(Focus, KeysStopAtEachOfAHundredLossesAndTheGameKeepsItsPad) {
  Process game(run("south = 'z'\neast = { to = 'x', turbo = '10Hz', toggle = true }\nunbound = 'pass'"));
  const xcb_window_t game_window = window_of(game);
  ASSERT_TRUE(server_reads("stickmap keyboard"));
  Reader virtual_pad(output("xbox360"));
  Reader keyboard(output("keyboard"));
  for (int round = 0; round < 100; ++round) {
    ASSERT_TRUE(activate(game_window) && stands_aside(false));
    pad.send(press(BTN_SOUTH) + press(BTN_EAST) + press(BTN_Y));
    ASSERT_TRUE(virtual_pad.sees(EV_KEY, BTN_Y, 1));
    ASSERT_TRUE(game.says(fmt::format("key {}\n", KEY_X)));
    std::this_thread::sleep_for(round * 1ms);

    ASSERT_TRUE(activate(chat_window) && stands_aside(true));
    ASSERT_TRUE(virtual_pad.sees(EV_KEY, BTN_Y, 0));
    ASSERT_TRUE(eventually(server_has_no_key_down));
    ASSERT_TRUE(keyboard.keys_down().none());
    pad.send(release(BTN_SOUTH) + release(BTN_EAST) + release(BTN_Y));
    tap(BTN_SOUTH);
    ASSERT_EQ(keyboard.next(110ms), "") << "round " << round;
    ASSERT_TRUE(entry_of(status(), pad.node())["hidden"]);
  }
  chat.signal(SIGTERM);
  chat.wait();
  fmt::print("{} presses were on their way\n", std::ranges::count(chat.output(), '\n') - 1);
}

TEST_F(Focus, TheProfileBeneathTakesOverAndNeitherAPauseNorOffIsUndone) {
  use("south = 'b'");
  Reader keyboard(output("keyboard"));
  Process game(run("south = 'g'"));
  const xcb_window_t game_window = window_of(game);
  EXPECT_TRUE(comes_to_type(keyboard, KEY_G));
  ASSERT_TRUE(activate(chat_window) && stands_aside(true));
  EXPECT_TRUE(comes_to_type(keyboard, KEY_B));
  must("stickmap set focus false");
  EXPECT_TRUE(comes_to_type(keyboard, KEY_G));
  must("stickmap set focus true");

  pad.send(press(BTN_SELECT) + press(BTN_START));
  ASSERT_TRUE(pad_becomes(pad.node(), "paused"));
  pad.send(release(BTN_SELECT) + release(BTN_START));
  ASSERT_TRUE(activate(game_window) && stands_aside(false));
  EXPECT_EQ(entry_of(status(), pad.node())["state"], "paused");

  must("stickmap off");
  ASSERT_TRUE(activate(chat_window));
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["holders"].back()["stands_aside"] == true; }));
  EXPECT_TRUE(status()["off"]);
}

TEST_F(Focus, ALaunchersWindowAndASandboxAreTheGamesAndWithNoWindowLeftItGoesByProcess) {
  Process game(run("south = 'g'",
                   "sh -c 'x11-window & read -r go; unshare --pid --fork --kill-child x11-window & "
                   "read -r go; pkill -KILL -P $$; read -r go'"));
  window_of(game);
  Reader keyboard(output("keyboard"));
  ASSERT_TRUE(activate(chat_window) && stands_aside(true));
  game.type("\n");
  window_of(game);
  EXPECT_TRUE(comes_to_type(keyboard, KEY_G));
  ASSERT_TRUE(activate(chat_window) && stands_aside(true));
  game.type("\n");
  EXPECT_TRUE(comes_to_type(keyboard, KEY_G));
}

TEST_F(Focus, WatchFindsEachGamesDisplayAndGivesThePadToTheOneInFront) {
  scratch.write("stickmap/profiles/first.toml", "match = ['first']\nsouth = '1'");
  scratch.write("stickmap/profiles/second.toml", "match = ['second.exe']\nsouth = '2'");
  const std::string folder = scratch.folder.string();
  must(fmt::format("cd {} && cp $(which x11-window) first && cp first explorer.exe && cp /bin/sleep second.exe",
                   folder));
  Process watch(fmt::format("exec env -u DISPLAY XDG_CONFIG_HOME={} stickmap watch", folder));
  Process first(on_display(folder + "/first"));
  const xcb_window_t first_window = window_of(first);
  ASSERT_TRUE(watch.says("using first"));
  Reader keyboard(output("keyboard"));

  // As with Wine's virtual desktop, the window is another program's.
  Process desktop(on_display("WINEPREFIX=/w " + folder + "/explorer.exe"));
  const xcb_window_t second_window = window_of(desktop);
  const Process second(on_display("WINEPREFIX=/w " + folder + "/second.exe 1000"));
  EXPECT_TRUE(comes_to_type(keyboard, KEY_2));
  ASSERT_TRUE(activate(first_window));
  EXPECT_TRUE(comes_to_type(keyboard, KEY_1));
  ASSERT_TRUE(activate(second_window));
  EXPECT_TRUE(comes_to_type(keyboard, KEY_2));
}

TEST_F(Focus, AfterAClickOfItsOwnOnAnotherWindowThePadCanClickBackButTypesNothing) {
  Process game(run("south = 'g'\neast = 'mouse.left'"));
  const xcb_window_t game_window = window_of(game);
  ASSERT_TRUE(server_reads("stickmap mouse"));
  must(on_display(
      fmt::format("xdotool windowmove --sync {} 0 0 windowmove --sync {} 400 300", game_window, chat_window)));
  Reader keyboard(output("keyboard"));
  const auto click_on = [&](xcb_window_t window) {
    must(on_display(fmt::format("xdotool mousemove --window {} 30 30", window)));
    return eventually([&] {
      tap(BTN_EAST);
      return active_window() == window;
    });
  };
  ASSERT_TRUE(click_on(chat_window) && stands_aside(true));
  tap(BTN_SOUTH);
  EXPECT_EQ(keyboard.next(200ms), "");
  ASSERT_TRUE(click_on(game_window));
  EXPECT_TRUE(comes_to_type(keyboard, KEY_G));
}

TEST_F(Focus, ThePointerFollowsTheWindowAsItMovesAndChangesShape) {
  Process game(run("south = { pointer = [0.25, 0.75], to = 'mouse.left' }"));
  const xcb_window_t window = window_of(game);
  ASSERT_TRUE(server_reads("stickmap pointer"));
  const auto comes_to_click_at = [&](int x, int y) {
    return eventually([&] {
      tap(BTN_SOUTH);
      if (!game.says("click ") || !game.says("\n")) return false;
      const auto last = words(std::string_view(game.output()).substr(game.output().rfind("click ")));
      return std::abs(parse_number<int>(last.at(1)).value() - x) <= 1 &&
             std::abs(parse_number<int>(last.at(2)).value() - y) <= 1;
    });
  };
  EXPECT_TRUE(comes_to_click_at(50, 75)) << game.output();
  must(on_display(fmt::format("xdotool windowmove {0} 20 30 windowsize --sync {0} 720 520", window)));
  EXPECT_TRUE(comes_to_click_at(180, 390)) << game.output();
}

}  // namespace
}  // namespace stickmap::test
