#include <gmock/gmock.h>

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

}  // namespace
}  // namespace stickmap::test
