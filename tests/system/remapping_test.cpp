#include <sys/stat.h>

#include "support/usage.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

using Remapping = SystemTest;

TEST_F(Remapping, LeavesPadsAloneUntilAProfileIsUsedAndAfterOff) {
  const PluggedPad pad;
  start();
  ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  EXPECT_TRUE(reaches_games(pad));
  EXPECT_TRUE(status()["outputs"].empty());

  EXPECT_EQ(shell("stickmap use shmup").output, "shmup: emits keys; unbound controls are ignored\n");
  EXPECT_FALSE(reaches_games(pad));
  EXPECT_EQ(status()["outputs"].size(), 1);
  EXPECT_EQ(status()["pads"].size(), 1);
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("8 axes, 11 buttons, rumble, no gyro; layout from SDL"));
  Reader keyboard(output("keyboard"));
  pad.send(push(45, 1));
  EXPECT_EQ(keyboard.next(), "KEY_UP 1, KEY_RIGHT 1");

  must("stickmap off");
  EXPECT_EQ(keyboard.next(), "KEY_UP 0, KEY_RIGHT 0");
  EXPECT_TRUE(reaches_games(pad));
}

TEST_F(Remapping, TakesAHotpluggedPadAndLetsGoWhenItLeavesOrOnSigterm) {
  start("--profile shmup");
  Reader keyboard(output("keyboard"));
  for (const bool unplug : {true, false}) {
    auto pad = std::make_unique<PluggedPad>();
    ASSERT_TRUE(pad_becomes(pad->node(), "grabbed"));
    pad->send(push(180, 1) + press(BTN_SOUTH));
    EXPECT_EQ(keyboard.next(), "KEY_Z 1, KEY_LEFT 1");
    unplug ? pad.reset() : service->signal(SIGTERM);
    EXPECT_TRUE(keyboard.sees(EV_KEY, KEY_Z, 0));
    EXPECT_TRUE(keyboard.sees(EV_KEY, KEY_LEFT, 0));
  }
}

TEST_F(Remapping, RecoversFromDroppedEvents) {
  const PluggedPad pad;
  start_with(pad, std::string(kShmup) + "east = \"x\"");
  Reader keyboard(output("keyboard"));
  pad.send(press(BTN_SOUTH) + push(0, 1));
  ASSERT_TRUE(keyboard.sees(EV_KEY, KEY_Z, 1));
  service->signal(SIGSTOP);
  ASSERT_TRUE(
      eventually([&] { return shell(fmt::format("ps -L -o state= -p {} | grep -qv T", service->pid())).status != 0; }));
  pad.send(release(BTN_SOUTH) + press(BTN_EAST) + push(90, 1));
  for (int i = 0; i < 300; ++i) pad.send(push(i * 20, 1, Stick::right));
  service->signal(SIGCONT);
  EXPECT_EQ(keyboard.next(), "KEY_Z 0, KEY_RIGHT 0, KEY_X 1, KEY_UP 1");
  pad.send(release(BTN_EAST));
  EXPECT_EQ(keyboard.next(), "KEY_X 0");
}

TEST_F(Remapping, AHeldKeyRepeatsAsOnARealKeyboard) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  Reader keyboard(output_as_made("keyboard"));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
  EXPECT_TRUE(eventually([&] { return keyboard.next(0ms).empty() && keyboard.repeats() > 2; }));
}

TEST_F(Remapping, ABadProfileNeverReplacesAGoodOne) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  Reader keyboard(output("keyboard"));
  for (const char* bad : {"south = \"zz\"", "[=]", "a=[1,}"}) EXPECT_THROW(use(bad), Failure);
  EXPECT_EQ(shell("stickmap set left_stick.deadzone 7").status, 1);
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
}

TEST_F(Remapping, SetAndReloadDisturbNoHeldKeyAndABrokenSaveShows) {
  const PluggedPad pad;
  const Path file = scratch.write("etc/profiles/mine.toml", kShmup);
  start("--profile mine");
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  Reader keyboard(output("keyboard"));
  pad.send(push(0, 0.5) + press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1, KEY_RIGHT 1");

  must("stickmap set left_stick.deadzone 30%");
  EXPECT_EQ(shell("stickmap get left_stick.deadzone").output, "0.3\n");
  EXPECT_EQ(text_of(file), kShmup);
  service->signal(SIGHUP);
  service->signal(SIGTSTP);
  must("echo 'east = x' >>" + file.string());
  ASSERT_TRUE(status_becomes([](const Json& now) { return !now["profile"]["error"].is_null(); }));
  EXPECT_TRUE(service->says("mine.toml:3:8: error"));
  must("sed -i 's/= x/= \"x\"/' " + file.string());
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["profile"]["error"].is_null(); }));
  pad.send(press(BTN_EAST));
  EXPECT_EQ(keyboard.next(), "KEY_X 1");
  must("stickmap set left_stick.deadzone 0.6");
  EXPECT_EQ(keyboard.next(), "KEY_RIGHT 0");
}

TEST_F(Remapping, ThePauseChordGivesThePadBackAndTakesItAgain) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  Reader keyboard(output("keyboard"));
  pad.send(push(0, 1) + press(BTN_SELECT) + press(BTN_START));
  ASSERT_TRUE(pad_becomes(pad.node(), "paused"));
  EXPECT_TRUE(keyboard.keys_down().none());
  pad.send(push(0, 0) + release(BTN_SELECT) + release(BTN_START));
  EXPECT_TRUE(reaches_games(pad));
  pad.send(press(BTN_SELECT) + press(BTN_START));
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
}

TEST_F(Remapping, RunsLayersHoldsChordsTurboAndMacros) {
  const PluggedPad pad;
  start_with(pad, R"(west = { tap = "r", hold = { macro = ["a", "b"] } }
"select+north" = { to = "c", toggle = true }
left_bumper = { layer = "fast" }
layer.fast.south = { to = "z", turbo = "20Hz" })");
  Reader keyboard(output("keyboard"));
  pad.send(press(BTN_X));
  for (const char* frame : {"KEY_A 1", "KEY_A 0, KEY_B 1", "KEY_B 0"}) EXPECT_EQ(keyboard.next(), frame);
  pad.send(press(BTN_SELECT) + press(BTN_Y));
  EXPECT_EQ(keyboard.next(), "KEY_C 1");
  pad.send(press(BTN_TL) + press(BTN_SOUTH));
  for (const char* frame : {"KEY_Z 1", "KEY_Z 0", "KEY_Z 1"}) EXPECT_EQ(keyboard.next(), frame);
}

TEST_F(Remapping, WorksWithoutRealTimePriorityAndTakesItWhereItMay) {
  const PluggedPad pad;
  start("--profile shmup", "setpriv --bounding-set=-sys_nice");
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  EXPECT_EQ(status()["realtime"], false);
  Reader keyboard(output("keyboard"));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
  TearDown();
  start();
  EXPECT_EQ(shell(fmt::format("ps -L -o class=,comm= -p {} | grep FF | xargs", service->pid())).output,
            "FF stickmap-input\n");
}

TEST_F(Remapping, WithoutUinputItStillAnswersAndNamesTheFix) {
  const PluggedPad pad;
  must("mv /dev/uinput /dev/uinput.away");
  start("--profile shmup");
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("sudo modprobe uinput"));
  EXPECT_THAT(shell("stickmap use shmup").output, HasSubstr("sudo modprobe uinput"));
  EXPECT_THAT(shell("stickmap doctor").output, HasSubstr("sudo modprobe uinput"));
  EXPECT_TRUE(reaches_games(pad));
  must("mv /dev/uinput.away /dev/uinput");
}

TEST_F(Remapping, EndsWhenItsTerminalIsClosed) {
  must("tmux new -d 'exec stickmapd' >/dev/null 2>&1");
  ASSERT_TRUE(eventually(answers));
  must("tmux kill-server");
  EXPECT_TRUE(eventually([] { return !is_present(Places{}.socket); }));
}

TEST_F(Remapping, GrabsAPadsMediaKeysAndLeavesNoneDown) {
  const PluggedPad pad;
  const PluggedPad media_keys({.name = "Consumer Control", .id = xbox_pad().id, .keys = {KEY_VOLUMEUP, KEY_MUTE}});
  Reader desktop(media_keys.node());
  media_keys.send(press(KEY_VOLUMEUP));
  must("udevadm settle");
  start_with(pad, kShmup);
  media_keys.send(press(KEY_MUTE));
  for (const char* frame : {"KEY_VOLUMEUP 1", "KEY_VOLUMEUP 0", ""}) EXPECT_EQ(desktop.next(0ms), frame);
}

TEST_F(Remapping, NeverGrabsKeyboardsMiceOrSteamsPad) {
  DeviceDescription steam = xbox_pad();
  steam.id = {BUS_USB, kValve, 0x11ff, 1};
  const PluggedPad steam_pad(steam);
  const PluggedPad keyboard(describe_virtual(OutputDevice::keyboard));
  const PluggedPad mouse(describe_virtual(OutputDevice::mouse));
  const PluggedPad pad(xbox_pad(), "usb-2/input0");
  start_with(pad, "");
  EXPECT_EQ(status()["pads"].size(), 1);
  for (const PluggedPad* other : {&steam_pad, &keyboard, &mouse}) EXPECT_EQ(EvdevNode(other->node()).set_grab(true), 0);
  EXPECT_THAT(shell("stickmap doctor").output, HasSubstr("Steam Input is in the way"));
}

TEST_F(Remapping, SaysWhenAnotherProgramHasThePadAndTakesItWhenThatEnds) {
  const PluggedPad pad;
  auto rival = std::make_unique<EvdevNode>(pad.node());
  rival->set_grab(true);
  start();
  ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  EXPECT_THAT(shell("stickmap doctor").output, HasSubstr("another program has grabbed it"));
  Process run("exec stickmap run shmup -- cat");
  EXPECT_TRUE(run.says("another program has grabbed it"));
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("another program has grabbed it"));
  rival.reset();
  EXPECT_TRUE(pad_becomes(pad.node(), "grabbed"));
  EXPECT_EQ(shell("stickmap doctor").status, 0);
}

}  // namespace
}  // namespace stickmap::test
