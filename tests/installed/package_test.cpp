#include "installed/seat_test.h"

namespace stickmap::test {
namespace {

using Installed = PadAtTheSeat;

TEST_F(Installed, TheUnitIsConfinedAndStillHasItsPriorityAndWatchdog) {
  const Result security = shell(
      "systemd-analyze security --threshold=25 stickmap | tail -1; systemd-analyze security --threshold=25 stickmap "
      ">/dev/null");
  EXPECT_EQ(security.status, 0) << security.output;
  std::fputs(security.output.c_str(), stdout);
  EXPECT_EQ(status()["realtime"], true);
  EXPECT_THAT(shell("grep CapEff /proc/$(pidof stickmapd)/status").output, HasSubstr("0000000000000000"));
  EXPECT_TRUE(is_present(ask({{"command", "calibrate"}, {"text", "format = 1"}}).value("file", "")));
  kill_service(SIGSTOP);
}

TEST_F(Installed, TheUserAtTheSeatRunsAGameAndAnotherIsRefused) {
  const std::string before = permissions();
  EXPECT_THAT(before, HasSubstr("user:player:rw-"));
  EXPECT_THAT(shell(as("guest", "stickmap use shmup")).output, HasSubstr("access denied"));
  EXPECT_THAT(shell(as("guest", "stickmap doctor")).output, HasSubstr("usermod"));
  EXPECT_EQ(shell(as("player", "stickmap doctor")).status, 0);
  Process run(as("player", "stickmap run shmup -- sh -c 'test -r " + pad.node().string() + " || echo hidden; read x'"));
  EXPECT_TRUE(run.says("hidden"));
  const auto keyboard = hold_key(KEY_Z);
  run.type("\n");
  EXPECT_EQ(run.wait(), 0);
  EXPECT_TRUE(keyboard->sees(EV_KEY, KEY_Z, 0));
  EXPECT_EQ(permissions(), before);
}

TEST_F(Installed, AGroupMembersGameWaitsWhileAnotherUserIsOnTheScreen) {
  const std::string member = "exec setpriv --reuid player --regid player --groups stickmap stickmap run shmup -- ";
  Process run(member + "sh -c 'echo up; exec cat'");
  ASSERT_TRUE(run.says("up")) << run.output();
  ASSERT_TRUE(profile_becomes("shmup")) << run.output();
  ASSERT_TRUE(sit("guest", 2));
  EXPECT_THAT(shell(member + "true").output, HasSubstr("not the one on the screen"));
  EXPECT_TRUE(status()["profile"].is_null());
  ASSERT_TRUE(sit("player", 1));
  EXPECT_TRUE(profile_becomes("shmup"));
}

TEST_F(Installed, KillingTheServiceRunOrTheGameLeavesNoKeyDownAndThePadUsable) {
  const std::string before = permissions();
  const auto given_back = [&] { return eventually([&] { return permissions() == before && reaches_games(pad); }); };
  for (const char* victim : {"pkill -KILL -u player -x stickmap", "pkill -KILL -u player -x cat"}) {
    Process run(as("player", "stickmap run shmup -- sh -c 'echo up; exec cat'"));
    ASSERT_TRUE(run.says("up"));
    hold_key(KEY_Z);
    kill_service();
    const auto keyboard = hold_key(KEY_Z);
    must(victim);
    EXPECT_TRUE(keyboard->sees(EV_KEY, KEY_Z, 0));
    EXPECT_TRUE(given_back());
  }
  must("stickmap use shmup");
  hold_key(KEY_Z);
  must("systemctl stop stickmap");
  EXPECT_TRUE(given_back());
}

TEST_F(Installed, WatchRunsUnaskedPicksTheGamesProfileAndReloadsASave) {
  must(as("player", "sh -c 'stickmap new doom --from doom && cp /bin/cat ~/chocolate-doom'"));
  auto game = std::make_unique<Process>(as("player", "/home/player/chocolate-doom"));
  EXPECT_TRUE(profile_becomes("doom"));
  kill_service();
  EXPECT_TRUE(profile_becomes("doom"));
  game.reset();
  EXPECT_TRUE(profile_becomes("none"));

  must(as("player", "stickmap use doom"));
  must("echo 'south = \"k\"' >/home/player/.config/stickmap/profiles/doom.toml");
  EXPECT_TRUE(eventually([] { return ask({{"command", "get"}, {"path", "south.to"}})["value"] == "k"; }));
  must("rm /home/player/.config/stickmap/profiles/doom.toml");
}

TEST_F(Installed, TheDefaultProfileMapsWithNobodyAtTheSeatAndStaysHiddenFromEachUser) {
  must(
      "echo 'default_profile = \"shmup\"' >/etc/stickmap/stickmap.toml && busybox chvt 5 && systemctl restart "
      "stickmap");
  hold_key(KEY_Z);
  for (const auto& [user, terminal] : {std::pair{"guest", 2}, {"player", 1}}) {
    ASSERT_TRUE(sit(user, terminal));
    must("udevadm trigger -s input --settle");
    EXPECT_FALSE(can_open(user));
  }
  must("rm /etc/stickmap/stickmap.toml && systemctl reload stickmap");
  EXPECT_TRUE(pad_becomes(pad.node(), "free"));
  EXPECT_TRUE(eventually([&] { return can_open("player"); }));
}

TEST_F(Installed, TheMouseIsSparedDebouncingAndAcceleration) {
  use("south = \"mouse.left\"");
  EXPECT_EQ(shell("libinput quirks list " + output("mouse").string()).output, "ModelBouncingKeys=1\n");
  // Sway and KDE name a device by its ids, in decimal, and its name.
  const DeviceId id = Reader(output("mouse")).describe().id;
  EXPECT_THAT(text_of("/etc/sway/config.d/60-stickmap.conf"),
              HasSubstr(fmt::format("input \"{}:{}:stickmap_mouse\" accel_profile flat", id.vendor, id.product)));
  EXPECT_THAT(text_of("/etc/xdg/kcminputrc"),
              HasSubstr(fmt::format("[{}][{}][stickmap mouse]\nPointerAccelerationProfile=1", id.vendor, id.product)));
}

// Needs an X server and the game, and so runs only from `./dev game`.
TEST_F(Installed, DISABLED_ChocolateDoomMovesFromAStickPush) {
  scratch.write(
      "xorg.conf",
      "Section \"Device\"\nIdentifier \"d\"\nDriver \"dummy\"\nVideoRam 16384\nEndSection\nSection "
      "\"Screen\"\nIdentifier \"s\"\n"
      "Device \"d\"\nDefaultDepth 24\nSubSection \"Display\"\nDepth 24\nVirtual 640 480\nEndSubSection\nEndSection\n");
  const Path settings = scratch.write("doom.cfg", "force_software_renderer 1\nshow_endoom 0\nsmooth_pixel_scaling 0\n");
  const Process x("exec /usr/lib/xorg/Xorg :0 -ac -config " + scratch.folder.string() +
                  "/xorg.conf -noreset -nolisten tcp -extension GLX -sharevts -novtswitch vt1 >/dev/null 2>&1");
  const auto x_shows = [](const char* command) {
    return eventually([&] { return shell(std::string("export DISPLAY=:0; ") + command).status == 0; }, 120s);
  };
  ASSERT_TRUE(x_shows("xdpyinfo"));
  Process game(
      as("player",
         "DISPLAY=:0 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 stickmap run doom -- chocolate-doom "
         "-iwad /usr/share/games/doom/freedoom1.wad -extraconfig " +
             settings.string() +
             " -window -geometry 320x240 -nosound -nomouse -nogui -nomonsters -warp 1 1 -record /home/player/demo"));
  ASSERT_TRUE(x_shows("xinput list | grep -q 'stickmap keyboard' && xwininfo -root -tree | grep -q Chocolate"));
  use("south = \"mouse.left\"");
  EXPECT_TRUE(x_shows("xinput list-props 'stickmap mouse' | grep -q 'Accel Profile Enabled (.*0, 1'"));
  must("stickmap use doom");
  // The game gives no sign of when it begins to take input.
  std::this_thread::sleep_for(5s);
  for (const Frame& frame : {push(90, 0.6), push(0, 0) + push(180, 1, Stick::right)}) {
    pad.send(frame);
    std::this_thread::sleep_for(1s);
  }
  pad.send(push(0, 0, Stick::right));
  must("stickmap set guide q");
  pad.send(press(BTN_MODE));
  game.wait();

  // A demo is a header of 13 bytes, then four for each tic: forward, strafe, turn and buttons.
  const std::string demo = text_of("/home/player/demo.lmp");
  int forward = 0;
  int left = 0;
  for (std::size_t tic = 13; tic + 4 <= demo.size(); tic += 4) {
    forward += static_cast<signed char>(demo[tic]) > 0 ? 1 : 0;
    left += static_cast<signed char>(demo[tic + 2]) > 0 ? 1 : 0;
  }
  fmt::print("{} tics forward, {} turning left\n", forward, left);
  EXPECT_GT(forward, 15);
  EXPECT_GT(left, 15);
}

TEST_F(Installed, UpgradesAndPurgesCleanly) {
  const Path calibration = ask({{"command", "calibrate"}, {"text", "format = 1"}, {"force", true}}).value("file", "");
  const std::string files = shell("dpkg -L stickmap | grep stickmap | tr '\\n' ' '").output;
  EXPECT_THAT(files,
              testing::AllOf(HasSubstr("man1/stickmap.1.gz"), HasSubstr("stickmap.fish"), HasSubstr("_stickmap")));
  must("stickmap use shmup && " + kInstall);
  EXPECT_TRUE(profile_becomes("shmup"));
  EXPECT_TRUE(is_present(calibration));
  must("dpkg --purge stickmap");
  EXPECT_TRUE(eventually([&] { return can_open("player") && reaches_games(pad); }));
  EXPECT_EQ(shell("ls -d " + files +
                  " /var/lib/stickmap /run/stickmap /etc/xdg/kcminputrc /etc/systemd/system/*/stickmap* 2>/dev/null; "
                  "pidof stickmapd stickmap stickmap-watchdog")
                .output,
            "");
}

}  // namespace
}  // namespace stickmap::test
