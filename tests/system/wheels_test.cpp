// A game's forces on their way to a G29 on the kernel's own driver, and to a made-up wheel that has every kind.
#include <sys/ioctl.h>

#include "hardware/g29.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

constexpr const char* kInvertedSteering = R"(
[motor.steering]
from = { "left_stick.x" = -1 }
to = "pad.left_stick.x"
deadzone = 0
)";

class G29Forces : public SystemTest {
 protected:
  void start_game(const std::string& profile) {
    start();
    ASSERT_TRUE(pad_becomes(wheel.node(), "free"));
    use(profile);
    // As root the game could open the real wheel too.
    game.emplace(fmt::format("exec setpriv --reuid nobody --groups input {}", racer().string()));
    ASSERT_TRUE(game->says("1 found: a wheel, 16 slots, no springs")) << game->output();
  }

  void push_and_center() {
    game->type("force 16384\nautocenter 50\n");
    EXPECT_TRUE(wheel.becomes(kPushing)) << wheel.forces();
  }

  std::vector<pid_t> watchdogs() const {
    const std::string children = shell(fmt::format("cat /proc/{}/task/*/children", service->pid())).output;
    std::vector<pid_t> pids;
    for (const std::string_view word : words(children))
      if (const auto pid = parse_number<pid_t>(word)) pids.push_back(*pid);
    return pids;
  }

  // Where any user may run it.
  static Path racer() {
    Path copy = "/tmp/sdl2-racer";
    std::filesystem::copy(build_folder() / "bin/sdl2-racer", copy, std::filesystem::copy_options::skip_existing);
    return copy;
  }

  static constexpr const char* kPushing = "11 08 c0 80; fe 0d 04 04 5f, 14";
  static constexpr const char* kLimp = "13; f5";
  G29 wheel;
  std::optional<Process> game;
};

TEST_F(G29Forces, AnSdlGamesForceGainAndAutocenterArriveAndEndWhenItIsKilled) {
  start_game("");
  EXPECT_THAT(
      shell("stickmap status").output,
      testing::AllOf(HasSubstr("emits a wheel"),
                     HasSubstr("forces: constant, gain, autocenter; games reach them through a virtual wheel")));
  push_and_center();
  game->type("gain 25\nforce -32767\n");
  EXPECT_TRUE(wheel.becomes("11 08 61 80; fe 0d 04 04 5f, 14")) << wheel.forces();
  game->signal(SIGKILL);
  EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();

  // The gain is full again, for a game that never sets it.
  const Reader next_game(output("wheel"));
  next_game.send(next_game.upload(constant_force(0x4000)), 1);
  next_game.send(FF_AUTOCENTER, 0x8000);
  EXPECT_TRUE(wheel.becomes("11 08 c0 80; fe 0d 04 04 60, 14")) << wheel.forces();
}

TEST_F(G29Forces, AutocenterAloneEndsWithTheGameToo) {
  start_game("");
  game->type("autocenter 50\n");
  ASSERT_TRUE(wheel.becomes("13; fe 0d 04 04 5f, 14")) << wheel.forces();
  game->signal(SIGKILL);
  EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();
}

TEST_F(G29Forces, AreMirroredWithTheSteering) {
  start_game(kInvertedSteering);
  Reader steering(output("wheel"));
  wheel.send({.wheel = 0xffff});
  EXPECT_EQ(steering.next(), "ABS_X 0");
  game->type("force 16384\n");
  EXPECT_TRUE(wheel.becomes("11 08 40 80; f5")) << wheel.forces();
  use("");
  EXPECT_TRUE(wheel.becomes("11 08 c0 80; f5")) << wheel.forces();
  game->type("stop\n");
  EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();
}

TEST_F(G29Forces, RestDuringAPauseAndEndWithTheProfile) {
  start_game("");
  push_and_center();
  constexpr std::uint32_t kSelectAndStart = 3U << 8;
  for (const char* state : {kLimp, kPushing}) {
    wheel.send({.buttons = kSelectAndStart});
    EXPECT_TRUE(wheel.becomes(state)) << wheel.forces();
    wheel.send({});
    ASSERT_TRUE(pad_becomes(wheel.node(), state == kLimp ? "paused" : "grabbed"));
  }
  must("stickmap off");
  EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();
  EXPECT_TRUE(eventually([] { return list_folder("/run/stickmap/undo").empty(); }));
}

TEST_F(G29Forces, EndWithTheServiceHoweverItEnds) {
  start_game("");
  push_and_center();
  TearDown();
  EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();

  // To the service alone, and to its process group, as from a shell.
  for (const pid_t sign : {1, -1}) {
    start_game("");
    push_and_center();
    kill(sign * service->pid(), SIGKILL);
    EXPECT_EQ(service->wait(), 128 + SIGKILL);
    service.reset();
    EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();
  }
  must("stickmapd --give-back");
}

TEST_F(G29Forces, AWatchdogRunsOnlyWhileAGameHasSetGainOrAutocenter) {
  start_game("");
  push_and_center();
  EXPECT_EQ(watchdogs().size(), 1);
  game->signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return watchdogs().empty(); }));

  const Reader next_game(output("wheel"));
  next_game.send(next_game.upload(constant_force(0x4000)), 1);
  EXPECT_TRUE(wheel.becomes("11 08 c0 80; f5")) << wheel.forces();
  EXPECT_THAT(watchdogs(), testing::IsEmpty());
}

TEST_F(G29Forces, AutocenterThatOutlivesTheWatchdogTooEndsWithTheNextService) {
  for (const bool restarts : {false, true}) {
    start_game("");
    push_and_center();
    for (const pid_t watchdog : watchdogs()) kill(watchdog, SIGKILL);
    crash();
    EXPECT_TRUE(wheel.becomes("13; fe 0d 04 04 5f, 14")) << wheel.forces();
    if (restarts) {
      start();
    } else {
      must("stickmapd --give-back");
    }
    EXPECT_TRUE(wheel.becomes(kLimp)) << wheel.forces();
  }
}

TEST_F(G29Forces, EveryControlOfAG29ReachesTheGameAsItself) {
  start_with(wheel, "");
  Reader game_wheel(output("wheel"));
  const RawState at_rest = game_wheel.state();
  EXPECT_EQ(at_rest.axes[ABS_X], 0x8000);
  for (const int pedal : {ABS_Y, ABS_Z, ABS_RZ}) EXPECT_EQ(at_rest.axes[index_of(pedal)], 0xffff);
  // Until its first report the kernel has 0 for each pedal, and would drop a full press as no change.
  wheel.send({});
  wheel.send({.wheel = 0xc001, .accelerator = 0, .brake = 51, .clutch = 0});
  EXPECT_EQ(game_wheel.next(), "ABS_X 49153, ABS_Y 0, ABS_Z 0, ABS_RZ 13107");
  for (int button = 0; button < 25; ++button) {
    const int code = button < 16 ? BTN_TRIGGER + button : BTN_TRIGGER_HAPPY + button - 16;
    wheel.send({.buttons = 1U << button});
    ASSERT_TRUE(game_wheel.sees(EV_KEY, code, 1)) << "button " << button + 1;
  }
}

class Wheels : public SystemTest {
 protected:
  static ff_effect condition(std::uint16_t type, std::int16_t left, std::int16_t right, std::int16_t center) {
    ff_effect effect{.type = type, .id = -1, .direction = 0x4000};
    effect.u.condition[0] = {0xffff, 0x8000, right, left, 100, center};
    return effect;
  }

  static int slots_of(const Reader& game) {
    int slots = 0;
    checked(ioctl(game.fd(), EVIOCGEFFECTS, &slots), "no slots");
    return slots;
  }

  static bool plays(PluggedPad& wheel, const std::vector<ff_effect>& wanted) {
    return eventually([&] { return std::ranges::is_permutation(wheel.playing(), wanted, is_same_effect); });
  }
};

TEST_F(Wheels, OfferTheRealWheelsForcesAndPassEachKindOn) {
  PluggedPad wheel(force_wheel());
  start_with(wheel, "");
  Reader game(output("wheel"));
  EXPECT_EQ(game.describe().effects, Reader(wheel.node()).describe().effects);
  EXPECT_EQ(slots_of(game), 40);

  ff_effect sine{.type = FF_PERIODIC, .id = -1, .direction = 0x4000};
  sine.u.periodic = {.waveform = FF_SINE, .period = 50, .magnitude = 900, .offset = 70, .envelope = {10, 20, 30, 40}};
  ff_effect ramp{.type = FF_RAMP, .id = -1, .replay = {60'000, 0}};
  ramp.u.ramp = {-300, 400, {}};
  std::vector effects{condition(FF_SPRING, 1000, 2000, 500), condition(FF_DAMPER, 30, 40, 0), sine, ramp};
  for (std::int16_t level = 1; level <= 20; ++level) effects.push_back(constant_force(level));
  for (const ff_effect& effect : effects) game.send(game.upload(effect), 1);
  game.send(FF_GAIN, 0x1234);
  EXPECT_TRUE(plays(wheel, effects));
  EXPECT_TRUE(eventually([&] { return wheel.gain() == 0x1234; }));

  use(kInvertedSteering);
  for (ff_effect& effect : effects) effect = mirrored(effect);
  EXPECT_TRUE(plays(wheel, effects));
  use(kShmup);
  EXPECT_TRUE(plays(wheel, {}));
  EXPECT_TRUE(eventually([&] { return wheel.gain() == 0xffff; }));
}

TEST_F(Wheels, FollowALayerThatInvertsOrTakesTheSteering) {
  PluggedPad wheel(force_wheel());
  start_with(wheel, R"(south = { layer = "mirror" }
east = { layer = "menu" }
layer.mirror.left_stick = { to = "pad.left_stick", invert = "x" }
layer.menu.left_stick = "arrows")");
  const Reader game(output("wheel"));
  game.send(game.upload(constant_force(700)), 1);
  EXPECT_TRUE(plays(wheel, {constant_force(700)}));
  wheel.send(press(BTN_TRIGGER));
  EXPECT_TRUE(plays(wheel, {constant_force(-700)}));
  wheel.send(press(BTN_THUMB));
  EXPECT_TRUE(plays(wheel, {}));
  wheel.send(release(BTN_TRIGGER) + release(BTN_THUMB));
  EXPECT_TRUE(plays(wheel, {constant_force(700)}));
}

TEST_F(Wheels, AStalledOneHoldsUpNothingAndThenGetsOnlyTheNewestForce) {
  PluggedPad wheel(force_wheel());
  start_with(wheel, "");
  Reader game(output("wheel"));
  wheel.stall(true);
  ff_effect force = constant_force(1);
  force.id = static_cast<__s16>(game.upload(force));
  game.send(force.id, 1);
  ASSERT_TRUE(eventually([&] { return wheel.upload_is_waiting(); }));
  for (force.u.constant.level = 2; force.u.constant.level <= 500; ++force.u.constant.level) game.upload(force);
  wheel.send(move(ABS_X, 123));
  EXPECT_EQ(game.next(), "ABS_X 123");
  use("");
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("its driver does not answer"));
  EXPECT_TRUE(wheel.upload_is_waiting());
  wheel.stall(false);
  EXPECT_TRUE(plays(wheel, {constant_force(500)}));
  EXPECT_EQ(wheel.uploads(), 2);
}

TEST_F(Wheels, OneThatComesLateOrComesBackGetsTheGamesEffectsOnTheSameVirtualWheel) {
  start();
  use(R"(virtual_pad = "wheel")");
  const Reader game(output("wheel"));
  const std::vector effects{condition(FF_SPRING, 1, 2, 3), constant_force(-5)};
  for (const ff_effect& effect : effects) game.send(game.upload(effect), 1);
  game.send(FF_GAIN, 77);
  // One is over by the time the wheel comes, and one was never started.
  ff_effect bump = constant_force(9);
  bump.replay.length = 1;
  game.send(game.upload(bump), 1);
  game.upload(constant_force(10));
  for (int round = 0; round < 2; ++round) {
    ASSERT_TRUE(status_becomes([](const Json& now) { return now["pads"].empty(); }));
    PluggedPad wheel(force_wheel());
    EXPECT_TRUE(eventually([&] { return wheel.uploads() == 4; }));
    EXPECT_TRUE(plays(wheel, effects));
    EXPECT_EQ(wheel.gain(), 77);
  }
}

TEST_F(Wheels, AGameKeepsTheXboxPadThatItFoundAndStatusSaysWhatThatCosts) {
  start();
  std::optional<Process> game("exec stickmap run passthrough -- sh -c 'echo started; exec sleep 999'");
  ASSERT_TRUE(game->says("started"));
  const Path found = output("xbox360");
  const PluggedPad wheel(force_wheel());
  ASSERT_TRUE(pad_becomes(wheel.node(), "grabbed"));
  EXPECT_EQ(output("xbox360"), found);
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("no forces; start the game again"));
  game.reset();
  ASSERT_TRUE(profile_becomes("none"));
  EXPECT_THAT(shell("stickmap run passthrough -- stickmap status").output, HasSubstr("through a virtual wheel"));
}

TEST_F(Wheels, MonitorShowsTheGamesForce) {
  const PluggedPad wheel(force_wheel());
  start_with(wheel, "");
  Process monitor("exec stickmap monitor --json");
  ASSERT_TRUE(monitor.says("\"force\":0"));
  const Reader game(output("wheel"));
  game.send(game.upload(constant_force(-16384)), 1);
  EXPECT_TRUE(monitor.says("\"force\":-0.5"));
}

}  // namespace
}  // namespace stickmap::test
