#include <gtest/gtest.h>

#include "protocol/frame_event.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

double off_by_degrees(Vec2 vector, double heading) {
  return std::abs(degrees(shorter_arc(vector.heading(), radians(heading))));
}

TEST(Mouse, HasOneSpeedAndTheSticksDirectionAllAround) {
  for (const double tilt : {0.6, 1.0}) {
    const double expected = 2000 * std::pow(std::min(1.0, (tilt - 0.25) / 0.7), 2);
    for (int heading = 0; heading < 360; heading += 7) {
      const Vec2 travel = Rehearsal()
                              .at(0, push(heading, tilt))
                              .at(2000, push(0, 0))
                              .play(R"(left_stick = { to = "mouse", curve = 2 })")
                              .mouse_travel();
      EXPECT_NEAR(travel.length(), expected, expected * 0.004) << heading;
      EXPECT_LT(off_by_degrees(travel, heading), 0.3) << heading;
    }
  }
}

TEST(Mouse, IsNoFasterInTheCornerOfASquareGate) {
  const Frame corner = move(ABS_X, 32767) + move(ABS_Y, 32767);
  EXPECT_NEAR(Rehearsal().at(0, corner).at(1000, push(0, 0)).play(R"(left_stick = "mouse")").mouse_travel().length(),
              1000, 2);
}

TEST(Mouse, LosesNoFractionOfACount) {
  Rehearsal nudges;
  for (int i = 0; i < 100; ++i) nudges.at(i * 200, push(0, 1)).at(i * 200 + 100, push(0, 0));
  EXPECT_EQ(nudges.play(R"(left_stick = { to = "mouse", speed = "3px/s" })").sum("REL_X"), 30);
}

TEST(Mouse, TravelsTheSameAtAnyReportRate) {
  const auto travel = [](int hertz) {
    Rehearsal sweep;
    for (int i = 0; i <= 2 * hertz; ++i)
      sweep.at(1000.0 * i / hertz, push(45.0 * i / hertz, std::sin(std::numbers::pi * i / hertz / 2)));
    return sweep.play(R"(left_stick = { to = "mouse", curve = 1.5, ease = "60ms" })").mouse_travel().length();
  };
  EXPECT_NEAR(travel(125), travel(1000), travel(1000) * 0.003);
}

TEST(Mouse, EasesInAndOutWithoutLosingDistance) {
  const Emissions out =
      Rehearsal().at(0, push(0, 1)).at(1000, push(0, 0)).play(R"(left_stick = { to = "mouse", ease = "100ms" })");
  EXPECT_NEAR(out.sum("REL_X", 0, 100), 100 / std::numbers::e, 2);
  EXPECT_NEAR(out.sum("REL_X"), 1000, 2);
}

TEST(PadStick, SmallestLiveOutputIsTheAntiDeadzone) {
  for (const char* curve : {"1", "0.5", "3", "[[0.5, 0.1]]"}) {
    for (int heading = 0; heading < 360; heading += 11) {
      const Emissions out =
          Rehearsal()
              .at(0, push(heading, 0.249))
              .at(10, push(heading, 0.2501))
              .at(20, push(heading, 1))
              .at(30, {})
              .play(
                  fmt::format(R"(left_stick = {{ to = "pad.left_stick", anti_deadzone = 0.25, curve = {} }})", curve));
      EXPECT_EQ(out.stick(Stick::left, 5).length(), 0);
      EXPECT_GE(out.stick(Stick::left, 15).length(), 0.2499) << curve;
      EXPECT_LE(out.stick(Stick::left, 15).length(), 0.261) << curve;
      EXPECT_NEAR(out.stick(Stick::left, 25).length(), 1, 1e-3);
      EXPECT_LT(off_by_degrees(out.stick(Stick::left, 15), heading), 0.1);
    }
  }
}

TEST(PadStick, ShapesAsEachSettingSays) {
  const auto output = [](const char* settings, double heading, double tilt) {
    return Rehearsal()
        .at(0, push(heading, tilt))
        .at(10, {})
        .play(fmt::format(R"(left_stick = {{ to = "pad.right_stick", {} }})", settings))
        .stick(Stick::right, 5);
  };
  EXPECT_NEAR(output("deadzone = 0.2, outer = 1", 0, 0.6).x, 0.5, 1e-3);
  EXPECT_NEAR(output("rescale = false", 0, 0.6).x, 0.6, 1e-3);
  EXPECT_NEAR(output("outer = 0.5", 0, 0.6).x, 1, 1e-3);
  EXPECT_NEAR(output("deadzone = 0, outer = 1, curve = [[0.5, 0.1]]", 0, 0.75).x, 0.55, 1e-3);
  EXPECT_NEAR(output("square = true", 45, 1).y, 1, 1e-3);
  EXPECT_EQ(output("shape = \"cross\"", 10, 1).y, 0);
}

TEST(PadStick, PassesEveryValueUnchanged) {
  for (const int value : {-32768, -12345, -1, 1, 129, 32767}) {
    const Emissions out = Rehearsal().at(0, move(ABS_X, value) + move(ABS_RY, value)).at(10, {}).play("");
    EXPECT_EQ(out.at("ABS_X", 5), value);
    EXPECT_EQ(out.at("ABS_RY", 5), value);
  }
}

double share_sampled_at_60_hz(const Emissions& out, const char* code, int seconds) {
  int down = 0;
  for (int frame = 0; frame < seconds * 60; ++frame) down += out.at(code, 0.5 + frame * 1000.0 / 60);
  return down / (seconds * 60.0);
}

TEST(Motor, KeyIsDownForTheShareThatTheValueSays) {
  for (int percent = 20; percent <= 80; percent += 5) {
    const Emissions out = Rehearsal()
                              .at(0, push(180, 0.25 + 0.75 * percent / 100))
                              .at(5000, push(0, 0))
                              .play(R"(motor.m = { from = "left_stick.x", to = ["a", "d"] })");
    EXPECT_NEAR(share_sampled_at_60_hz(out, "KEY_A", 5), percent / 100.0, 0.03) << percent;
  }
}

TEST(Motor, NoPhaseIsShorterThanAFrame) {
  Rehearsal sweep;
  for (int ms = 0; ms < 6000; ms += 4) sweep.at(ms, push(0, std::sin(ms * ms / 4e5)));
  const Emissions out = sweep.at(6000, push(0, 0)).play(R"(motor.m = { from = "left_stick.x", to = ["a", "d"] })");
  ASSERT_GT(out.size(), 50);
  std::map<std::string, double> changed;
  for (const Emitted& event : out) {
    EXPECT_TRUE(!changed.contains(event.code) || event.ms - changed[event.code] > 16.6) << event.ms;
    changed[event.code] = event.ms;
  }
}

TEST(Motor, SmoothsTheSameAtAnyReportRate) {
  for (const int gap : {1, 8}) {
    Rehearsal held;
    for (int ms = 0; ms <= 200; ms += gap) held.at(ms, move(ABS_RZ, 255));
    EXPECT_NEAR(held.play(R"(motor.m = { from = "right_trigger", to = "pad.left_stick.x", smoothing = "100ms" })")
                    .stick(Stick::left, 100)
                    .x,
                1 - 1 / std::numbers::e, 0.005);
  }
}

TEST(Motor, GainsOnlyWhileTheAxisMovesFast) {
  const char* profile = R"(motor.m = { from = "left_stick.x", to = "pad.right_stick.x", deadzone = 0, accel = 1 })";
  const Emissions flick = Rehearsal().at(10, push(0, 0.4)).at(500, {}).play(profile);
  EXPECT_NEAR(flick.stick(Stick::right, 11).x, 0.8, 0.01);
  EXPECT_NEAR(flick.stick(Stick::right, 400).x, 0.4, 0.01);
  Rehearsal slow;
  for (int ms = 0; ms <= 400; ms += 4) slow.at(ms, push(0, ms / 1000.0));
  EXPECT_NEAR(slow.play(profile).stick(Stick::right, 399).x, 0.4, 0.01);
}

TEST(Motor, DrivesTheMouse) {
  const char* profile = R"(motor.m = { from = { east = 1, west = -1 }, to = "mouse.y", speed = "500px/s" })";
  EXPECT_EQ(Rehearsal().at(0, press(BTN_EAST)).at(1000, release(BTN_EAST)).play(profile).mouse_travel(),
            (Vec2{0, 500}));
}

TEST(Motor, GivesAWheelASmallDeadzone) {
  DeviceDescription wheel{
      .name = "Racing Wheel", .keys = Codes::range(BTN_TRIGGER, 12), .axes = {{ABS_X, {-32768, 32767}}}};
  const char* profile = R"(motor.m = { from = "left_stick.x", to = "pad.left_stick.x" })";
  EXPECT_GT(Rehearsal(wheel).at(0, move(ABS_X, 4000)).at(10, {}).play(profile).at("ABS_X", 5), 2000);
  EXPECT_EQ(Rehearsal().at(0, move(ABS_X, 4000)).at(10, {}).play(profile).at("ABS_X", 5), 0);
}

Rehearsal taps(std::initializer_list<std::pair<double, int>> presses) {
  Rehearsal recording;
  for (const auto& [ms, button] : presses) recording.at(ms, press(button)).at(ms + 1, release(button));
  return recording;
}

const std::string kSpikes = "south = { to = \"z\", shake = 0.8 }\neast = { to = \"x\", shake = 0.2 }\n";

double highest(const Emissions& out, const char* code) {
  int most = 0;
  for (const Emitted& event : out) most = event.code == code ? std::max(most, event.value) : most;
  return most / 65535.0;
}

TEST(Shake, PeaksAtItsAmountAndEndsByItself) {
  const Emissions out = taps({{0, BTN_SOUTH}}).play(kSpikes);
  EXPECT_NEAR(highest(out, "strong"), 0.8, 0.002);
  EXPECT_GT(out.at("strong", 34), 0.79 * 65535);
  EXPECT_EQ(out.at("strong", 950), 0);
  EXPECT_NEAR(highest(taps({{0, BTN_SOUTH}, {20, BTN_SOUTH}, {90, BTN_SOUTH}}).play(kSpikes), "strong"), 0.8, 0.002);
  EXPECT_NEAR(highest(taps({{0, BTN_SOUTH}}).play(kSpikes + "shake.level = \"low\""), "strong"), 0.4, 0.002);
  EXPECT_EQ(highest(taps({{0, BTN_SOUTH}}).play(kSpikes + "shake.level = \"off\""), "strong"), 0);
}

TEST(Shake, AWeakSpikeNeverCutsAStrongOneShort) {
  const Emissions alone = taps({{0, BTN_SOUTH}}).play(kSpikes);
  for (const double later : {6, 40, 150, 400}) {
    const Emissions both = taps({{0, BTN_SOUTH}, {later, BTN_EAST}}).play(kSpikes);
    for (int ms = 0; ms < 900; ms += 10)
      EXPECT_GE(both.at("strong", ms) + 20, alone.at("strong", ms)) << later << " " << ms;
  }
}

TEST(Shake, OverlappingSpikesMakeNoJump) {
  const Emissions out = taps({{0, BTN_SOUTH}, {20, BTN_EAST}, {35, BTN_SOUTH}, {70, BTN_SOUTH}})
                            .play(kSpikes + "shake.to = \"pad.right_stick\"");
  for (int ms = 0; ms < 1000; ms += 2)
    EXPECT_LT((out.stick(Stick::right, ms + 2) - out.stick(Stick::right, ms)).length(), 0.3) << ms;
  for (const double spike : {20, 70})
    EXPECT_LT((out.stick(Stick::right, spike + 0.5) - out.stick(Stick::right, spike - 0.5)).length(), 0.2);
}

TEST(Shake, EachSpikeTurnsByNeitherLittleNorHalf) {
  Shake shake;
  Vec2 last;
  for (int i = 0; i < 50; ++i) {
    shake.spike(1, {});
    shake.advance(20ms, {});
    const double turn = off_by_degrees(shake.offset(), degrees(last.heading()));
    EXPECT_TRUE(turn > 59 && turn < 141) << turn;
    last = shake.offset();
    while (shake.moving()) shake.advance(kTick, {});
  }
}

TEST(Shake, SumsToZeroOnTheMouse) {
  const std::string profile = "south = { to = \"z\", shake = 1, turbo = \"15Hz\" }\nshake.to = \"mouse\"";
  // The second is still firing when it is unplugged.
  for (const Rehearsal& recording :
       {Rehearsal().at(0, press(BTN_SOUTH)).at(700, release(BTN_SOUTH)), Rehearsal().at(0, press(BTN_SOUTH))}) {
    const Emissions out = recording.play(profile);
    EXPECT_GT(out.size(), 200);
    EXPECT_EQ(out.mouse_travel(), Vec2{});
  }
}

TEST(NumberedAxes, AreShownAsTheEngineReadsThem) {
  const DeviceDescription device = xbox_pad();
  Decoder decoder(device, resolve_layout(device, {}, ""), {.axes = {{ABS_X, {-20000, 4000, 20000}}}});
  decoder.feed(make_event(EV_ABS, ABS_X, 12000));
  const Json frame = frame_event(0, 0, {.pad = decoder.state()}, decoder.raw(), {}, {.device = &device});
  EXPECT_EQ(frame["axes"]["axis1"], 0.5);
}

}  // namespace
}  // namespace stickmap::test
