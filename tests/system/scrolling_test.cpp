#include "system/system_test.h"

namespace stickmap::test {
namespace {

using Scrolling = SystemTest;

TEST_F(Scrolling, LibinputTakesAButtonForOneNotchAndAStickForFractions) {
  if (shell("command -v libinput").status != 0) GTEST_SKIP() << "libinput-tools is not installed";
  const PluggedPad pad;
  start_with(pad, "south = \"mouse.wheel_down\"\nleft_stick = { to = \"mouse.wheel\", scroll_rate = \"1Hz\" }");
  Process desktop("exec stdbuf -oL libinput debug-events --device " + output("mouse").string());
  ASSERT_TRUE(desktop.says("DEVICE_ADDED")) << desktop.output();
  pad.send(press(BTN_SOUTH));
  EXPECT_TRUE(desktop.says("vert 15.00/120.0*")) << desktop.output();
  pad.send(push(90, 1));
  EXPECT_TRUE(desktop.says("/-1.0*")) << desktop.output();
  // Its word for a device whose two kinds of wheel event disagree.
  EXPECT_THAT(desktop.output(), Not(HasSubstr("kernel bug")));
}

}  // namespace
}  // namespace stickmap::test
