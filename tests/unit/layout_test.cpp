#include <gmock/gmock.h>

#include "support/described_devices.h"

namespace stickmap::test {
namespace {

TEST(LayoutRules, FindARightStickOnZAndTriggersOnGasAndBrake) {
  const PadState pad = after_frame(
      decoder_of(generic(BTN_GAMEPAD, 15, {ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE, ABS_HAT0X, ABS_HAT0Y})),
      move(ABS_Z, 255) + move(ABS_RZ, 0) + move(ABS_BRAKE, 255) + move(ABS_GAS, 51) + move(ABS_HAT0X, -1) +
          press(BTN_GAMEPAD + 3));
  EXPECT_EQ(pad.stick(Stick::right), (Vec2{1, 1}));
  EXPECT_EQ(pad[Axis::left_trigger], 1);
  EXPECT_DOUBLE_EQ(pad[Axis::right_trigger], 0.2);
  EXPECT_TRUE(pad.buttons.contains({Button::west, Button::dpad_left}));
}

TEST(LayoutRules, FindPedalsThatRestAtTheirMaximum) {
  DeviceDescription wheel = generic(BTN_TRIGGER, 16, {ABS_Y, ABS_Z, ABS_RZ}, "Unheard Of 900");
  wheel.axes[ABS_X] = {0, 16383};
  const PadState pad =
      after_frame(decoder_of(wheel), move(ABS_X, 0) + move(ABS_Y, 255) + move(ABS_Z, 0) + move(ABS_RZ, 255));
  EXPECT_EQ(pad.stick(Stick::left), (Vec2{-1, 0}));
  EXPECT_EQ(pad[Axis::right_trigger], 1);
  EXPECT_EQ(pad[Axis::left_trigger], 0);
}

TEST(LayoutRules, FindASnesPadsDpadAndAFlightSticksLevers) {
  EXPECT_TRUE(
      after_frame(decoder_of(generic(BTN_TRIGGER, 10, {ABS_X, ABS_Y})), move(ABS_Y, 0)).buttons.has(Button::dpad_up));
  DeviceDescription stick = generic(BTN_TRIGGER, 12, {ABS_RZ, ABS_THROTTLE}, "Extreme 3D");
  stick.axes[ABS_X] = stick.axes[ABS_Y] = {0, 1023};
  const PadState pad = after_frame(decoder_of(stick), move(ABS_THROTTLE, 0) + move(ABS_RZ, 255) + press(BTN_TRIGGER));
  EXPECT_EQ(pad[Axis::throttle], 1);
  EXPECT_EQ(pad[Axis::rudder], 1);
  EXPECT_TRUE(pad.buttons.has(Button::south));
}

TEST(LayoutRules, FindAThrottleOnZ) {
  for (const auto& stick : {generic(BTN_TRIGGER, 12, {ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_THROTTLE}, "T.Flight Hotas X"),
                            generic(BTN_TRIGGER, 11, {ABS_X, ABS_Y, ABS_Z}, "Attack 3")})
    EXPECT_EQ(after_frame(decoder_of(stick), move(ABS_Z, 0))[Axis::throttle], 1) << stick.name;
}

TEST(Layout, ComesFromTheFirstSourceThatFits) {
  const std::string row = "030000005e0400008e02000014010000,Mine,a:b1,b:b0,platform:Linux,\r\n";
  EXPECT_EQ(resolve_layout(xbox_pad(), {}, "").source, LayoutSource::sdl);
  EXPECT_EQ(resolve_layout(xbox_pad(), {}, row).source, LayoutSource::user_database);
  EXPECT_EQ(resolve_layout(xbox_pad(), {.layout = "a:b2"}, row).source, LayoutSource::calibration);
  EXPECT_TRUE(after_frame(decoder_of(xbox_pad(), {}, row), press(BTN_B)).buttons.has(Button::south));
  for (const char* unfit :
       {"030000005e0400008e02000014010000,Mine,a:b40,", "030000005e0400008e02000014010000,Mine,a:b1,platform:Windows,"})
    EXPECT_EQ(resolve_layout(xbox_pad(), {}, unfit).source, LayoutSource::sdl);
  EXPECT_EQ(resolve_layout(generic(BTN_TRIGGER, 12, {ABS_X, ABS_Y}), {}, "").source, LayoutSource::guess);
}

TEST(LayoutRules, CountNoKeysAmongTheButtons) {
  const DeviceDescription pad = with_keys(generic(BTN_TRIGGER, 10, {ABS_X, ABS_Y}), {KEY_OK, KEY_INFO, KEY_NEXT});
  EXPECT_EQ(landings(pad, each_pressed({BTN_TRIGGER, BTN_BASE4, KEY_OK})), "north, start, nothing");
}

TEST(Layout, AKeyboardThatIsForcedHasNumberedButtonsAndCanBeTaught) {
  const DeviceDescription encoder = generic(KEY_ESC, KEY_DELETE, {}, "Arcade Encoder");
  EXPECT_EQ(resolve_layout(encoder, {}, "").source, LayoutSource::guess);
  EXPECT_EQ(landings(encoder, {press(KEY_UP)}), "dpad_up");
  EXPECT_TRUE(after_frame(decoder_of(encoder), press(KEY_1)).buttons.has(button_named("button2").value()));
  EXPECT_TRUE(after_frame(decoder_of(encoder, {.layout = "a:b1"}), press(KEY_1)).buttons.has(Button::south));
}

}  // namespace
}  // namespace stickmap::test
