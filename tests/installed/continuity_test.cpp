// A game opens its pad once, and must still read it whatever happens to the service or the seat.
#include <fcntl.h>
#include <linux/vt.h>
#include <sys/ioctl.h>

#include "installed/seat_test.h"
#include "system/sysfs.h"

namespace stickmap::test {
namespace {

// Looks at the real pad's permissions every few milliseconds, for as long as it lives.
class ExposureWatch {
 public:
  explicit ExposureWatch(Path node) : node_(std::move(node)) {}
  bool saw_it_exposed() const { return exposed_; }

 private:
  void watch(const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(5ms))
      if (std::filesystem::status(node_).permissions() != std::filesystem::perms{0600}) exposed_ = true;
  }

  Path node_;
  std::atomic<bool> exposed_ = false;
  std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

class RunningGame : public PadAtTheSeat {
 protected:
  void SetUp() override {
    PadAtTheSeat::SetUp();
    game.emplace(as("player", "stickmap run passthrough -- sdl2-game --all"));
    ASSERT_TRUE(game->says("added 045e")) << game->output();
    virtual_pad.emplace(output("xbox360"));
  }

  // A button and the stick are held as `event` strikes.
  void expect_to_outlive(int times, const std::function<void()>& event) {
    const ExposureWatch real_pad(pad.node());
    for (int round = 1; round <= times; ++round) {
      pad.send(press(BTN_SOUTH) + push(0, 1));
      ASSERT_TRUE(game->says("045e a down")) << "round " << round;
      event();
      ASSERT_TRUE(game->says("045e a up")) << "round " << round;
      pad.send(release(BTN_SOUTH) + push(0, 0));
      ASSERT_TRUE(is_remapped_again()) << "round " << round;
    }
    expect_a_press_to_arrive();
    EXPECT_FALSE(real_pad.saw_it_exposed());
  }

  bool is_remapped_again() const {
    return status_becomes([&](const Json& now) {
      const Json entry = entry_of(now, pad.node());
      return entry["state"] == "grabbed" && entry["profile"] == "passthrough";
    });
  }

  void expect_a_press_to_arrive() {
    pad.send(press(BTN_EAST));
    EXPECT_TRUE(game->says("045e b down"));
    pad.send(release(BTN_EAST));
    EXPECT_TRUE(game->says("045e b up"));
    EXPECT_THAT(game->output(), Not(HasSubstr("removed")));
    EXPECT_EQ(game->output().rfind("added"), game->output().find("added")) << game->output();
  }

  std::optional<Process> game;
  std::optional<Reader> virtual_pad;
};

TEST_F(RunningGame, Outlives20Restarts) {
  expect_to_outlive(20, [] { must("systemctl restart stickmap"); });
}

TEST_F(RunningGame, Outlives20Crashes) {
  expect_to_outlive(20, [] { kill_service(); });
}

TEST_F(RunningGame, Outlives20ConsoleSwitchesAtRest) {
  expect_to_outlive(20, [&] {
    must("busybox chvt 5");
    EXPECT_TRUE(eventually([&] { return virtual_pad->state().axes[ABS_X] == 0; }));
    EXPECT_TRUE(sit("player", 1));
  });
}

TEST_F(RunningGame, OutlivesAnUpgrade) {
  expect_to_outlive(1, [] { must(kInstall); });
}

// Freezes every process for longer than the watchdog waits, as a suspend does, and leaves the devices be.
TEST_F(RunningGame, Outlives10SuspendsWithAndWithoutTheKernelsConsoleSwitch) {
  must("echo freezer >/sys/power/pm_test && echo 15 >/sys/module/suspend/parameters/pm_test_delay");
  must(as("player", "stickmap set left_stick.deadzone 0.3"));
  const pid_t service = service_pid();
  const ExposureWatch real_pad(pad.node());
  const Fd console(checked(open("/dev/tty0", O_RDWR | O_NOCTTY | O_CLOEXEC), "console"));
  for (int round = 1; round <= 10; ++round) {
    checked(ioctl(console.get(), round % 2 == 0 ? VT_UNLOCKSWITCH : VT_LOCKSWITCH, 0), "console");
    must("echo freeze >/sys/power/state");
    ASSERT_TRUE(sit("player", 1) && is_remapped_again()) << "round " << round;
    expect_a_press_to_arrive();
  }
  EXPECT_EQ(service_pid(), service);
  EXPECT_EQ(status()["profile"]["set"].size(), 1);
  EXPECT_FALSE(real_pad.saw_it_exposed());
}

TEST_F(RunningGame, KeepsItsRumbleEffectsThroughACrash) {
  const int effect = virtual_pad->upload(MotorSpeeds{0x4000, 0x2000});
  kill_service();
  ASSERT_TRUE(is_remapped_again());
  virtual_pad->send(effect, 1);
  EXPECT_TRUE(pad.motors_become(MotorSpeeds{0x4000, 0x2000}));
}

TEST_F(RunningGame, WaitsWhileAnotherUserHasTheRealPadAndTheirOwnProfiles) {
  const Path waiting_pad = output("xbox360");
  must(as("player", "stickmap set left_stick.deadzone 0.3"));
  ASSERT_TRUE(sit("guest", 2));
  EXPECT_TRUE(pad_becomes(pad.node(), "free"));
  EXPECT_TRUE(status()["holders"].empty());
  EXPECT_TRUE(eventually([&] { return can_open("guest") && !may_open("guest", waiting_pad); }));
  EXPECT_THAT(shell(as("player", "stickmap status")).output, HasSubstr("access denied"));

  must(as("guest", "stickmap use dpad"));
  kill_service();
  ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
  Reader guests_pad(output("xbox360"));
  pad.send(press(BTN_NORTH));
  EXPECT_EQ(guests_pad.next(), "BTN_NORTH 1");
  EXPECT_EQ(virtual_pad->next(0ms), "");
  pad.send(release(BTN_NORTH));

  ASSERT_TRUE(sit("player", 1));
  ASSERT_TRUE(is_remapped_again());
  EXPECT_EQ(output("xbox360"), waiting_pad);
  EXPECT_EQ(status()["profile"]["set"].size(), 1);
  pad.send(press(BTN_EAST));
  EXPECT_TRUE(game->says("045e b down"));
  EXPECT_EQ(guests_pad.value(EV_KEY, BTN_EAST), 0);
  EXPECT_TRUE(guests_pad.keys_down().none());
}

TEST_F(RunningGame, GetsTheRealPadBackAtARealStop) {
  must("systemctl stop stickmap");
  EXPECT_TRUE(game->says("removed"));
  EXPECT_TRUE(eventually([&] { return can_open("player") && reaches_games(pad); }));
}

using Restarted = PadAtTheSeat;

TEST_F(Restarted, KeepsUseSetOffAndTheOrderOfHolders) {
  const auto names_after_a_crash = [] {
    kill_service();
    std::vector<std::string> names;
    const Json holders = status()["holders"];
    for (const Json& holder : holders)
      names.push_back(holder.value("name", "") + (holder["active"] == true ? "*" : ""));
    return join(names, " ");
  };
  must(as("player", "stickmap use shmup"));
  must(as("player", "stickmap set south k"));
  EXPECT_EQ(names_after_a_crash(), "shmup*");
  hold_key(KEY_K);

  Process older(as("player", "stickmap run doom -- sh -c 'echo up; exec cat'"));
  ASSERT_TRUE(older.says("up"));
  Process newer(as("player", "stickmap run mame -- sh -c 'echo up; exec cat'"));
  ASSERT_TRUE(newer.says("up"));
  EXPECT_EQ(names_after_a_crash(), "shmup doom mame*");
  must(as("player", "stickmap off"));
  EXPECT_EQ(names_after_a_crash(), "doom mame");
  EXPECT_EQ(newer.wait(), 0);
  EXPECT_EQ(names_after_a_crash(), "doom");
}

TEST_F(Restarted, ACrashReleasesTheKeysAtOnce) {
  must(as("player", "stickmap use shmup"));
  hold_key(KEY_Z);
  const Path device = resolved(folder_of_node(output("keyboard")));
  // No next service is there to do it.
  must(
      "mkdir -p /run/systemd/system/stickmap.service.d && printf '[Service]\\nRestartSec=1h\\n' "
      ">/run/systemd/system/stickmap.service.d/slow.conf && systemctl daemon-reload");
  kill(service_pid(), SIGKILL);
  EXPECT_TRUE(eventually([&] { return !is_present(device); }));
  EXPECT_FALSE(can_open("player"));
  must("rm -r /run/systemd/system/stickmap.service.d && systemctl daemon-reload");
}

}  // namespace
}  // namespace stickmap::test
