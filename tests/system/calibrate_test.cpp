// `stickmap calibrate` with a live pad.
#include "system/system_test.h"

namespace stickmap::test {
namespace {

class Calibrate : public SystemTest {};

TEST_F(Calibrate, TeachesAnUnknownPadAndTheResultOutlivesARestart) {
  const PluggedPad pad({.name = "Odd\033[2J\nPad",
                        .id = {BUS_USB, 0x1234, 1},
                        .keys = Codes::range(BTN_TRIGGER, 4),
                        .axes = {{ABS_X, {0, 1000}}, {ABS_Y, {0, 1000}}}});
  start_with(pad, kShmup);
  EXPECT_TRUE(service->says("\"Odd?[2J?Pad\" is player 1"));
  EXPECT_THAT(shell("stickmap doctor").output, HasSubstr("\"Odd?[2J?Pad\" has an unknown layout"));
  Reader keyboard(output("keyboard"));
  Process guide("exec stickmap calibrate");
  ASSERT_TRUE(guide.says("1. Roll"));
  for (const int value : {200, 900, 700}) pad.send(move(ABS_X, value) + move(ABS_Y, value));
  guide.type("\n\n");
  ASSERT_TRUE(guide.says("200 to 900, rests at 700") && guide.says("bottom face button")) << guide.output();
  pad.send(press(BTN_TOP));
  pad.send(release(BTN_TOP));
  ASSERT_TRUE(guide.says("right face button"));
  guide.type(std::string(14, '\n'));
  ASSERT_TRUE(guide.says("left stick right"));
  pad.send(move(ABS_Y, 200));
  pad.send(move(ABS_Y, 700));
  ASSERT_TRUE(guide.says("left stick up"));
  EXPECT_EQ(guide.wait(), 0) << guide.output();
  EXPECT_EQ(keyboard.next(0ms), "");
  EXPECT_THAT(shell("stickmap calibrate").output, HasSubstr("--force"));

  TearDown();
  start("--profile shmup");
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  EXPECT_EQ(status()["pads"][0]["layout"], "calibration");
  Reader after_restart(output("keyboard"));
  pad.send(press(BTN_TOP) + move(ABS_Y, 520));
  EXPECT_EQ(after_restart.next(), "KEY_Z 1, KEY_RIGHT 1");
}

}  // namespace
}  // namespace stickmap::test
