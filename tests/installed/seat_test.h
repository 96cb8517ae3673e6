#pragma once

#include "system/system_test.h"

// The installed package under real systemd, with real users at a real seat.
namespace stickmap::test {

inline const std::string kInstall = "dpkg -i \"$STICKMAP_INSTALLED\"";

inline std::string as(const char* user, const std::string& command) {
  return fmt::format(
      "exec setpriv --reuid {0} --regid {0} --init-groups env -i PATH=/usr/bin:/usr/games HOME=/home/{0} "
      "XDG_RUNTIME_DIR=/run/user/$(id -u {0}) {1}",
      user, command);
}

// "player" is logged in on the first console and "guest" on the second.
class SeatTest : public ServiceTest {
 protected:
  static void SetUpTestSuite() {
    refuse_outside_vm();
    // Other packages' triggers take minutes on an emulated processor.
    if (!is_present("/usr/bin/stickmapd")) must("rm -f /var/lib/dpkg/triggers/File && " + kInstall);
    if (is_present("/home/guest")) return;
    must("systemctl start dbus systemd-logind");
    std::filesystem::copy(build_folder() / "bin/sdl2-game", "/usr/games");
    for (const auto& [user, terminal] : {std::pair{"player", 1}, {"guest", 2}})
      must(fmt::format(
          "useradd -m {0} && systemd-run --unit=seat{1} -p User={0} -p PAMName=login -p TTYPath=/dev/tty{1} "
          "-p StandardInput=tty -E XDG_SEAT=seat0 -E XDG_VTNR={1} sleep infinity",
          user, terminal));
    if (!eventually([] { return shell("loginctl list-sessions --no-legend | grep -c seat0").output == "2\n"; }, 120s))
      throw Failure("no sessions");
  }

  void SetUp() override {
    ASSERT_TRUE(sit("player", 1));
    // A real stop forgets every user's profiles.
    must("systemctl stop stickmap stickmap-give-back && systemctl start stickmap && udevadm settle");
  }

  void TearDown() override {
    if (HasFailure())
      std::fputs(shell("journalctl -n 30 -o short-monotonic -u 'stickmap*' | cat").output.c_str(), stdout);
  }

  static bool sit(const char* user, int terminal) {
    must(fmt::format("busybox chvt {}", terminal));
    return eventually([&] {
      return shell(fmt::format("grep -qx ACTIVE_UID=$(id -u {}) /run/systemd/seats/seat0", user)).status == 0;
    });
  }

  static bool may_open(const char* user, const Path& node) {
    return shell(as(user, "test -r " + node.string())).status == 0;
  }

  static pid_t service_pid() { return std::stoi(shell("systemctl show -p MainPID --value stickmap").output); }

  // Returns once the next one answers.
  static void kill_service(int signal = SIGKILL) {
    const pid_t before = service_pid();
    ASSERT_GT(before, 0);
    kill(before, signal);
    ASSERT_TRUE(eventually([&] { return !is_present(fmt::format("/proc/{}", before)) && answers(); }));
  }
};

// With one pad plugged in.
class PadAtTheSeat : public SeatTest {
 protected:
  void SetUp() override {
    SeatTest::SetUp();
    ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  }

  std::string permissions() const {
    return shell("getfacl -p " + pad.node().string() + " " + pad.js_node().string()).output;
  }
  bool can_open(const char* user) const { return may_open(user, pad.node()) || may_open(user, pad.js_node()); }

  // Leaves the key down.
  std::unique_ptr<Reader> hold_key(int key) {
    pad.send(release(BTN_SOUTH));
    EXPECT_TRUE(pad_becomes(pad.node(), "grabbed"));
    auto keyboard = std::make_unique<Reader>(output("keyboard"));
    pad.send(press(BTN_SOUTH));
    EXPECT_TRUE(keyboard->sees(EV_KEY, key, 1));
    return keyboard;
  }

  PluggedPad pad;
};

}  // namespace stickmap::test
