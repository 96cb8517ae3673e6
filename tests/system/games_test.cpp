// What real clients see. They run as a user who is in the group that owns input nodes.
#include "hardware/dualsense.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

const std::string kAsPlayer = "exec setpriv --reuid 4242 --regid input --clear-groups ";

class Games : public SystemTest {
 protected:
  // A copy, since that user may not be able to reach the build.
  std::string game(const char* name) const {
    std::filesystem::copy(build_folder() / "bin" / name, scratch.folder, std::filesystem::copy_options::skip_existing);
    return kAsPlayer + (scratch.folder / name).string();
  }
  std::string pads_seen() const { return shell(game("sdl2-game") + " --list").output; }
  static std::string permissions() {
    return shell("udevadm settle; getfacl -p $(ls /dev/input/* /dev/hidraw* | grep -v by-) 2>&1").output;
  }
};

TEST_F(Games, Sdl2SeesOneXbox360PadWithTheRightButtonsAndRumblesTheRealOne) {
  DeviceDescription sony = xbox_pad();
  sony.id = {BUS_USB, 0x054c, 0x9999, 0x8111};
  PluggedPad pad(sony);
  start_with(pad, "");
  Process sdl("exec env -u DISPLAY sh -c '" + game("sdl2-game") + "'");
  ASSERT_TRUE(sdl.says("ready\n"));
  EXPECT_EQ(sdl.output(), "pad 045e:028e xbox360\nready\n");
  const std::vector<std::pair<Frame, const char*>> presses{{press(BTN_SOUTH), "a down"},
                                                           {press(BTN_WEST), "x down"},
                                                           {press(BTN_NORTH), "y down"},
                                                           {press(BTN_TL), "leftshoulder down"},
                                                           {press(BTN_TR), "rightshoulder down"},
                                                           {press(BTN_SELECT), "back down"},
                                                           {press(BTN_MODE), "guide down"},
                                                           {press(BTN_THUMBR), "rightstick down"},
                                                           {move(ABS_HAT0Y, -1), "dpup down"},
                                                           {move(ABS_RZ, 255), "righttrigger +"},
                                                           {push(90, 1, Stick::right), "righty -"},
                                                           {press(BTN_EAST), "b down"}};
  for (const auto& [frame, seen] : presses) {
    pad.send(frame);
    EXPECT_TRUE(sdl.says(seen)) << seen;
  }
  EXPECT_TRUE(pad.motors_become(MotorSpeeds{0xc000, 0x4000}));
}

TEST_F(Games, Sdl1AndJstestReadThePlainJoystick) {
  const PluggedPad pad;
  start_with(pad, "virtual_pad = \"joystick\"");
  Process sdl(game("sdl1-game"));
  Process jstest(kAsPlayer + "stdbuf -oL jstest --event /dev/input/$(ls /sys/class/input/" +
                 output("joystick").filename().string() + "/device | grep js)");
  EXPECT_TRUE(sdl.says("1 joystick: stickmap joystick")) << sdl.output();
  EXPECT_TRUE(jstest.says("Joystick (stickmap joystick) has 9 axes")) << jstest.output();
  // The last of the events that describe the initial state.
  ASSERT_TRUE(jstest.says("type 130") && jstest.says("number 8,"));
  pad.send(push(0, 1) + press(BTN_SOUTH));
  EXPECT_TRUE(sdl.says("button 0, right"));
  EXPECT_TRUE(jstest.says("number 0, value 32767"));
  EXPECT_TRUE(jstest.says("number 0, value 1\n"));
}

TEST_F(Games, ADualSenseOnTheKernelsDriverIsRemappedHiddenAndGivenBack) {
  DualSense pad(BUS_USB);
  const std::string before = permissions();
  start();
  use("unbound = \"pass\"\nleft_stick = \"arrows\"");
  const Json entry = status()["pads"].at(0);
  EXPECT_EQ(status()["pads"].size(), 1);
  EXPECT_EQ(entry["gyro"], true);
  EXPECT_EQ(entry["serial"], "00:00:00:00:00:01");
  // Event and js for the pad and for its sensors, and hidraw.
  ASSERT_EQ(entry["all_nodes"].size(), 5);

  for (const char* upset :
       {"true", "udevadm trigger -s input -s hidraw --settle", "udevadm trigger -s input -s hidraw -c add --settle"}) {
    must(upset);
    EXPECT_EQ(pads_seen(), "pad 045e:028e xbox360\n") << upset;
    for (const Json& node : entry["all_nodes"])
      EXPECT_EQ(std::filesystem::status(node.get<std::string>()).permissions(), std::filesystem::perms{0600}) << node;
  }
  {
    Reader keyboard(output("keyboard"));
    Reader virtual_pad(output("xbox360"));
    pad.left_x = 0;
    pad.buttons = DualSense::kSquare;
    EXPECT_EQ(keyboard.next(), "KEY_LEFT 1");
    EXPECT_TRUE(virtual_pad.sees(EV_KEY, BTN_X, 1));
    virtual_pad.send(virtual_pad.upload(MotorSpeeds{0xc000, 0}), 1);
    EXPECT_TRUE(eventually([&] { return pad.strong_motor == 0xc0; }));
  }
  EXPECT_TRUE(eventually([&] { return pad.strong_motor == 0; }));

  must("stickmap off");
  EXPECT_EQ(pads_seen(), "pad 054c:0ce6 other\n");
  use("");
  crash();
  start();
  EXPECT_EQ(permissions(), before);
}

TEST_F(Games, AMarkerLeftByACrashDoesNotHideTheNextPad) {
  auto pad = std::make_unique<PluggedPad>();
  start_with(*pad, kShmup);
  crash();
  pad.reset();
  pad = std::make_unique<PluggedPad>();
  must("udevadm settle");
  EXPECT_EQ(pads_seen(), "pad 045e:028e xbox360\n");
}

}  // namespace
}  // namespace stickmap::test
