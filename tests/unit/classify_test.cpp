#include <gmock/gmock.h>

#include "devices/classify.h"
#include "support/described_devices.h"

namespace stickmap::test {
namespace {

TEST(Classify, LeavesAloneWhatOnlyLooksLikeAPad) {
  EXPECT_EQ(classify(generic(0, 0, {ABS_X, ABS_Y}, "Simulator Accelerator Pedals")), NodeKind::pad);
  EXPECT_NE(classify(generic(0, 0, {ABS_RX, ABS_RY, ABS_RZ}, "Nintendo Wii Remote Motion Plus")), NodeKind::pad);
  EXPECT_NE(classify(generic(BTN_TRIGGER, 16, {ABS_X, ABS_Y}, "ASRock LED Controller")), NodeKind::pad);
  EXPECT_NE(classify({.name = "ST LIS3LV02DL", .id = {BUS_HOST}, .axes = {{ABS_X, {}}, {ABS_Y, {}}, {ABS_Z, {}}}}),
            NodeKind::pad);
  for (const auto own : {OutputDevice::keyboard, OutputDevice::mouse, OutputDevice::pointer})
    EXPECT_EQ(classify(describe_virtual(own)), NodeKind::keyboard_or_mouse);
}

TEST(Classify, FindsPadControlsOnWhatItRefuses) {
  EXPECT_TRUE(has_pad_controls(generic(BTN_TRIGGER, 1, {}, "Some Keyboard")));
  EXPECT_TRUE(has_pad_controls(generic(KEY_ESC, 80, {ABS_THROTTLE})));
  EXPECT_FALSE(has_pad_controls(generic(KEY_ESC, 80, {ABS_VOLUME, ABS_MISC})));
}

}  // namespace
}  // namespace stickmap::test
