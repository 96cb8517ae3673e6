// Touch bindings on the devices' own events.
#include <gtest/gtest.h>

#include "config/describe.h"
#include "profile/footprint.h"
#include "profile/needs.h"
#include "support/rehearsal.h"
#include "support/touch_devices.h"

namespace stickmap::test {
namespace {

Emissions play_touchpad(const char* profile, const Rehearsal& touchpad) {
  return Rehearsal::play_texts(profile, {Rehearsal().text(), touchpad.text()});
}

TEST(TouchBindings, HalfTheWidthIsHalfASwipeOnAllFourDevices) {
  const char* profile = R"(touchpad = "mouse")";
  for (const int rows : {kDualSenseRows, kDualShock4Rows}) {
    Rehearsal pad(sony_touchpad(rows));
    pad.at(10, land(0, 400, 700)).at(100, slide(0, 1360, 220)).at(200, lift(0));
    EXPECT_EQ(play_touchpad(profile, pad).mouse_travel(), (Vec2{600, 300}));
  }
  Rehearsal deck(steam_deck());
  deck.at(10, move(ABS_HAT1X, -16384) + move(ABS_HAT1Y, 4000))
      .at(100, move(ABS_HAT1X, 16384) + move(ABS_HAT1Y, 20384))
      .at(200, move(ABS_HAT1X, 0) + move(ABS_HAT1Y, 0));
  EXPECT_EQ(deck.play(profile).mouse_travel(), (Vec2{600, 300}));
  Rehearsal controller(steam_controller());
  controller.at(10, press(BTN_THUMB2) + move(ABS_RX, -16384))
      .at(100, move(ABS_RX, 16384) + move(ABS_RY, -16384))
      .at(200, release(BTN_THUMB2) + move(ABS_RX, 0) + move(ABS_RY, 0));
  EXPECT_EQ(controller.play(profile).mouse_travel(), (Vec2{600, 300}));
}

TEST(TouchBindings, AGlideGoesAsFarAtAnyReportRate) {
  for (const int period : {1, 4, 20}) {
    Rehearsal pad(sony_touchpad());
    pad.at(100, land(0, 100, 500));
    for (int ms = period; ms <= 200; ms += period) pad.at(100 + ms, slide(0, 100 + 4 * ms, 500));
    pad.at(300 + period, lift(0));
    // 4000 of 1919 counts a second is 2501 px/s.
    EXPECT_NEAR(play_touchpad(R"(touchpad = { to = "mouse", glide = "400ms" })", pad).sum("REL_X", 300.5), 500, 5)
        << period;
  }
}

TEST(TouchBindings, TheWheelFollowsASwipeAlongOneAxisOrTurnsWhileClicked) {
  Rehearsal swipe(sony_touchpad());
  swipe.at(10, land(0, 900, 1000)).at(500, slide(0, 910, 900)).at(600, slide(0, 1200, 40)).at(2000, lift(0));
  const Emissions swiped = play_touchpad(R"(touchpad = "mouse.wheel")", swipe);
  EXPECT_EQ(swiped.sum("REL_WHEEL"), 10);
  EXPECT_EQ(swiped.sum("REL_HWHEEL"), 0);
  EXPECT_EQ(swiped.back().ms, 600);

  Rehearsal click(sony_touchpad());
  click.at(10, land(0, 960, 0)).at(500, press(BTN_LEFT)).at(1510, release(BTN_LEFT)).at(2000, lift(0));
  EXPECT_EQ(play_touchpad(R"(touchpad = { to = "mouse.wheel", needs_click = true })", click).sum("REL_WHEEL"), 15);
}

TEST(TouchBindings, ASteamControllersBoundTrackpadsAreNoLongerItsStickAndDpad) {
  Rehearsal pad(steam_controller());
  pad.at(10, press(BTN_THUMB2) + move(ABS_RX, 30000) + press(BTN_THUMBR))
      .at(100, press(BTN_THUMB) + move(ABS_HAT0Y, -30000) + press(BTN_DPAD_UP))
      .at(200, {});
  const auto keys = [&](const std::string& touch) {
    std::string pressed;
    for (const Emitted& event :
         pad.play("right_stick.right = \"a\"\nright_stick_click = \"b\"\ndpad_up = \"c\"\n" + touch))
      if (event.value == 1) pressed += event.code.back();
    std::ranges::sort(pressed);
    return pressed;
  };
  EXPECT_EQ(keys(""), "ABC");
  EXPECT_EQ(keys(R"(touchpad.right = "x")"), "CX");
  EXPECT_EQ(keys(R"(right_trackpad.right = "x")"), "CX");
  EXPECT_EQ(keys(R"(touchpad_click = "x")"), "ACX");
  EXPECT_EQ(keys(R"(touchpad_touch = "x")"), "ABCX");
  EXPECT_EQ(keys(R"(left_trackpad = { up = "x", needs_click = true })"), "ABX");
}

TEST(TouchBindings, ReadBackAsTheyWereWrittenAndAreCounted) {
  const Profile profile = parse_profile(R"(
    touchpad = { to = "mouse", swipe = "900px", glide = "300ms" }
    left_trackpad = { up = "w", needs_click = true, deadzone = 0.4 }
    layer.slow.touchpad.swipe = "200px"
    player.2.touchpad = "mouse.area")",
                                        "profile");
  EXPECT_EQ(parse_profile(write_profile(profile), "written"), profile);
  EXPECT_EQ(setting_at(profile, "layer.slow.touchpad.glide"), "300ms");
  EXPECT_TRUE(needs_of(profile).touch && needs_of(profile).pointer);
  EXPECT_FALSE(needs_of(parse_profile("touchpad.swipe = \"9px\"", "only tuned")).touch);
  EXPECT_GE(bytes_kept(profile), bytes_kept(Profile{}) + 4 * sizeof(TouchBinding));
}

}  // namespace
}  // namespace stickmap::test
