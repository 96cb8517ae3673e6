// From a touch surface's events to its fingers.
#include <gmock/gmock.h>

#include <random>

#include "nodes/node_feed.h"
#include "support/rehearsal.h"
#include "support/touch_devices.h"

namespace stickmap::test {
namespace {

class SonyTouchpad : public testing::Test {
 protected:
  void send(const Frame& frame, Duration later = 50ms) {
    now += later;
    for (const input_event& event : finished(frame)) touchpad.feed(stamped(event, now));
    pad.add(touchpad.sample());
  }
  const Finger& finger(Surface surface = Surface::touchpad) const { return pad.fingers[index_of(surface)]; }

  Touchpad touchpad{sony_touchpad()};
  PadState pad;
  Time now;
};

TEST_F(SonyTouchpad, TravelIsInWidthsBothWaysAndPlaceIsFromTheCenter) {
  send(land(0, 0, 1079));
  EXPECT_EQ(finger().place, (Vec2{-1, -1}));
  send(slide(0, 1919, 0));
  EXPECT_EQ(finger().place, (Vec2{1, 1}));
  EXPECT_DOUBLE_EQ(finger().travel.x, 1);
  EXPECT_DOUBLE_EQ(finger().travel.y, 1079.0 / 1919);
}

TEST_F(SonyTouchpad, LandingLiftingClickingAndASecondFingerAddNoTravel) {
  for (const Frame& frame :
       {land(0, 300, 300), slide(0, 305, 298), press(BTN_LEFT) + slide(0, 320, 310), slide(0, 335, 320),
        release(BTN_LEFT), slide(0, 318, 305), land(1, 1700, 900), lift(0), lift(1), land(0, 900, 100)})
    send(frame, 10ms);
  for (const Surface surface : kSurfaces) EXPECT_EQ(finger(surface).travel, Vec2{});
}

TEST_F(SonyTouchpad, ADragThatBeginsAtOnceLosesNoneOfItsWay) {
  send(land(0, 100, 500));
  send(press(BTN_LEFT), 4ms);
  for (int x = 110; x <= 600; x += 10) send(slide(0, x, 500), 4ms);
  EXPECT_NEAR(finger().travel.x, 500.0 / 1919, 1e-9);
}

TEST_F(SonyTouchpad, EachHalfKeepsItsFingerAndTheNewestOnesClick) {
  send(land(0, 480, 540));
  send(land(1, 1919, 540) + press(BTN_LEFT));
  EXPECT_NEAR(finger(Surface::left_trackpad).place.x, 0, 0.01);
  EXPECT_EQ(name_of(pad.buttons),
            "touchpad_touch+touchpad_click+left_trackpad_touch+right_trackpad_touch+right_trackpad_click");
  send(slide(1, 0, 540) + lift(0));
  EXPECT_EQ(name_of(pad.buttons), "touchpad_touch+touchpad_click+right_trackpad_touch+right_trackpad_click");
  EXPECT_DOUBLE_EQ(finger(Surface::right_trackpad).travel.x, -2);
  EXPECT_EQ(finger(Surface::right_trackpad).place.x, -1);
  EXPECT_EQ(finger().travel, Vec2{});
}

TEST_F(SonyTouchpad, AFingerThatWasDownBeforeReadingBeganMakesNoJump) {
  RawState found;
  found.axes[ABS_MT_SLOT] = 1;
  touchpad.load(found, now);
  send(move(ABS_MT_POSITION_X, 1500));
  send(move(ABS_MT_POSITION_Y, 800));
  EXPECT_TRUE(finger().down);
  EXPECT_EQ(finger().travel, Vec2{});
}

// As input_defuzz_abs_event in the kernel.
int filtered(int value, int old) {
  const int fuzz = kTrackpadRange.fuzz;
  if (std::abs(value - old) < fuzz / 2) return old;
  if (std::abs(value - old) < fuzz) return (old * 3 + value) / 4;
  return std::abs(value - old) < fuzz * 2 ? (old + value) / 2 : value;
}

TEST(DeckTrackpads, TapsAnywhereAddNoTravelAndEachIsOneTouch) {
  Decoder deck(steam_deck(), resolve_layout(steam_deck(), {}, ""), {});
  std::mt19937 random(1);
  // Often near the center on one axis, where the filter takes steps.
  const auto coordinate = [&] {
    return std::uniform_int_distribution(-32767, 32767)(random) / (random() % 2 == 0 ? 1 : 50);
  };
  Time now;
  std::array<int, 2> shown{};
  const auto report_for_a_while = [&](int x, int y, bool touching) {
    for (int report = 0; report < 20; ++report) {
      shown = {filtered(x, shown[0]), filtered(y, shown[1])};
      // However slowly the reports come.
      now += 4ms * (1 + random() % 10);
      for (const input_event& event : finished(move(ABS_HAT1X, shown[0]) + move(ABS_HAT1Y, shown[1])))
        deck.feed(stamped(event, now));
      ASSERT_EQ(deck.state().buttons.has(touch_button(Surface::touchpad)), touching) << x << " " << y;
    }
  };
  for (int tap = 0; tap < 2000 && !HasFailure(); ++tap) {
    const int x = coordinate();
    const int y = coordinate();
    if (std::max(std::abs(x), std::abs(y)) < 1000) continue;
    report_for_a_while(x, y, true);
    report_for_a_while(0, 0, false);
  }
  EXPECT_EQ(deck.state().fingers[index_of(Surface::touchpad)].travel, Vec2{});
}

TEST(TouchButtons, MeanTheSameOnEveryKindOfSurface) {
  const char* const profile = "touchpad_touch = \"t\"\ntouchpad_click = \"c\"\nleft_trackpad_touch = \"l\"";
  const auto tap_and_click = [](const DeviceDescription& device, const Frame& down, int click, const Frame& up) {
    return Rehearsal(device).at(100, down).at(200, press(click)).at(300, release(click)).at(400, up).text();
  };
  const std::vector<std::vector<std::string>> devices{
      {Rehearsal().text(), tap_and_click(sony_touchpad(), land(0, 1500, 500), BTN_LEFT, lift(0))},
      {Rehearsal().text(), tap_and_click(sony_touchpad(kDualShock4Rows), land(0, 1500, 500), BTN_LEFT, lift(0))},
      {tap_and_click(steam_deck(), move(ABS_HAT1X, 9000), BTN_THUMB2, move(ABS_HAT1X, 0))},
      {tap_and_click(steam_controller(), press(BTN_THUMB2), BTN_THUMBR, release(BTN_THUMB2))}};
  for (const auto& recordings : devices) {
    std::vector<std::string> sent;
    for (const Emitted& event : Rehearsal::play_texts(profile, recordings))
      sent.push_back(fmt::format("{} {} {}", event.ms, event.code, event.value));
    EXPECT_EQ(join(sent, ", "), "100 KEY_T 1, 200 KEY_C 1, 300 KEY_C 0, 400 KEY_T 0");
  }
}

}  // namespace
}  // namespace stickmap::test
