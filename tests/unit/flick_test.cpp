#include <gtest/gtest.h>

#include "support/folders.h"
#include "support/random.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

// At the default `full_turn`.
constexpr double kPixelsADegree = 30;
constexpr const char* kFlickStick = R"(right_stick = "mouse.flick")";

Frame point_at(double bearing, double tilt = 1) { return push(90 - bearing, tilt, Stick::right); }
double turned(const Emissions& out, double from_ms = 0, double to_ms = 1e18) {
  return out.sum("REL_X", from_ms, to_ms) / kPixelsADegree;
}

TEST(Flick, EachLandsWithinATenthOfADegreeAndAThousandDoNotDrift) {
  Random random(13);
  Rehearsal pad;
  std::vector<double> bearings;
  for (int i = 0; i < 1000; ++i) {
    const double bearing = bearings.emplace_back(random.between(-179.9, 179.9));
    double ms = 10 + 200 * i;
    for (const double tilt : {0.3, 0.7, 0.93, 1.0, 1.0, 0.85, 0.4, -0.3, 0.0}) pad.at(ms += 4, point_at(bearing, tilt));
  }
  const Emissions out = pad.play(kFlickStick);
  std::vector<double> landed(bearings.size());
  for (const Emitted& event : out) landed.at(static_cast<std::size_t>(event.ms / 200)) += event.value / kPixelsADegree;
  double worst = 0;
  double drift = 0;
  for (std::size_t i = 0; i < bearings.size(); ++i) {
    worst = std::max(worst, std::abs(landed[i] - bearings[i]));
    drift += landed[i] - bearings[i];
  }
  EXPECT_LT(worst, 0.1);
  EXPECT_LT(std::abs(drift), 0.2);
  RecordProperty("degrees", fmt::format("worst {:.3f}, drift {:.3f}", worst, drift));
}

TEST(Flick, OneThatBeginsBeforeTheLastHasEndedLosesNothing) {
  Rehearsal pad;
  pad.at(10, point_at(90)).at(25, point_at(0, 0)).at(41, point_at(45)).at(60, point_at(0, 0));
  EXPECT_EQ(turned(pad.play(kFlickStick)), 135);
}

TEST(Flick, OnceAroundTheRimIsOneFullTurnAtAnyRate) {
  for (const int hertz : {60, 125, 250, 500, 1000}) {
    for (const bool octagonal : {false, true}) {
      Rehearsal pad;
      for (int i = 0; i <= hertz; ++i) {
        const double bearing = 360.0 * i / hertz;
        const double gate = std::cos(radians(22.5)) / std::cos(radians(std::fmod(bearing, 45) - 22.5));
        pad.at(10 + 1000.0 * i / hertz, point_at(bearing, octagonal ? gate : 1));
      }
      pad.at(1020, point_at(0, 0));
      EXPECT_EQ(pad.play("full_turn = \"7200px\"\nright_stick = \"mouse.flick\"").mouse_travel(), (Vec2{7200, 0}))
          << hertz << " Hz, octagonal: " << octagonal;
    }
  }
}

TEST(Flick, AStickThatSpringsBackCrookedTurnsNothing) {
  for (const int hertz : {60, 250, 1000}) {
    Rehearsal pad;
    pad.at(10, point_at(90));
    for (int i = 1; i <= hertz / 10; ++i) {
      const double ms = 1000.0 * i / hertz;
      const double tilt = std::exp(-ms / 12) * std::cos(ms / 4);
      pad.at(300 + ms, point_at(90 + 25 * (1 - tilt), tilt));
    }
    const Emissions out = pad.play(kFlickStick);
    EXPECT_EQ(turned(out, 0, 300), 90) << hertz;
    EXPECT_EQ(turned(out, 300), 0) << hertz;
  }
}

TEST(Flick, ARealSticksSnapbackTurnsNothing) {
  SKIP_WITHOUT_CORPUS();
  const Emissions out = Rehearsal::play_texts(
      kFlickStick, {text_of(corpus_folder() / "recordings/dualsense-right-stick-snapback.evemu")});
  // The thumb slides along the rim until it slips off, at 4850 ms.
  EXPECT_NE(turned(out, 4800, 4850), 0);
  EXPECT_LT(out.back().ms, 4850);
}

TEST(Turn, IsOneTurnForEachPressAndEachTurboShot) {
  Rehearsal pad;
  pad.at(10, press(BTN_A)).at(460, release(BTN_A));
  EXPECT_EQ(turned(pad.play(R"(south = { turn = "180deg" })")), 180);
  EXPECT_EQ(turned(pad.play(R"(south = { turn = "-30deg", turbo = "10Hz" })")), -150);
  EXPECT_EQ(turned(pad.play(R"(south = { tap = { turn = "10deg" }, hold = { turn = "20deg" } })")), 20);
  EXPECT_EQ(pad.play("full_turn = \"1000px\"\nsouth.turn = \"360deg\"").mouse_travel(), (Vec2{1000, 0}));
}

}  // namespace
}  // namespace stickmap::test
