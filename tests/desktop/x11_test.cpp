#include <gmock/gmock.h>
#include <linux/input-event-codes.h>
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon-x11.h>

#include <thread>

#include "desktop/mock_service.h"
#include "desktop/x11_desktop.h"
#include "overlay/key_caps.h"
#include "support/usage.h"

namespace stickmap::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::uint32_t kBlack = 0x000000;
constexpr std::uint32_t kText = 0xf2f4f8;
constexpr std::uint32_t kAccent = 0xffc44d;
constexpr std::uint32_t kAlarm = 0xff7070;
// A compositor lets a little of the game through it.
constexpr std::uint32_t kUnblendedPlate = 0x13171f;

Json profiles_event(int moved, bool picked) {
  return {{"event", "screen"}, {"player", 1}, {"view", "profiles"}, {"moved", moved}, {"picked", picked}};
}

struct OverlayOnX11 : testing::Test {
  bool shows(std::uint32_t color) const {
    return eventually([&] { return std::ranges::count(desktop.picture(), color) > 20; });
  }

  bool shows_only_the_game() const {
    return eventually([&] {
      return desktop.picture() == game_alone &&
             desktop.run("xdotool search --onlyvisible --class stickmap-overlay").output.empty();
    });
  }

  // It has done what it had to, and then does not run once in a stretch of time.
  bool comes_to_rest() const {
    return eventually([&] {
      const long before = Usage(overlay.pid()).wakeups;
      std::this_thread::sleep_for(1200ms);
      return before > 0 && Usage(overlay.pid()).wakeups == before;
    });
  }

  void expect_input_to_pass_through() {
    const Picture picture = desktop.picture();
    const auto on_the_overlay = static_cast<std::size_t>(std::ranges::find(picture, kText) - picture.begin());
    desktop.run(fmt::format("xdotool mousemove {} {} click 1 key q", desktop.x_of(on_the_overlay),
                            desktop.y_of(on_the_overlay)));
    ASSERT_TRUE(game.says("click"));
    ASSERT_TRUE(game.says("key Q"));
  }

  void expect_each_view_above_the_game(bool blended) {
    for (const auto& scene : script()["scenes"].items()) {
      if (scene.value()[0]["event"] != "screen") continue;
      SCOPED_TRACE(scene.key());
      session->play(scene.key());
      ASSERT_TRUE(shows(kText) && shows(kAccent));
      ASSERT_TRUE(eventually([&] {
        const Picture picture = desktop.picture();
        const auto dark = std::ranges::count_if(picture, is_dark);
        const bool is_blended = std::ranges::count(picture, kUnblendedPlate) < dark / 4;
        // Transparent parts that are not masked off would be black.
        return is_blended == blended && std::ranges::count(picture, kBlack) < dark / 10;
      }));
      ASSERT_NO_FATAL_FAILURE(expect_input_to_pass_through());
      session->close_views();
      ASSERT_TRUE(shows_only_the_game());
    }
    EXPECT_THAT(game.output(), Not(HasSubstr("focus lost")));
  }

  X11Desktop desktop{800, 600};
  Process& game = desktop.start_game();
  Picture game_alone = desktop.picture();
  std::optional<MockService> service{desktop.socket()};
  Process& overlay = desktop.start("stickmap-overlay");
  std::optional<MockSession> session = service->accept_overlay();
};

TEST_F(OverlayOnX11, EachViewIsAboveTheGameWhichKeepsFocusAndClicks) { expect_each_view_above_the_game(false); }

TEST_F(OverlayOnX11, TheSameHoldsWithACompositor) {
  desktop.start("xcompmgr");
  expect_each_view_above_the_game(true);
}

TEST_F(OverlayOnX11, ANoteGoesByItselfAndThenNothingWakesIt) {
  session->send(status_with({{"event", "status"}, {"profile", {{"name", "quake"}}}}));
  ASSERT_TRUE(shows(kText));
  ASSERT_TRUE(shows_only_the_game());
  EXPECT_TRUE(comes_to_rest());
}

TEST_F(OverlayOnX11, ItSleepsWhileTheServiceIsGoneAndComesBackWithIt) {
  session->play("keyboard");
  ASSERT_TRUE(shows(kAccent));
  service.reset();
  session.reset();
  ASSERT_TRUE(shows_only_the_game());
  ASSERT_TRUE(overlay.says("the service is not running"));
  ASSERT_TRUE(comes_to_rest());

  session = service.emplace(desktop.socket()).accept_overlay();
  session->play("menu");
  EXPECT_TRUE(shows(kAccent));
}

TEST_F(OverlayOnX11, APickedProfileIsUsedAndARefusalIsShown) {
  std::filesystem::create_directories(desktop.home.folder / ".config/stickmap/profiles");
  desktop.home.write(".config/stickmap/profiles/doom-2.toml", "south = \"z\"\n");
  session->send(profiles_event(0, false));
  session->send(profiles_event(1, true));
  const MockSession first = service->accept();
  const Json own = first.request();
  EXPECT_EQ(own["command"], "use");
  EXPECT_EQ(own["text"], "south = \"z\"\n");

  // Drawing does not wait for the answer.
  session->play("profiles");
  ASSERT_TRUE(shows(kAccent));
  first.send({{"ok", true}});
  session->send(profiles_event(-1, true));
  const MockSession second = service->accept();
  EXPECT_EQ(second.request(), (Json{{"command", "use"}, {"name", "desktop"}}));
  second.send({{"ok", false}, {"error", "it is too large"}});
  EXPECT_TRUE(shows(kAlarm));
}

TEST_F(OverlayOnX11, BadEventsAreSkipped) {
  session->send({{"event", "screen"}, {"player", 1}, {"view", "menu"}, {"entries", {"a", "b"}}, {"choice", 2}});
  session->send({{"event", "status"}, {"pads", 7}});
  session->send({{"event", "something new"}});
  session->send({{"event", "screen"},
                 {"player", 1},
                 {"view", "help"},
                 {"title", std::string(100'000, 'W')},
                 {"controls", {{{"control", "+.+"}, {"does", "\n\t\x1b"}}, {{"control", ""}, {"does", ""}}}}});
  EXPECT_TRUE(overlay.says("skipped an event"));
  EXPECT_TRUE(shows(kText));
}

TEST_F(OverlayOnX11, ASecondOneLeavesTheDisplayToTheFirst) {
  const Result second = desktop.run("stickmap-overlay");
  EXPECT_EQ(second.status, 0);
  EXPECT_THAT(second.output, HasSubstr("has an overlay already"));
}

TEST(OverlayProgram, ItShowsOnTheMonitorOfTheActiveWindow) {
  X11Desktop desktop(1280, 480);
  desktop.run("xrandr --setmonitor '*left' 640/160x480/120+0+0 screen");
  desktop.run("xrandr --setmonitor right 640/160x480/120+640+0 none");
  const MockService service(desktop.socket());
  desktop.start("stickmap-overlay");
  const MockSession session = service.accept_overlay();
  for (const int monitor : {1, 0}) {
    ASSERT_TRUE(desktop.start(fmt::format("fullscreen-game {}", 640 * monitor + 100)).says("focus gained"));
    EXPECT_TRUE(eventually([&] {
      session.play("menu");
      const Picture picture = desktop.picture();
      const auto found = std::ranges::find(picture, kAccent);
      return found != picture.end() && desktop.x_of(static_cast<std::size_t>(found - picture.begin())) / 640 == monitor;
    }));
  }
}

TEST(OverlayProgram, WithoutADisplayItEndsQuietly) {
  const Result result = shell("env -u DISPLAY stickmap-overlay");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "");
}

TEST(KeyCaps, TheyFollowTheDisplaysLayoutAndTheLevel) {
  const X11Desktop desktop(320, 240);
  const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> display(
      xcb_connect(desktop.name().c_str(), nullptr), xcb_disconnect);
  ASSERT_TRUE(xkb_x11_setup_xkb_extension(display.get(), 1, 0, {}, nullptr, nullptr, nullptr, nullptr));
  const auto cap = [&](int code, bool shift = false, bool altgr = false) {
    return overlay::read_key_caps(display.get(), shift, altgr)[code];
  };
  EXPECT_EQ(cap(KEY_Q), "q");
  EXPECT_EQ(cap(KEY_2, true), "@");
  desktop.run("setxkbmap fr");
  EXPECT_EQ(cap(KEY_Q), "a");
  EXPECT_EQ(cap(KEY_2), "é");
  EXPECT_EQ(cap(KEY_2, true), "2");
  EXPECT_EQ(cap(KEY_0, false, true), "@");
  EXPECT_EQ(cap(KEY_LEFTBRACE), "^");
  EXPECT_EQ(cap(KEY_102ND), "<");
}

}  // namespace
}  // namespace stickmap::test
