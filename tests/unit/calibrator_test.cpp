#include <gmock/gmock.h>

#include "cli/sweep_report.h"
#include "core/failure.h"
#include "devices/calibrator.h"
#include "support/described_devices.h"

namespace stickmap::test {
namespace {

TEST(Calibrator, MeasuresReachRestAndLayout) {
  Calibrator calibrator(generic(BTN_TRIGGER, 4, {ABS_X, ABS_Y, ABS_Z}));
  const auto feed = [&](const Frame& frame) {
    std::ranges::for_each(frame, [&](const input_event& event) { calibrator.feed(event); });
  };
  feed(move(ABS_X, 20) + move(ABS_X, 240) + move(ABS_X, 135) + move(ABS_Y, 126) + move(ABS_Z, 10) + move(ABS_Z, 250));
  calibrator.begin_rest();
  feed(move(ABS_X, 139));
  calibrator.end_rest();
  EXPECT_TRUE(calibrator.axes().at(ABS_X) == (AxisCalibration{20, 137, 240, 2}));
  EXPECT_TRUE(calibrator.axes().at(ABS_Y) == (AxisCalibration{0, 126, 255, 0}));
  EXPECT_FALSE(calibrator.moved_control(Axis::left_x));
  feed(move(ABS_Z, 30));
  EXPECT_EQ(calibrator.moved_control(Axis::right_trigger).value().part, Part::whole_reversed);
  calibrator.begin_rest();
  feed(move(ABS_X, 20));
  EXPECT_THROW(calibrator.end_rest(), Failure);
}

TEST(Calibrator, NamesTheAxisThatDidNotRest) {
  Calibrator calibrator(xbox_pad(), resolve_layout(xbox_pad(), {}, ""));
  calibrator.begin_rest();
  for (const input_event& event : move(ABS_RY, 0) + move(ABS_RY, 30000)) calibrator.feed(event);
  EXPECT_THAT([&] { calibrator.end_rest(); },
              testing::ThrowsMessage<Failure>(testing::StartsWith("right_stick.y moved")));
}

TEST(Calibrator, CanKeepTheEarlierReachWithTheNewRest) {
  Calibrator calibrator(generic(BTN_TRIGGER, 4, {ABS_X, ABS_Y}));
  for (const int value : {50, 210, 130})
    for (const input_event& event : move(ABS_X, value) + move(ABS_Y, value)) calibrator.feed(event);
  calibrator.begin_rest();
  calibrator.end_rest();
  for (const int code : {ABS_X, ABS_Y}) calibrator.keep_reach(code, {{{ABS_X, {10, 120, 240}}}});
  EXPECT_TRUE(calibrator.axes().at(ABS_X) == (AxisCalibration{10, 130, 240}));
  EXPECT_TRUE(calibrator.axes().at(ABS_Y) == (AxisCalibration{0, 130, 255}));
}

class Sweeping : public testing::Test {
 protected:
  void send(const Frame& frame) {
    for (const input_event& event : finished(frame)) sweep.feed(event);
  }
  void roll(int from_degrees, int to_degrees, int step, double tilt) {
    for (int degrees = from_degrees; degrees <= to_degrees; degrees += step) send(push(degrees, tilt));
  }
  std::string verdict(std::size_t control) const { return shortfall_of(sweep.progress().at(control)).value_or("fine"); }

  // What a display prints while the left stick goes round and the left trigger is pulled.
  std::string displayed(bool live) {
    std::array<char, 4096> text{};
    std::FILE* stream = fmemopen(text.data(), text.size(), "w");
    cli::SweepDisplay display(stream, live);
    for (int degrees = 0; degrees < 720; degrees += 45) {
      send(push(degrees, 1) + move(ABS_Z, degrees < 360 ? 0 : 255));
      display.show(sweep.progress());
    }
    std::fclose(stream);
    return text.data();
  }

  Sweep sweep{xbox_pad(), resolve_layout(xbox_pad(), {}, "")};
};

TEST_F(Sweeping, ACrossIsNoRim) {
  const std::string short_of_it = "left_stick was not moved all around its rim, so it keeps the reach it had.";
  EXPECT_EQ(verdict(0), short_of_it);
  roll(0, 270, 90, 1);
  EXPECT_EQ(sweep.progress()[0].done, 0.5);
  EXPECT_EQ(verdict(0), short_of_it);
  roll(0, 360, 10, 0.6);
  EXPECT_EQ(verdict(0), short_of_it);
  roll(0, 360, 10, 1);
  EXPECT_EQ(verdict(0), "fine");
  EXPECT_THAT(verdict(1), testing::StartsWith("right_stick was not moved"));
}

TEST_F(Sweeping, ASmallCircleIsSaidToBeSmall) {
  roll(0, 360, 10, 0.4);
  EXPECT_THAT(verdict(0), testing::HasSubstr("was not moved"));
  roll(0, 360, 10, 0.655);
  EXPECT_EQ(verdict(0), "left_stick went only 65% of the way, which now counts as all of it.");
}

TEST_F(Sweeping, ATriggerMustBePulled) {
  send(move(ABS_Z, 0) + move(ABS_RZ, 0));
  send(move(ABS_Z, 250) + move(ABS_RZ, 90));
  EXPECT_EQ(verdict(2), "fine");
  EXPECT_EQ(verdict(3), "right_trigger was not pulled fully, so it keeps the reach it had.");
}

TEST_F(Sweeping, AWheelHasTwoEnds) {
  const DeviceDescription wheel = generic(BTN_TRIGGER, 4, {ABS_X}, "Racing Wheel");
  sweep = Sweep(wheel, resolve_layout(wheel, {}, ""));
  send(move(ABS_X, 0));
  EXPECT_THAT(verdict(0), testing::StartsWith("left_stick.x was not moved to both ends"));
  send(move(ABS_X, 255));
  EXPECT_EQ(verdict(0), "fine");
}

TEST_F(Sweeping, APipeGetsOnePlainLineForEachControl) {
  EXPECT_EQ(displayed(false), "   left_stick was moved all around its rim\n   left_trigger was pulled fully\n");
}

TEST_F(Sweeping, ATerminalGetsOneLineThatIsRedrawnOnEachChange) {
  const std::string text = displayed(true);
  EXPECT_EQ(std::ranges::count(text, '\r'), 9);
  EXPECT_EQ(std::ranges::count(text, '\n'), 0);
  EXPECT_THAT(text, testing::HasSubstr("left_stick 50%   right_stick 0%    left_trigger 0%"));
  EXPECT_THAT(text, testing::HasSubstr("left_stick done  right_stick 0%    left_trigger done"));
}

}  // namespace
}  // namespace stickmap::test
