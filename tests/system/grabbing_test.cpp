// What is taken from other programs, and how it is given back.
#include "hardware/uhid_device.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

class Grabbing : public SystemTest {
 protected:
  static std::filesystem::perms mode_of(const Path& node) { return std::filesystem::status(node).permissions(); }
  static constexpr std::filesystem::perms kOpenToItsGroup{0660};
};

TEST_F(Grabbing, WaitsForAHeldButtonBeforeGrabbingAndPressesNothingForIt) {
  const PluggedPad pad;
  pad.send(press(BTN_SOUTH) + push(0, 0.9));
  start();
  ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  // The profile is active before the pad is grabbed.
  Connection watcher(Places{}.socket);
  watcher.ask({{"command", "subscribe"}});
  use(kShmup);
  const Json first = watcher.take_events().at(0);
  EXPECT_FALSE(first["profile"].is_null());
  EXPECT_EQ(entry_of(first, pad.node())["state"], "free");

  EXPECT_EQ(entry_of(status(), pad.node())["state"], "grabbed");
  Reader keyboard(output("keyboard"));
  EXPECT_TRUE(keyboard.keys_down().none());
  pad.send(release(BTN_SOUTH));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
}

TEST_F(Grabbing, LeavesNothingDeflectedForAProgramThatHadThePadOpen) {
  const PluggedPad pad;
  Reader game(pad.node());
  pad.send(push(30, 1) + move(ABS_RZ, 255) + move(ABS_HAT0Y, -1) + press(BTN_SOUTH));
  ASSERT_TRUE(game.sees(EV_ABS, ABS_RZ, 255));
  start_with(pad, "");
  while (!game.next(0ms).empty()) {
  }
  for (const int axis : {ABS_X, ABS_Y, ABS_RZ, ABS_HAT0Y}) EXPECT_EQ(game.value(EV_ABS, axis), 0) << axis;
  EXPECT_EQ(game.value(EV_KEY, BTN_SOUTH), 0);

  // The service still knows where the pad really is, and hears it come back.
  Reader remapped(output("xbox360"));
  EXPECT_EQ(remapped.state().axes[ABS_X], 28377);
  pad.send(push(0, 0));
  EXPECT_EQ(remapped.next(), "ABS_X 0, ABS_Y 0");
}

TEST_F(Grabbing, UseFailsAndChangesNothingWhenARivalHasEveryPad) {
  const PluggedPad pad;
  EvdevNode rival(pad.node());
  rival.set_grab(true);
  start();
  const Result refused = shell("stickmap use shmup");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.output, HasSubstr("another program has grabbed it"));
  EXPECT_TRUE(status()["holders"].empty());
  EXPECT_EQ(mode_of(pad.node()), kOpenToItsGroup);

  const PluggedPad second(xbox_pad(), "usb-2/input0");
  ASSERT_TRUE(pad_becomes(second.node(), "free"));
  const Result partly = shell("stickmap use shmup");
  EXPECT_EQ(partly.status, 0);
  EXPECT_THAT(partly.output, HasSubstr("(it is open in system-tests)"));
  EXPECT_EQ(shell("stickmap use dpad --player 1").status, 1);
  EXPECT_EQ(status()["profile"]["name"], "shmup");
}

TEST_F(Grabbing, StatusAndDoctorJudgeEveryNodeByItsRealState) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  // A mode alone would be put right at once.
  must("chown 4242 " + pad.js_node().string());
  EXPECT_EQ(entry_of(status(), pad.node())["hidden"], false);
  const Result doctor = shell("stickmap doctor");
  EXPECT_EQ(doctor.status, 1);
  EXPECT_THAT(doctor.output, HasSubstr("games can still open " + pad.js_node().string()));
}

TEST_F(Grabbing, OffWhileUdevIsDownLeavesNoPadHiddenForGood) {
  const PluggedPad hidden_later;
  start_with(hidden_later, kShmup);
  const PluggedPad born_hidden(xbox_pad(), "usb-2/input0");
  ASSERT_TRUE(pad_becomes(born_hidden.node(), "grabbed"));
  must("udevadm settle && udevadm control --exit && stickmap off");
  EXPECT_EQ(mode_of(hidden_later.node()), kOpenToItsGroup);
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("udev is not running"));
  must("/lib/systemd/systemd-udevd --daemon >/dev/null 2>&1");
  EXPECT_TRUE(eventually([&] { return mode_of(born_hidden.node()) == kOpenToItsGroup; }));
}

TEST_F(Grabbing, AHidDeviceThatIsNoPadIsGivenBackAtOnce) {
  const UdevRule rule("60-lamp.rules", R"(SUBSYSTEM=="hidraw", MODE="0660")");
  start("--profile shmup");
  const HidNodes nodes{{BUS_USB, 0x1234, 0x0001}};
  const UhidDevice lamp("hid-generic", {.name = "Lamp",
                                        .id = nodes.id,
                                        .descriptor = "06 00 ff 09 01 a1 01 75 08 95 08 09 01 81 02 c0",
                                        .period = 50ms,
                                        .report = [] { return Bytes{}; }});
  EXPECT_TRUE(eventually([&] { return mode_of(nodes.hidraw_node()) == kOpenToItsGroup; }, 8s));
}

TEST_F(Grabbing, ObeysUdevsVerdictAndTheUsersForce) {
  const UdevRule rule("61-no-joystick.rules", R"(ATTRS{id/product}=="0001", ENV{ID_INPUT_JOYSTICK}="0")");
  DeviceDescription ruled_out = xbox_pad();
  ruled_out.id = {BUS_USB, 0x1234, 1};
  DeviceDescription its_keyboard = describe_virtual(OutputDevice::keyboard);
  its_keyboard.id = ruled_out.id;
  start("--profile shmup");
  const PluggedPad keyboard(its_keyboard);
  const PluggedPad pad(ruled_out);
  must("udevadm settle");
  EXPECT_THAT(shell("stickmap doctor").output, HasSubstr("id = \"1234:0001\" and force = true"));
  EXPECT_TRUE(status()["pads"].empty());
  EXPECT_TRUE(eventually([&] { return mode_of(pad.js_node()) == std::filesystem::perms{0664}; }));

  scratch.write("etc/stickmap.toml", "[[pad]]\nid = \"1234:0001\"\nforce = true");
  service->signal(SIGHUP);
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  Reader keys(output("keyboard"));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keys.next(), "KEY_Z 1");
  EXPECT_EQ(EvdevNode(keyboard.node()).set_grab(true), 0);
}

}  // namespace
}  // namespace stickmap::test
