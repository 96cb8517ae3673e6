// Real pads, each bound by the kernel's own driver.
#include <fcntl.h>

#include "hardware/dualsense.h"
#include "hardware/g29.h"
#include "hardware/steam_deck.h"
#include "hardware/switch_pro.h"
#include "system/gestures.h"
#include "system/sysfs.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

constexpr const char* kGyroAndKeys = "gyro = { to = \"mouse\", sensitivity = \"10px/deg\" }\nsouth = \"z\"";

class Drivers : public SystemTest {
 protected:
  // `turn` is 270° to the right. Returns how far the mouse has gone once the pad is at rest again.
  static int travel_during(const std::function<void()>& turn) {
    Reader mouse(output("mouse"));
    read_during(mouse, 500ms, turn);
    fmt::print("270° gave {} px\n", mouse.value(EV_REL, REL_X));
    return mouse.value(EV_REL, REL_X);
  }

  template <typename Pad>
  static int travel_of(Pad& pad) {
    return travel_during([&] { pad.turn.make(90, 3s / Pad::kPeriod); });
  }

  static void expect_z_from(std::atomic<std::uint32_t>& buttons, std::uint32_t south) {
    Reader keyboard(output("keyboard"));
    buttons = south;
    EXPECT_EQ(keyboard.next(), "KEY_Z 1");
    buttons = 0;
    EXPECT_EQ(keyboard.next(), "KEY_Z 0");
  }

  static std::string lizard_mode() { return read_attribute("/sys/module/hid_steam/parameters/lizard_mode"); }
};

TEST_F(Drivers, ADualSensePressesTurnsAndShowsItsBattery) {
  DualSense pad;
  start_with(pad, kGyroAndKeys);
  expect_z_from(pad.buttons, DualSense::kCross);
  EXPECT_NEAR(travel_of(pad), 2700, 54);
  EXPECT_TRUE(eventually([] { return shell("stickmap status").output.find("battery 65%\n") != std::string::npos; }));
  pad.charge = 1;
  EXPECT_TRUE(eventually([] { return status()["pads"][0]["battery"]["percent"] == 15; }));
}

TEST_F(Drivers, ADualSensesTouchpadGoesOnMovingTheDesktopsPointer) {
  DualSense pad;
  start_with(pad, kShmup);
  const Path touchpad = pad.nodes.event_node("Touchpad");
  Reader desktop(touchpad);
  pad.hand.play({{Vec2{1, 0}}});
  EXPECT_TRUE(desktop.sees(EV_ABS, ABS_X, 1919));
  EXPECT_EQ(std::filesystem::status(touchpad).permissions(), std::filesystem::perms{0660});
}

TEST_F(Drivers, ASwitchProPressesTurnsAndShowsItsBattery) {
  SwitchPro pad;
  start_with(pad, kGyroAndKeys);
  expect_z_from(pad.buttons, SwitchPro::kB);
  // The driver rounds its reports' interval down to whole milliseconds.
  EXPECT_NEAR(travel_of(pad), 2700, 189);
  EXPECT_TRUE(eventually([] { return shell("stickmap status").output.find("battery full\n") != std::string::npos; }));
}

// The default kernel has the fix, so this plays the older driver's part.
TEST_F(Drivers, NintendosDoubledClockTurnsNoFarther) {
  DeviceDescription joy_con = xbox_pad();
  joy_con.id = joy_con_sensor().id;
  const PluggedPad pad(joy_con);
  const PluggedPad sensor(joy_con_sensor());
  start_with(pad, kGyroAndKeys);
  const auto turn = [&] {
    Time due = std::chrono::steady_clock::now();
    for (int report = -50; report <= 200; ++report) {
      std::this_thread::sleep_until(due += 15ms);
      for (int sample = 0; sample < 3; ++sample)
        sensor.send(move(ABS_RZ, report > 0 ? -90 * 14247 : 0) +
                    Frame{make_event(EV_MSC, MSC_TIMESTAMP, report * 30'000 + sample * 5000)});
    }
  };
  EXPECT_NEAR(travel_during(turn), 2700, 54);
}

TEST_F(Drivers, ASteamDeckWorksAtOnceOutlastsThePauseChordAndIsLeftAsItWas) {
  if (!SteamDeck::has_a_driver()) GTEST_SKIP() << "this kernel has no driver for it";
  SteamDeck deck;
  start_with(deck, kGyroAndKeys);
  expect_z_from(deck.buttons, SteamDeck::kA);
  EXPECT_NEAR(travel_of(deck), 2700, 54);
  for (const char* state : {"paused", "grabbed"}) {
    deck.buttons = SteamDeck::kSelect | SteamDeck::kStart;
    ASSERT_TRUE(pad_becomes(deck.node(), state));
    deck.buttons = 0;
    ASSERT_TRUE(eventually([&] { return Reader(deck.node()).keys_down().none(); }));
  }
  expect_z_from(deck.buttons, SteamDeck::kA);
  must("stickmap off");
  EXPECT_EQ(lizard_mode(), "Y");

  use(kShmup);
  crash();
  EXPECT_EQ(lizard_mode(), "N");
  must("stickmapd --give-back");
  EXPECT_EQ(lizard_mode(), "Y");
}

TEST_F(Drivers, ASteamDeckUnderSteamIsNamedWithTheFixAndTakenWhenSteamEnds) {
  if (!SteamDeck::has_a_driver()) GTEST_SKIP() << "this kernel has no driver for it";
  SteamDeck deck;
  const Path program = scratch.folder / "steam";
  std::filesystem::copy("/bin/sleep", program);
  auto steam =
      std::make_unique<Process>(fmt::format("exec {} 999 <{}", program.string(), deck.nodes.hidraw_node().string()));
  ASSERT_TRUE(eventually([&] { return deck.node().empty(); }));
  start();
  for (const char* command : {"doctor", "status", "run shmup -- true", "use shmup"}) {
    EXPECT_THAT(shell(std::string("stickmap ") + command).output,
                testing::AllOf(HasSubstr("the Steam Deck is in the hands of steam, so stickmap cannot read it; quit"),
                               Not(HasSubstr("pad is plugged in"))));
  }
  steam.reset();
  deck.nodes.wait_for("Motion Sensors");
  ASSERT_TRUE(pad_becomes(deck.node(), "grabbed"));
  expect_z_from(deck.buttons, SteamDeck::kA);
}

TEST_F(Drivers, AG29SteersAndItsUntouchedPedalsPressNothing) {
  const G29 wheel;
  start_with(wheel, R"(virtual_pad = "xbox360")");
  Reader game(output("xbox360"));
  EXPECT_EQ(game.state().axes, RawState{}.axes);
  wheel.send({.wheel = 0xffff});
  EXPECT_EQ(game.next(), "ABS_X 32767");
  wheel.send({.wheel = 0xffff, .accelerator = 0, .buttons = 1});
  EXPECT_EQ(game.next(), "ABS_RZ 255, BTN_SOUTH 1");
}

TEST_F(Drivers, AnotherProgramsHidrawHandleEndsAndThePadStillWorks) {
  const auto expect_handle_ends = [&](const auto& pad) {
    const Fd steam(checked(open(pad.nodes.hidraw_node().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), "hidraw"));
    use(kShmup);
    std::array<char, 128> report{};
    while (read(steam.get(), report.data(), report.size()) > 0) {
    }
    EXPECT_EQ(errno, EIO);
    const Json entry = entry_of(status(), pad.node());
    EXPECT_EQ(entry["state"], "grabbed");
    EXPECT_EQ(entry["hidden"], true);
  };
  start();
  {
    SwitchPro pad;
    expect_handle_ends(pad);
    expect_z_from(pad.buttons, SwitchPro::kB);
    must("stickmap off");
  }
  const G29 wheel;
  expect_handle_ends(wheel);
  Reader keyboard(output("keyboard"));
  wheel.send({.buttons = 1});
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
}

TEST_F(Drivers, APadThatNobodyHoldsIsNotReconnected) {
  const DualSense pad;
  Reader game(pad.node());
  start_with(pad, kShmup);
  input_event event{};
  while (read(game.fd(), &event, sizeof event) > 0) {
  }
  EXPECT_EQ(errno, EAGAIN);
}

}  // namespace
}  // namespace stickmap::test
