#include "system/system_test.h"

namespace stickmap::test {
namespace {

using Presses = SystemTest;

TEST_F(Presses, ThePauseChordWorksWhenItsMembersAreBoundByNumber) {
  const PluggedPad pad;
  start_with(pad, "button7 = \"5\"\nbutton8 = \"1\"\n");
  Reader keyboard(output("keyboard"));
  pad.send(press(BTN_SELECT));
  EXPECT_EQ(keyboard.next(), "KEY_5 1");
  pad.send(press(BTN_START));
  EXPECT_TRUE(pad_becomes(pad.node(), "paused"));
}

TEST_F(Presses, ThePauseChordLetsGoOfItsMembersLongBeforeItPauses) {
  const PluggedPad pad;
  start_with(pad, "start = \"enter\"\nselect = \"esc\"\nsouth = \"z\"\n");
  Reader keyboard(output("keyboard"));
  pad.send(press(BTN_START));
  EXPECT_EQ(keyboard.next(), "KEY_ENTER 1");
  pad.send(press(BTN_SELECT));
  EXPECT_EQ(keyboard.next(), "KEY_ENTER 0");
  // A paused player could not press this.
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
  EXPECT_TRUE(pad_becomes(pad.node(), "paused"));
}

TEST_F(Presses, AThirdPadInMameFiresNobodysGun) {
  start("--profile mame");
  std::list<PluggedPad> pads;
  for (const char* port : {"usb-1/input0", "usb-2/input0", "usb-3/input0"})
    ASSERT_TRUE(pad_becomes(pads.emplace_back(xbox_pad(), port).node(), "grabbed"));
  Reader keyboard(output("keyboard"));
  pads.back().send(press(BTN_SOUTH) + push(0, 1));
  std::next(pads.begin())->send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_A 1");
  pads.front().send(press(BTN_X));
  EXPECT_EQ(keyboard.next(), "KEY_SPACE 1");
}

TEST_F(Presses, ABriefChordLastsAFrame) {
  const PluggedPad pad;
  start_with(pad, "\"south+east\" = \"c\"\n");
  Reader keyboard(output("keyboard"));
  const Time sent = std::chrono::steady_clock::now();
  pad.send(finished(press(BTN_SOUTH) + press(BTN_EAST)) + release(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_C 1");
  EXPECT_EQ(keyboard.next(), "KEY_C 0");
  EXPECT_GE(keyboard.last_frame_time() - sent, 17ms);
}

}  // namespace
}  // namespace stickmap::test
