// Pads with a layout of their own, described here after what their drivers declare.
#include <gmock/gmock.h>

#include "support/described_devices.h"

namespace stickmap::test {
namespace {

DeviceDescription switch_online_pad(std::uint16_t product, const Codes& keys) {
  return with_hat({.name = "Controller", .id = {BUS_BLUETOOTH, kNintendo, product, 0x8001}, .keys = keys});
}

// With the later remote's product id, for which SDL has no row.
DeviceDescription wii_node(const std::string& extension, const Codes& keys) {
  return {.name = "Nintendo Wii Remote" + extension, .id = {BUS_BLUETOOTH, kNintendo, 0x0330, 1}, .keys = keys};
}

DeviceDescription handheld(std::size_t function_keys, std::initializer_list<int> axes) {
  const Codes keys = kFourFaces | Codes::range(BTN_TL, 4) | Codes::range(BTN_DPAD_UP, 4) |
                     Codes::range(BTN_TRIGGER_HAPPY1, function_keys);
  return with_axes({.name = "Handheld", .id = {BUS_HOST, 0x1234, 1}, .keys = keys}, axes, {-1800, 1800});
}

TEST(KnownPads, XboxPadsOnBluetoothNeedNoRowForTheirFirmware) {
  const DeviceDescription pad =
      with_keys(android_pad("Xbox Wireless Controller", {BUS_BLUETOOTH, 0x045e, 0x0b22, 0x0599}),
                kTypingKeys | Codes{KEY_BACK} | Codes::range(BTN_TRIGGER_HAPPY5, 4));
  EXPECT_NE(resolve_layout(pad, {}, "").source, LayoutSource::guess);
  EXPECT_EQ(landings(pad, each_pressed({BTN_A, BTN_X, BTN_SELECT, KEY_BACK, BTN_TRIGGER_HAPPY6, KEY_UP})),
            "south, west, select, select, paddle3, nothing");
  EXPECT_EQ(landings(pad, {move(ABS_Z, 255), move(ABS_RZ, 0), move(ABS_BRAKE, 255), move(ABS_GAS, 255)}),
            "right_stick.x, right_stick.y, left_trigger, right_trigger");
}

TEST(KnownPads, TheFirstXboxPadHasNamedButtonsThoughItHasCAndZ) {
  DeviceDescription pad = with_keys(with_id(xbox_pad(), {BUS_USB, 0x1234, 1}), {BTN_C, BTN_Z});
  pad.keys -= {BTN_TL, BTN_TR, BTN_MODE};
  EXPECT_EQ(landings(pad, each_pressed({BTN_X, BTN_Y, BTN_Z, BTN_C, BTN_SELECT, BTN_START})),
            "west, north, left_bumper, right_bumper, select, start");
}

TEST(KnownPads, TheN64PadsCButtonsAreItsRightStick) {
  const DeviceDescription pad =
      with_axes(switch_online_pad(0x2019, Codes::range(BTN_A, 13)), {ABS_X, ABS_Y}, {-32767, 32767});
  EXPECT_EQ(landings(pad, each_pressed({BTN_A, BTN_B, BTN_TL, BTN_TR, BTN_TL2, BTN_TR2, BTN_START, BTN_MODE})),
            "south, east, left_bumper, right_bumper, left_trigger, right_trigger, start, guide");
  EXPECT_EQ(landings(pad, each_pressed({BTN_SELECT, BTN_X, BTN_Y, BTN_C})),
            "right_stick.y, -right_stick.y, -right_stick.x, right_stick.x");
  EXPECT_EQ(landings(pad, {move(ABS_Y, -32767), move(ABS_HAT0X, -1)}), "left_stick.y, dpad_left");
}

TEST(KnownPads, TheOtherSwitchOnlinePadsGoByPosition) {
  const Codes shared{BTN_SOUTH, BTN_EAST, BTN_SELECT, BTN_START};
  // The NES pads have the right Joy-Con's ids, and the Genesis pad on Bluetooth has the SNES pad's.
  const DeviceDescription nes = switch_online_pad(0x2007, shared | Codes{BTN_TL, BTN_TR});
  EXPECT_EQ(landings(nes, each_pressed({BTN_A, BTN_B, BTN_TL, BTN_TR, BTN_START})),
            "east, south, left_bumper, right_bumper, start");
  const DeviceDescription snes = switch_online_pad(0x2017, shared | kFourFaces | Codes::range(BTN_TL, 4));
  EXPECT_EQ(landings(snes, each_pressed({BTN_SOUTH, BTN_WEST, BTN_NORTH, BTN_TL2})),
            "south, west, north, left_trigger");
  const DeviceDescription genesis = switch_online_pad(0x2017, shared | Codes{BTN_WEST, BTN_Z, BTN_MODE});
  EXPECT_EQ(landings(genesis, each_pressed({BTN_SOUTH, BTN_EAST, BTN_WEST, BTN_SELECT, BTN_Z})),
            "south, east, west, select, nothing");
}

TEST(KnownPads, AJoyConsRailButtonsArePaddles) {
  const DeviceDescription joy_con{.id = {BUS_BLUETOOTH, kNintendo, 0x2006, 0x8001}, .keys = Codes::range(BTN_TL, 4)};
  const auto shoulders = each_pressed({BTN_TL, BTN_TR, BTN_TL2, BTN_TR2});
  EXPECT_EQ(landings(with_axes(joy_con, {ABS_X, ABS_Y}, {-32767, 32767}), shoulders),
            "left_bumper, paddle2, left_trigger, paddle4");
  EXPECT_EQ(landings(with_axes(joy_con, {ABS_RX, ABS_RY}, {-32767, 32767}), shoulders),
            "paddle1, right_bumper, paddle3, right_trigger");
}

TEST(KnownPads, NintendosPadsGoByPositionWithoutTheirDriver) {
  const auto pad = [](std::uint16_t product) {
    return with_id(generic(BTN_GAMEPAD, 16, {ABS_X, ABS_Y, ABS_RX, ABS_RY, ABS_HAT0X, ABS_HAT0Y}),
                   {BUS_BLUETOOTH, kNintendo, product, 1});
  };
  const auto presses = each_pressed({0x130, 0x131, 0x132, 0x133, 0x139});
  EXPECT_EQ(landings(pad(0x2009), presses), "south, east, west, north, start");
  EXPECT_EQ(landings(pad(0x2017), presses), "south, east, west, north, start");
  EXPECT_EQ(landings(pad(0x2019), presses), "east, south, right_stick.y, -right_stick.x, start");
}

TEST(KnownPads, EveryButtonOfTheWiiRemoteWorks) {
  const DeviceDescription remote = wii_node(
      "", {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_NEXT, KEY_PREVIOUS, BTN_1, BTN_2, BTN_A, BTN_B, BTN_MODE});
  EXPECT_EQ(landings(remote, each_pressed({KEY_NEXT, KEY_PREVIOUS, BTN_1, BTN_2, BTN_A, BTN_B, BTN_MODE, KEY_UP})),
            "start, select, west, north, east, south, guide, dpad_up");
}

TEST(KnownPads, GravityAndWeightMoveNoStickOfAWiiExtension) {
  DeviceDescription nunchuk = with_axes(wii_node(" Nunchuk", {BTN_C, BTN_Z}), {ABS_HAT0X, ABS_HAT0Y}, {-120, 120});
  nunchuk = with_axes(nunchuk, {ABS_RX, ABS_RY, ABS_RZ}, {-500, 500});
  EXPECT_EQ(
      landings(nunchuk, {move(ABS_HAT0X, 99), move(ABS_HAT0Y, 99), move(ABS_RY, 200), press(BTN_C), press(BTN_Z)}),
      "left_stick.x, left_stick.y, nothing, left_bumper, left_trigger");
  const DeviceDescription board =
      with_axes(wii_node(" Balance Board", {BTN_A}), {ABS_HAT0X, ABS_HAT0Y, ABS_HAT1X, ABS_HAT1Y}, {0, 65535});
  EXPECT_EQ(landings(board, {move(ABS_HAT1X, 2000), press(BTN_A)}), "nothing, south");
}

TEST(KnownPads, TheWiiClassicControllerGoesByPosition) {
  const DeviceDescription classic = with_axes(wii_node(" Classic Controller", kFourFaces | Codes{KEY_NEXT}),
                                              {ABS_HAT1X, ABS_HAT1Y, ABS_HAT2X, ABS_HAT2Y}, {-30, 30});
  EXPECT_EQ(landings(classic, {press(BTN_A), press(BTN_X), press(KEY_NEXT), move(ABS_HAT1Y, 30), move(ABS_HAT2X, 30)}),
            "east, north, start, left_stick.y, right_stick.x");
}

TEST(KnownPads, WiiInstrumentsPlay) {
  const auto instrument = [](const char* name, std::size_t colors) {
    return with_axes(wii_node(name, Codes::range(BTN_1, colors) | Codes{BTN_SELECT, BTN_START}), {ABS_X, ABS_Y},
                     {-32, 31});
  };
  const DeviceDescription guitar = with_keys(with_axes(instrument(" Guitar", 5), {ABS_HAT1X}, {0, 15}), {BTN_DPAD_UP});
  EXPECT_EQ(landings(guitar, {press(BTN_1), press(BTN_5), press(BTN_DPAD_UP), move(ABS_Y, 31), move(ABS_HAT1X, 15)}),
            "south, left_bumper, dpad_up, left_stick.y, right_trigger");
  const DeviceDescription drums = with_axes(instrument(" Drums", 0), {ABS_HAT0X, ABS_HAT1X, ABS_HAT3X}, {0, 7});
  EXPECT_EQ(landings(drums, {move(ABS_HAT1X, 7), move(ABS_HAT0X, 7), move(ABS_HAT3X, 7), move(ABS_HAT0X, 0)}),
            "south, east, left_bumper, nothing");
  const DeviceDescription turntable = with_axes(instrument(" Turntable", 7), {ABS_HAT0X}, {-8, 8});
  EXPECT_EQ(landings(turntable, {press(BTN_1), press(BTN_7), move(ABS_HAT0X, 8)}), "south, north, right_stick.x");
}

TEST(KnownPads, AHandheldsFunctionKeysAreSelectAndStart) {
  EXPECT_EQ(landings(handheld(5, {ABS_X, ABS_Y, ABS_RX, ABS_RY}),
                     each_pressed({BTN_NORTH, BTN_WEST, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY5})),
            "north, west, select, start, guide");
  EXPECT_EQ(landings(handheld(6, {ABS_X, ABS_Y}),
                     each_pressed({BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY6, BTN_TRIGGER_HAPPY3, BTN_TL2})),
            "select, start, left_trigger, left_trigger");
  EXPECT_EQ(landings(with_keys(handheld(2, {}), {BTN_SELECT, BTN_START}), each_pressed({BTN_NORTH, BTN_SELECT})),
            "north, select");
}

TEST(KnownPads, WheelsAndSticksAreFoundByTheirIds) {
  const DeviceDescription plain = generic(BTN_TRIGGER, 12, {ABS_X, ABS_Y, ABS_Z, ABS_RZ}, "Model 2");
  const std::vector<Frame> levers{move(ABS_Y, 0), move(ABS_Z, 0), move(ABS_RZ, 0)};
  EXPECT_EQ(landings(with_id(plain, {BUS_USB, 0x16d0, 0x0d60}), levers), "nothing, right_trigger, left_trigger");
  EXPECT_EQ(landings(with_id(plain, {BUS_USB, 0x044f, 0xb677}), levers), "left_trigger, nothing, right_trigger");
  EXPECT_EQ(landings(with_id(plain, {BUS_USB, 0x231d, 0x0200}), levers), "left_stick.y, throttle, -rudder");
}

}  // namespace
}  // namespace stickmap::test
