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

TEST(Classify, TakesAPadThatAlsoDeclaresAKeyboardAMouseOrATouchscreen) {
  for (const DeviceDescription& pad :
       {android_pad("Xbox Wireless Controller", {BUS_BLUETOOTH, 0x045e, 0x0b22, 0x0599}),
        android_pad("Nameless 9", {BUS_BLUETOOTH, 0x1234, 1}), android_pad("Acme Gamepad", {BUS_USB, 0x1234, 1}),
        android_pad("PG-9000 Keyboard", {BUS_BLUETOOTH, 0x1949, 1}),
        // Only SDL's row for these ids says what it is.
        android_pad("Kunai", {BUS_USB, 0x0b05, 0x7905, 0x0111})}) {
    EXPECT_EQ(classify(with_keys(pad, kTypingKeys)), NodeKind::pad) << pad.name;
    EXPECT_EQ(classify(with_keys(pad, {BTN_LEFT, BTN_TOUCH})), NodeKind::pad) << pad.name;
  }
}

TEST(Classify, NeverTakesAKeyboardForItsStrayJoystickBits) {
  for (const DeviceDescription& stray :
       {android_pad("Acme K70", {BUS_USB, 0x1234, 1}),
        android_pad("Acme Keyboard Controller", {BUS_BLUETOOTH, 0x1234, 1}),
        generic(BTN_GAMEPAD, 16, {}, "USB Controller"), generic(BTN_TRIGGER, 2, {ABS_X, ABS_Y}, "USB Controller"),
        android_pad("Keychron Q1", {BUS_USB, 0x3434, 0xd030})})
    EXPECT_EQ(classify(with_keys(stray, kTypingKeys)), NodeKind::keyboard_or_mouse) << stray.name;
}

TEST(Classify, RefusesTheSpareJoystickNodesOfOtherThings) {
  const auto spare_node = [](const char* name, std::uint16_t vendor, std::uint16_t product) {
    return with_id(generic(BTN_TRIGGER, 16, {ABS_X, ABS_Y, ABS_Z, ABS_RX}, name), {BUS_USB, vendor, product});
  };
  for (const DeviceDescription& node :
       {spare_node("Keychron Link", 0x3434, 0xd030), spare_node("Keychron V9 Max", 0x3434, 0x0999),
        spare_node("COMPANY USB Device", 0x09da, 0x0001), spare_node("Transceiver v9.0", 0x045e, 0x07a5),
        spare_node("Huntsman Mini Analog", 0x1532, 0x0282), spare_node("Touch Strip", 0x256c, 0x006d),
        spare_node("Charging port", 0x20d6, 0x0002), spare_node("Acme Consumer Control", 0x1234, 1),
        spare_node("Acme LED Strip", 0x1234, 1), spare_node("uinput-fpc", 0, 0)})
    EXPECT_NE(classify(node), NodeKind::pad) << node.name;
  EXPECT_EQ(classify(spare_node("2.4G Receiver", 0x1234, 1)), NodeKind::pad);
  EXPECT_EQ(classify(android_pad("Keychron Q1 HE", {BUS_USB, 0x3434, 0x0b10})), NodeKind::pad);
}

TEST(Classify, RefusesMacroKeysAndMiceWithManyButtons) {
  const DeviceDescription button_box = generic(BTN_TRIGGER_HAPPY1, 18, {}, "Acme");
  EXPECT_EQ(classify(button_box), NodeKind::pad);
  EXPECT_EQ(classify(with_keys(button_box, {KEY_MUTE, KEY_PLAYPAUSE})), NodeKind::extra_keys);
  EXPECT_EQ(classify(with_keys(generic(BTN_TRIGGER, 1, {ABS_VOLUME}, "Acme"), {KEY_MUTE})), NodeKind::extra_keys);
  DeviceDescription mouse = generic(BTN_LEFT, 40, {}, "Acme MMO");
  mouse.relative = {REL_X, REL_Y};
  EXPECT_EQ(classify(mouse), NodeKind::keyboard_or_mouse);
}

TEST(Classify, TakesLeversWithNoPadButtons) {
  const DeviceDescription transmitter = generic(BTN_0, 8, {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY}, "Acme TX16");
  EXPECT_EQ(classify(transmitter), NodeKind::pad);
  EXPECT_NE(classify(with_id(transmitter, {BUS_USB, 0x256f, 0xc635})), NodeKind::pad);
  EXPECT_EQ(classify(generic(0, 0, {ABS_X, ABS_Y}, "Hall Sensor Pedals")), NodeKind::pad);
  EXPECT_EQ(classify(with_id(generic(0, 0, {ABS_X, ABS_Y}, "adc-joystick"), {BUS_HOST})), NodeKind::pad);
}

}  // namespace
}  // namespace stickmap::test
