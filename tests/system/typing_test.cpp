#include <queue>

#include "config/keyboard_layout.h"
#include "core/screen_keyboard.h"
#include "system/xorg_test.h"

namespace stickmap::test {
namespace {

// The shortest way over the on-screen keyboard, which leaves the cursor on that key.
std::vector<Directions> walk_to(int code, KeyboardCursor& cursor) {
  std::queue<std::pair<KeyboardCursor, std::vector<Directions>>> open({{cursor, {}}});
  std::set<std::pair<int, int>> seen;
  for (; !open.empty(); open.pop()) {
    const auto& [at, way] = open.front();
    if (key_at(at).code == code) {
      cursor = at;
      return way;
    }
    if (!seen.emplace(at.row, at.column).second) continue;
    for (const Directions direction : {kUp, kDown, kLeft, kRight})
      open.emplace(move_cursor(at, direction), way).second.push_back(direction);
  }
  throw Failure("the keyboard lacks that key");
}

class Typing : public XorgTest {
 protected:
  void SetUp() override {
    start_with(pad, "south = 'z'");
    ASSERT_TRUE(server_reads("stickmap keyboard"));
    terminal.emplace(on_display(fmt::format("xterm -fn fixed -e sh -c 'cat >{}'", typed.string())));
    ASSERT_TRUE(eventually([&] { return is_present(typed) && active_window() != XCB_WINDOW_NONE; }));
  }

  // A slow machine must not make a held key repeat.
  static void switch_to(const std::string& layout) {
    must(on_display("sh -c 'setxkbmap " + layout + " && xset r off'"));
  }

  void tap(const Frame& down, const Frame& up) const {
    for (const Frame& frame : {down, up}) {
      pad.send(frame);
      std::this_thread::sleep_for(40ms);
    }
  }
  void tap(int button) const { tap(press(button), release(button)); }

  void type_on_screen(const Keystroke& stroke, KeyboardCursor& cursor) const {
    for (const Directions way : walk_to(stroke.code, cursor)) {
      const int hat = way == kUp || way == kDown ? ABS_HAT0Y : ABS_HAT0X;
      tap(move(hat, way == kUp || way == kLeft ? -1 : 1), move(hat, 0));
    }
    if (stroke.shift) tap(BTN_TL);
    if (stroke.altgr) tap(BTN_TR);
    tap(BTN_SOUTH);
  }

  void expect_line(const std::string& line) {
    expected_ += line + "\n";
    eventually([&] { return text_of(typed).size() >= expected_.size(); });
    EXPECT_EQ(text_of(typed), expected_);
  }

  PluggedPad pad;
  Path typed = scratch.folder / "typed";
  std::optional<Process> terminal;

 private:
  std::string expected_;
};

TEST_F(Typing, ATextArrivesIntactInATerminalAndNewKnowsTheLayout) {
  const std::string text = "ZOÉ Quayle@Fête.org, 1984: enter?";
  for (const std::string layout : {"fr", "de"}) {
    switch_to(layout);
    use(fmt::format("keyboard = '{}'\nsouth.macro = [{{ text = '{}' }}, 'enter']", layout, text));
    tap(BTN_SOUTH);
    expect_line(text);
    must(on_display("stickmap new mine --from shmup --force"));
    EXPECT_THAT(text_of("/run/home/.config/stickmap/profiles/mine.toml"), HasSubstr("keyboard = \"" + layout + "\""));
  }
}

TEST_F(Typing, ANameIsTypedWithThePadAloneAndADeadOverlayCapturesNothing) {
  if (!is_present(build_folder() / "bin/stickmap-overlay")) GTEST_SKIP() << "the overlay is not built";
  EXPECT_THAT(shell("stickmap use dosbox").output, HasSubstr("no overlay is running"));
  Process overlay(on_display("stickmap-overlay"));
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["overlay"] == true; }));
  for (const auto& [layout, name] : {std::pair{"us", "Max Q"}, {"fr", "Zoë@1"}}) {
    switch_to(layout);
    tap(BTN_THUMBR);
    KeyboardCursor cursor;
    for (const std::string_view character : characters(name))
      for (const Keystroke& stroke : KeyboardLayout(layout).keystrokes_for(character)) type_on_screen(stroke, cursor);
    for (const int button : {BTN_Y, BTN_X, BTN_START, BTN_EAST}) tap(button);
    expect_line(name);
  }

  tap(BTN_THUMBR);
  overlay.signal(SIGKILL);
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["overlay"] == false; }));
  tap(BTN_Y);
  expect_line("");
}

}  // namespace
}  // namespace stickmap::test
