#include <sys/ioctl.h>

#include "support/usage.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

using Players = SystemTest;

TEST_F(Players, TwinsStayApartAndEachGetsItsPlaceAndVirtualPadBack) {
  start();
  Process game("exec stickmap run passthrough -- sh -c 'echo up; exec cat'");
  ASSERT_TRUE(game.says("up"));
  auto first = std::make_unique<PluggedPad>(xbox_pad(), "usb-1/input0");
  ASSERT_TRUE(pad_becomes(first->node(), "grabbed"));
  auto second = std::make_unique<PluggedPad>(xbox_pad(), "usb-2/input0");
  ASSERT_TRUE(pad_becomes(second->node(), "grabbed"));
  Reader one(output("xbox360", 1));
  Reader two(output("xbox360", 2));
  second->send(press(BTN_B));
  EXPECT_EQ(two.next(), "BTN_EAST 1");

  first.reset();
  second.reset();
  EXPECT_EQ(two.next(), "BTN_EAST 0");
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["pads"].empty(); }));
  second = std::make_unique<PluggedPad>(xbox_pad(), "usb-2/input0");
  ASSERT_TRUE(pad_becomes(second->node(), "grabbed"));
  must("stickmap use dpad");
  second->send(push(0, 1));
  EXPECT_EQ(two.next(), "ABS_HAT0X 1");
  EXPECT_EQ(one.next(0ms), "");
}

TEST_F(Players, CloseRanksForTheNextGameAndCanSwap) {
  auto first = std::make_unique<PluggedPad>(xbox_pad(), "usb-1/input0");
  const PluggedPad second(xbox_pad(), "usb-2/input0");
  must("udevadm settle");
  start_with(second, "");
  first.reset();
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["pads"].size() == 1; }));
  EXPECT_EQ(status()["pads"][0]["player"], 2);

  Process game("exec stickmap run passthrough -- sh -c 'echo up; exec cat'");
  ASSERT_TRUE(game.says("up"));
  Reader one(output("xbox360", 1));
  second.send(press(BTN_A));
  EXPECT_EQ(one.next(), "BTN_SOUTH 1");

  const PluggedPad late(xbox_pad(), "usb-1/input0");
  ASSERT_TRUE(pad_becomes(late.node(), "grabbed"));
  EXPECT_THAT(shell("stickmap swap").output, HasSubstr("Player 2: "));
  EXPECT_EQ(one.next(), "BTN_SOUTH 0");
  late.send(press(BTN_B));
  EXPECT_EQ(one.next(), "BTN_EAST 1");
}

TEST_F(Players, ShareAKeyboardOrTakeAProfileEach) {
  const PluggedPad first(xbox_pad(), "usb-1/input0");
  const PluggedPad second(xbox_pad(), "usb-2/input0");
  must("udevadm settle");
  start("--profile two-players");
  ASSERT_TRUE(pad_becomes(second.node(), "grabbed"));
  Reader keyboard(output("keyboard"));
  first.send(push(0, 1));
  EXPECT_EQ(keyboard.next(), "KEY_RIGHT 1");
  second.send(push(0, 1));
  EXPECT_EQ(keyboard.next(), "KEY_D 1");
  must("stickmap use passthrough --player 2");
  EXPECT_EQ(keyboard.next(), "KEY_D 0");
  EXPECT_TRUE(output("xbox360", 1).empty());
  EXPECT_FALSE(output("xbox360", 2).empty());
}

TEST_F(Players, ArePinnedMergedIgnoredAndReservedByTheConfig) {
  scratch.write("etc/stickmap.toml",
                "reserve_pads = 2\n[[pad]]\nport = \"wheel\"\nplayer = 2\n[[pad]]\nport = \"pedals\"\nplayer = "
                "2\n[[pad]]\nport = \"junk\"\nignore = true");
  start();
  Reader game(output("xbox360", 2));
  const PluggedPad junk(xbox_pad(), "junk");
  const PluggedPad wheel({.name = "A Wheel",
                          .id = {BUS_USB, 1, 1},
                          .keys = Codes::range(BTN_TRIGGER, 4),
                          .axes = {{ABS_X, {-1000, 1000}}}},
                         "wheel");
  const PluggedPad pedals({.name = "Its Pedals", .id = {BUS_USB, 1, 2}, .axes = {{ABS_X, {0, 255}}, {ABS_Y, {0, 255}}}},
                          "pedals");
  must("udevadm settle && stickmap use passthrough");
  wheel.send(move(ABS_X, 1000));
  EXPECT_EQ(game.next(), "ABS_X 32767");
  pedals.send(move(ABS_X, 255));
  EXPECT_EQ(game.next(), "ABS_RZ 255");
  EXPECT_TRUE(reaches_games(junk));
  must("stickmap off");
  EXPECT_EQ(game.next(), "ABS_X 0, ABS_RZ 0");
  EXPECT_FALSE(output("xbox360", 2).empty());
}

TEST_F(Players, StopAtSixteen) {
  std::list<PluggedPad> pads;
  for (int i = 0; i < 17; ++i) pads.emplace_back(xbox_pad(), fmt::format("usb-{}/input0", i));
  must("udevadm settle");
  start("--profile shmup");
  ASSERT_TRUE(pad_becomes(std::prev(pads.end(), 2)->node(), "grabbed"));
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("past the limit of 16 pads"));
  EXPECT_TRUE(reaches_games(pads.back()));
}

TEST_F(Players, FiveHundredRoundsOfPluggingLeaveNoKeyDescriptorOrMemory) {
  start("--profile shmup");
  Reader keyboard(output("keyboard"));
  const auto rounds = [&](int count) {
    for (int i = 0; i < count; ++i) {
      auto pad = std::make_unique<PluggedPad>(xbox_pad(), fmt::format("usb-{}/input0", i % 3));
      ASSERT_TRUE(status_becomes([&](const Json& now) { return entry_of(now, pad->node())["state"] == "grabbed"; }));
      pad->send(press(BTN_SOUTH) + push(i, 1));
      ASSERT_TRUE(keyboard.sees(EV_KEY, KEY_Z, 1));
      pad.reset();
      ASSERT_TRUE(keyboard.sees(EV_KEY, KEY_Z, 0));
      ASSERT_TRUE(status_becomes([](const Json& now) { return now["pads"].empty(); }));
    }
  };
  rounds(20);
  const Usage before(service->pid());
  rounds(480);
  EXPECT_TRUE(keyboard.keys_down().none());
  EXPECT_TRUE(eventually([&] { return Usage(service->pid()).descriptors <= before.descriptors; }));
  EXPECT_EQ(Usage(service->pid()).threads, before.threads);
  EXPECT_LE(Usage(service->pid()).private_kb, before.private_kb + 64);
  // udev has fallen behind on the js nodes, and the next test should not have to wait for that.
  EXPECT_TRUE(eventually([] { return shell("udevadm settle --timeout 30").status == 0; }, 10min));
}

using Rumbling = SystemTest;

TEST_F(Rumbling, UploadUpdatePlayStopGainEraseAndWavesReachTheRightPad) {
  PluggedPad first(xbox_pad(), "usb-1/input0");
  PluggedPad second(xbox_pad(), "usb-2/input0");
  must("udevadm settle");
  start_with(second, "");
  const Reader game(output("xbox360", 2));
  const int effect = game.upload(MotorSpeeds{0xc000, 0x4000});
  game.send(effect, 1);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{0xc000, 0x4000}));
  game.upload(MotorSpeeds{0x2000, 0}, 0, effect);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{0x2000, 0}));
  game.send(FF_GAIN, 0x8000);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{0x1000, 0}));
  game.send(effect, 0);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{}));

  ff_effect wave{.type = FF_PERIODIC, .id = -1};
  wave.u.periodic = {.waveform = FF_SINE, .period = 50, .magnitude = 32767};
  const int wave_id = game.upload(wave);
  game.send(wave_id, 1);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{0x8000, 0x8000}));
  ASSERT_EQ(ioctl(game.fd(), EVIOCRMFF, wave_id), 0);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{}));

  game.send(game.upload(MotorSpeeds{0x2000, 0}, 300), 1);
  EXPECT_TRUE(second.motors_become(MotorSpeeds{0x1000, 0}));
  EXPECT_TRUE(second.motors_become(MotorSpeeds{}));
  EXPECT_EQ(first.motors_changed_at(), Time{});
}

TEST_F(Rumbling, IsAnsweredWithNoPadSurvivesAReconnectAndEndsWithTheGameOrTheService) {
  start("--profile passthrough");
  auto game = std::make_unique<Reader>(output("xbox360"));
  game->send(game->upload(MotorSpeeds{100, 200}), 1);
  EXPECT_TRUE(PluggedPad().motors_become(MotorSpeeds{100, 200}));
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["pads"].empty(); }));
  PluggedPad pad;
  EXPECT_TRUE(pad.motors_become(MotorSpeeds{100, 200}));
  game.reset();
  EXPECT_TRUE(pad.motors_become(MotorSpeeds{}));

  for (const int signal : {SIGTERM, SIGKILL}) {
    must("stickmap rumble --strong 1 --for 60s");
    EXPECT_TRUE(pad.motors_become(MotorSpeeds{65535, 0}));
    signal == SIGTERM ? TearDown() : crash();
    EXPECT_TRUE(pad.motors_become(MotorSpeeds{}));
    start();
    ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  }
}

TEST_F(Rumbling, AStalledPadHoldsUpNeitherInputNorTheGameNorCommands) {
  PluggedPad pad;
  start_with(pad, "");
  Reader game(output("xbox360"));
  pad.stall(true);
  const int effect = game.upload(MotorSpeeds{500, 0});
  game.send(effect, 1);
  ASSERT_TRUE(eventually([&] { return pad.upload_is_waiting(); }));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(game.next(), "BTN_SOUTH 1");
  game.upload(MotorSpeeds{600, 0}, 0, effect);
  must("stickmap off");
  use(kShmup);
  Reader keyboard(output("keyboard"));
  pad.send(release(BTN_SOUTH));
  pad.send(press(BTN_SOUTH));
  EXPECT_EQ(keyboard.next(), "KEY_Z 1");
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("its driver does not answer"));
  must("stickmap off");
  EXPECT_TRUE(pad.upload_is_waiting());
  pad.stall(false);
  EXPECT_TRUE(eventually([&] { return reaches_games(pad) && pad.motors() == MotorSpeeds{}; }));
}

TEST_F(Rumbling, APadThatAGameHasStalledHoldsUpNoCommandAndIsTakenOnceItAnswers) {
  PluggedPad pad;
  start();
  ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  const Reader game(pad.node());
  pad.stall(true);
  const std::jthread upload([&] { game.upload(MotorSpeeds{500, 0}); });
  ASSERT_TRUE(eventually([&] { return pad.upload_is_waiting(); }));
  EXPECT_THAT(shell("stickmap use shmup && stickmap off && stickmap use shmup && stickmap doctor").output,
              HasSubstr("its driver does not answer"));
  EXPECT_TRUE(pad.upload_is_waiting());
  pad.stall(false);
  EXPECT_TRUE(pad_becomes(pad.node(), "grabbed"));
}

TEST_F(Rumbling, OffStopsTheRumbleCommand) {
  PluggedPad pad;
  start_with(pad, kShmup);
  ask({{"command", "rumble"}, {"strong", 1}, {"ms", 60'000}});
  ASSERT_TRUE(pad.motors_become([](MotorSpeeds speeds) { return speeds.strong > 0; }));
  must("stickmap off");
  EXPECT_TRUE(pad.motors_become(MotorSpeeds{}));
}

TEST_F(Rumbling, FailsClearlyOnAPadWithoutMotors) {
  DeviceDescription plain = xbox_pad();
  plain.effects = {};
  const PluggedPad pad(plain);
  start_with(pad, kShmup);
  for (const char* command : {"stickmap rumble", "stickmap shake 1"})
    EXPECT_THAT(shell(command).output, HasSubstr("has no rumble motors"));
}

}  // namespace
}  // namespace stickmap::test
