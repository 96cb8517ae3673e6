// The lock screen and notifications, on the real system and session buses.
#include "installed/seat_test.h"

namespace stickmap::test {
namespace {

using Desktop = PadAtTheSeat;

TEST_F(Desktop, ALatchedTurboEndsHoweverTheScreenLocks) {
  const std::string session = "$(loginctl show-seat seat0 -p ActiveSession --value)";
  const std::vector<std::string> locks{
      "loginctl lock-session " + session,
      "busctl call org.freedesktop.login1 /org/freedesktop/login1/session/" + session +
          " org.freedesktop.login1.Session SetLockedHint b true",
      as("player", "busctl --user emit /ScreenSaver org.xfce.ScreenSaver ActiveChanged b true"), "busybox chvt 5"};
  // Until this service has the connection of the session's `watch`.
  ASSERT_TRUE(
      eventually([] { return shell("grep -q ' 03 .* /run/stickmap/control.sock' /proc/net/unix").status == 0; }));
  use("south = { to = \"z\", toggle = true, turbo = \"10Hz\" }");
  Reader keyboard(output("keyboard"));
  for (const std::string& lock : locks) {
    pad.send(press(BTN_SOUTH));
    pad.send(release(BTN_SOUTH));
    for (const int value : {1, 0, 1}) ASSERT_TRUE(keyboard.sees(EV_KEY, KEY_Z, value)) << lock;
    must(lock);
    ASSERT_TRUE(eventually([&] { return keyboard.next(500ms).empty(); })) << lock;
    EXPECT_TRUE(keyboard.keys_down().none()) << lock;
  }
}

TEST_F(Desktop, UnderALauncherTheGameStartsAndThePlayerIsToldWhatIsWrong) {
  Process bus(as("player", "dbus-monitor --session interface=org.freedesktop.Notifications"));
  ASSERT_TRUE(bus.says("NameLost")) << bus.output();
  must("echo 'south = \"<b>\"' >/home/player/broken.toml");
  EXPECT_EQ(shell(as("player", "stickmap run /home/player/broken.toml -- sh -c 'exit 7'")).status, 7);
  EXPECT_TRUE(bus.says("starting the game without the profile"));
  EXPECT_TRUE(bus.says("&lt;b&gt;"));
  EXPECT_TRUE(eventually([] { return shell("journalctl -q -t stickmap -g 'broken.toml:1:'").status == 0; }));

  must("systemctl stop stickmap");
  Process game(as("player", "stickmap run shmup -- sh -c 'echo started; exec cat'"));
  EXPECT_TRUE(game.says("started\n"));
  EXPECT_TRUE(bus.says("not running"));
  must("systemctl start stickmap");
  EXPECT_TRUE(profile_becomes("shmup"));
}

}  // namespace
}  // namespace stickmap::test
