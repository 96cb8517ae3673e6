#pragma once

#include "system/system_test.h"

// The installed package under real systemd, with real users at a real seat.
namespace stickmap::test {

inline const std::string kInstall = "dpkg -i \"$STICKMAP_INSTALLED\"";

inline std::string as(const char* user, const std::string& command) {
  return fmt::format(
      "exec setpriv --reuid {0} --regid {0} --init-groups env -i PATH=/usr/bin:/usr/games HOME=/home/{0} {1}", user,
      command);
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
    must("stickmap off && udevadm settle");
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

  static void kill_service() {
    const std::string before = shell("systemctl show -p MainPID stickmap").output;
    must("systemctl kill --kill-whom=main -s KILL stickmap");
    ASSERT_TRUE(eventually([&] { return answers() && shell("systemctl show -p MainPID stickmap").output != before; }));
  }
};

}  // namespace stickmap::test
