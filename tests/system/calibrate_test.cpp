// `stickmap calibrate` with a live pad.
#include "config/calibration_file.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

class Calibrate : public SystemTest {
 protected:
  static void roll_left_stick(const PluggedPad& pad, int from_degrees, int to_degrees) {
    for (int degrees = from_degrees; degrees <= to_degrees; degrees += 45) pad.send(push(degrees, 0.9));
    pad.send(push(0, 0));
  }
};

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
  ASSERT_TRUE(guide.says("south is button4") && guide.says("right face button"));
  guide.type(std::string(14, '\n'));
  ASSERT_TRUE(guide.says("left stick right"));
  pad.send(move(ABS_Y, 200));
  pad.send(move(ABS_Y, 700));
  ASSERT_TRUE(guide.says("left_stick.x is axis2") && guide.says("left stick up"));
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

TEST_F(Calibrate, SaysWhichStickWasNotRolledAndKeepsItsReach) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  Process guide("exec stickmap calibrate");
  ASSERT_TRUE(guide.says("1. Roll"));
  pad.send(push(0, 0.6, Stick::right));
  pad.send(push(0, 0, Stick::right));
  roll_left_stick(pad, 0, 315);
  ASSERT_TRUE(guide.says("left_stick was moved all around its rim")) << guide.output();
  guide.type("\n\n");
  EXPECT_TRUE(guide.says("left_stick.x") && guide.says("right_stick was not moved all around its rim"));
  EXPECT_EQ(guide.wait(), 0);
  EXPECT_THAT(guide.output(),
              testing::AllOf(Not(HasSubstr("left_stick was not")), Not(HasSubstr("ABS_")), Not(HasSubstr("\033"))));

  const Calibration saved = parse_calibration(text_of(list_folder(scratch.folder / "var/calibration").at(0)), "saved");
  EXPECT_EQ(saved.axes.at(ABS_X).max, 29490);
  EXPECT_EQ(saved.axes.at(ABS_RX).max, 32767);
}

TEST_F(Calibrate, RedrawsOneLineOnATerminal) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  const auto screen = [] { return shell("tmux -L calibrate capture-pane -p").output; };
  const auto shows = [&](const char* text) {
    return eventually([&] { return screen().find(text) != std::string::npos; });
  };
  must("tmux -L calibrate new -d -x 80 -y 24 'stickmap calibrate; sleep 99' >/dev/null 2>&1");
  EXPECT_TRUE(shows("left_stick 0%"));
  roll_left_stick(pad, 0, 135);
  EXPECT_TRUE(shows("left_stick 50%"));
  roll_left_stick(pad, 180, 315);
  pad.send(move(ABS_RZ, 255));
  pad.send(move(ABS_RZ, 0));
  EXPECT_TRUE(shows("\n   left_stick done  right_stick 0%    left_trigger 0%    right_trigger done\n"));
  EXPECT_THAT(screen(), Not(HasSubstr("50%")));
  must("tmux -L calibrate send-keys Enter Enter");
  EXPECT_TRUE(shows("Saved to")) << screen();
  must("tmux -L calibrate kill-server");
}

}  // namespace
}  // namespace stickmap::test
