// One profile on all four kinds of touch surface, each through its own driver.
#include "hardware/dualsense.h"
#include "hardware/dualshock4.h"
#include "hardware/steam_deck.h"
#include "system/gestures.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

constexpr const char* kTouchMouse =
    "touchpad = { to = \"mouse\", swipe = \"1200px\" }\ntouchpad_click = \"mouse.left\"";

// Each for long enough that the kernel's noise filter comes to rest.
std::vector<Touch> lingering(std::initializer_list<Touch> touches) {
  std::vector<Touch> reports;
  for (const Touch& touch : touches) reports.insert(reports.end(), 12, touch);
  return reports;
}

// Three quarters of the width to the right, then a lift.
std::vector<Touch> swipe() {
  std::vector<Touch> reports;
  for (int step = 0; step <= 30; ++step) reports.push_back({Vec2{-0.75 + step * 0.05, 0.5}});
  reports.emplace_back();
  return reports;
}

class Touching : public SystemTest {
 protected:
  static std::string frames_during(Reader& reader, Hand& hand, const std::vector<Touch>& touches) {
    return read_during(reader, 300ms, [&] { hand.play(touches); });
  }

  template <typename Pad>
  void expect_a_mouse() {
    Pad pad;
    start_with(pad, kTouchMouse);
    Reader mouse(output("mouse"));
    const Vec2 place{0.6, 0.012};
    const Vec2 elsewhere{-0.5, -0.7};
    const std::vector<Touch> fidgeting = lingering(
        {{place}, {place, true}, {place}, {place, false, elsewhere}, {{}, false, elsewhere}, {}, {elsewhere}, {}});
    EXPECT_EQ(frames_during(mouse, pad.hand, fidgeting), "BTN_LEFT 1; BTN_LEFT 0; ");
    frames_during(mouse, pad.hand, swipe());
    EXPECT_NEAR(mouse.value(EV_REL, REL_X), 900, 1);
    EXPECT_EQ(mouse.value(EV_REL, REL_Y), 0);

    use("touchpad = { to = \"arrows\", needs_click = true }");
    Reader keyboard(output("keyboard"));
    const Vec2 top{0, 0.8};
    EXPECT_EQ(frames_during(keyboard, pad.hand, lingering({{elsewhere}, {}, {top}, {top, true}, {top}, {}})),
              "KEY_UP 1; KEY_UP 0; ");
  }
};

TEST_F(Touching, ADualSense) { expect_a_mouse<DualSense>(); }

TEST_F(Touching, ADualShock4) {
  if (!DualShock4::has_a_driver()) GTEST_SKIP() << "this kernel has another driver for it";
  expect_a_mouse<DualShock4>();
}

TEST_F(Touching, ASteamDeck) {
  if (!SteamDeck::has_a_driver()) GTEST_SKIP() << "this kernel has no driver for it";
  expect_a_mouse<SteamDeck>();
}

TEST_F(Touching, ASteamController) { expect_a_mouse<SteamController>(); }

TEST_F(Touching, TheDesktopLosesTheTouchpadOnlyWhileAProfileNamesIt) {
  DualSense pad;
  start_with(pad, kTouchMouse);
  Reader desktop(pad.nodes.event_node("Touchpad"));
  EXPECT_EQ(frames_during(desktop, pad.hand, swipe()), "");
  use(kShmup);
  EXPECT_THAT(frames_during(desktop, pad.hand, swipe()), HasSubstr("BTN_TOUCH 1"));
}

TEST_F(Touching, RecordSavesEveryNodeAndReplayMovesAsTheServiceDid) {
  DualSense pad;
  start_with(pad, kTouchMouse);
  scratch.write("mouse.toml", kTouchMouse);
  const std::string in_scratch = "cd " + scratch.folder.string() + "; ";
  Process record(in_scratch + "exec stickmap record swipe.evemu");
  ASSERT_TRUE(record.says("swipe.evemu swipe.motion.evemu swipe.touchpad.evemu"));
  Reader mouse(output("mouse"));
  frames_during(mouse, pad.hand, swipe());
  record.signal(SIGINT);
  EXPECT_EQ(record.wait(), 0);

  const Result replay =
      shell(in_scratch + "stickmap replay mouse.toml swipe.evemu swipe.motion.evemu swipe.touchpad.evemu --json");
  int travel = 0;
  for (const std::string_view line : words(replay.output)) travel += Json::parse(line).value("value", 0);
  EXPECT_GT(travel, 0);
  EXPECT_EQ(travel, mouse.value(EV_REL, REL_X));
}

}  // namespace
}  // namespace stickmap::test
