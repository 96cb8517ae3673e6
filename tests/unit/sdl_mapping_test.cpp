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

// What its first button is under these rows. The rules make it north.
std::string first_button_under(const std::string& rows, const char* name = "USB Gamepad",
                               DeviceId id = {BUS_USB, 0x1234, 0x5678, 0x0110}) {
  return landings(with_id(generic(BTN_TRIGGER, 12, {ABS_X, ABS_Y}, name), id), {press(BTN_TRIGGER)}, rows);
}

// The checksum of this name is bb3d, the check value of CRC-16/ARC.
constexpr const char* kCheckedName = "123456789";

TEST(SdlRows, FindADeviceWithoutIdsByItsName) {
  const DeviceId no_ids{BUS_BLUETOOTH};
  EXPECT_EQ(first_button_under("05000000313233343536373839000000,x,b:b0,", kCheckedName, no_ids), "east");
  EXPECT_EQ(first_button_under("05003dbb313233343536373839000000,x,b:b0,", kCheckedName, no_ids), "east");
  EXPECT_EQ(first_button_under("05003dbb313233343536373839000000,x,b:b0,", " 123456789  123456789", no_ids), "east");
  EXPECT_EQ(first_button_under("05000000313233343536373839303100,x,b:b0,", "12345678901234", no_ids), "east");
  EXPECT_EQ(first_button_under("05000000313233343536373839000000,x,b:b0,", kCheckedName, {BUS_BLUETOOTH, 7}), "east");

  EXPECT_EQ(first_button_under("05003dbc313233343536373839000000,x,b:b0,", kCheckedName, no_ids), "north");
  EXPECT_EQ(first_button_under("03000000313233343536373839000000,x,b:b0,", kCheckedName, no_ids), "north");
  EXPECT_EQ(first_button_under("05000000313233343536373839000000,x,b:b0,", "1234567890", no_ids), "north");
  EXPECT_EQ(first_button_under("05000000313233343536373839000000,x,b:b0,", kCheckedName, {BUS_BLUETOOTH, 7, 7}),
            "north");
}

TEST(SdlRows, OneForThisNameBeatsOneForAnyOrAnother) {
  const std::string any = "03000000341200007856000010010000,x,x:b0,\n";
  const std::string another = "03001111341200007856000010010000,x,a:b0,\n";
  EXPECT_EQ(first_button_under("03003dbb341200007856000010010000,x,b:b0,\n" + any + another, kCheckedName), "east");
  EXPECT_EQ(first_button_under("03000000341200007856000010010000,x,crc:bb3d,b:b0,\n" + any, kCheckedName), "east");
  EXPECT_EQ(first_button_under(any + another), "west");
  EXPECT_EQ(first_button_under(another), "south");
}

TEST(SdlRows, TheOneByPositionBeatsItsLabelledTwin) {
  const std::string start = "03000000341200007856000010010000,x,";
  const std::string labelled = start + "a:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n";
  const std::string positional = start + "a:b0,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n";
  EXPECT_EQ(first_button_under(labelled), "east");
  EXPECT_EQ(first_button_under(positional + labelled), "south");
  EXPECT_EQ(first_button_under(labelled + positional), "south");
  EXPECT_EQ(first_button_under(start + "b:b0,hint:SDL_GAMECONTROLLER_USE_GAMECUBE_LABELS:=1,"), "west");
}

TEST(SdlRows, TheBuildKeepsTheOnesByPosition) {
  // A GameCube pad's labels are not the Switch's, so swapping its labelled row would put A in the east.
  const DeviceDescription adapter = with_id(generic(BTN_TRIGGER, 16, {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ}),
                                            {BUS_USB, 0x0079, 0x1843, 0x0110});
  EXPECT_EQ(landings(adapter, each_pressed({BTN_TRIGGER, BTN_THUMB, BTN_THUMB2})), "east, south, west");
}

TEST(SdlRows, FitWithoutAGuideButtonThatThisKernelLacks) {
  EXPECT_EQ(first_button_under("03000000341200007856000010010000,x,b:b0,guide:b16,paddle1:b17,"), "east");
  EXPECT_EQ(first_button_under("03000000341200007856000010010000,x,b:b0,start:b16,"), "north");
}

TEST(SdlRows, ABuiltInOneMayKnowMoreThanTheDriverSays) {
  // SDL's row for these ids numbers the first six axes and eleven buttons as xpad does.
  DeviceDescription pad = xbox_pad();
  pad.keys = (pad.keys - Codes{BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR}) | Codes::range(KEY_RED, 4);
  EXPECT_EQ(resolve_layout(pad, {}, "").source, LayoutSource::sdl);
  EXPECT_EQ(landings(pad, {press(KEY_RED)}), "start");
}

TEST(SdlRows, ABuiltInOneForAnotherDriverIsPassedOver) {
  const DeviceDescription pad = with_keys(xbox_pad(), {BTN_TL2, BTN_TR2});
  EXPECT_EQ(landings(pad, each_pressed({BTN_TR2, BTN_START})), "right_trigger, start");
}

}  // namespace
}  // namespace stickmap::test
