#include <gmock/gmock.h>

#include "devices/sdl_mapping.h"
#include "support/described_devices.h"

namespace stickmap::test {
namespace {

TEST(SdlMapping, ReadsAndWritesHalvesInversionsAndHats) {
  const DeviceDescription device = generic(BTN_TRIGGER, 4, {ABS_X, ABS_Y, ABS_Z, ABS_HAT0X, ABS_HAT0Y});
  const std::string mapping = "lefty:a0~,lefttrigger:+a2,righttrigger:-a2,dpup:-a1,+rightx:h0.2,-righty:b3,a:b1";
  const PadState pad =
      after_frame(decoder_of(device, {.layout = mapping}),
                  move(ABS_X, 255) + move(ABS_Z, 0) + move(ABS_Y, 0) + move(ABS_HAT0X, 1) + press(BTN_TOP));
  EXPECT_EQ(pad[Axis::left_y], 1);
  EXPECT_EQ(pad[Axis::right_trigger], 1);
  EXPECT_EQ(pad[Axis::left_trigger], 0);
  EXPECT_EQ(pad.stick(Stick::right), (Vec2{1, 1}));
  EXPECT_TRUE(pad.buttons.has(Button::dpad_up));
  EXPECT_EQ(mapping_from_routes(routes_from_mapping(mapping, device).value(), device), mapping);
}

}  // namespace
}  // namespace stickmap::test
