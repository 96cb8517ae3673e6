// The commands that work with a live pad, and the socket under abuse.
#include <sys/socket.h>

#include "support/usage.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

class Tools : public SystemTest {
 protected:
  std::string in_scratch(const std::string& command) const {
    return fmt::format("cd {0}; export XDG_CONFIG_HOME={0}/user; {1}", scratch.folder.string(), command);
  }
};

TEST_F(Tools, ARecordingPlaysInReplayAndInEvemu) {
  RawState drifting;
  drifting.axes[ABS_RX] = 7368;
  const PluggedPad pad(xbox_pad(), "usb-1/input0", drifting);
  start_with(pad, kShmup);
  Reader keyboard(output("keyboard"));
  Process recorder(in_scratch("exec stickmap record r.evemu"));
  ASSERT_TRUE(recorder.says("Recording"));
  pad.send(push(90, 1) + press(BTN_SOUTH));
  pad.send(push(0, 0) + release(BTN_SOUTH));
  ASSERT_TRUE(keyboard.sees(EV_KEY, KEY_Z, 1) && keyboard.sees(EV_KEY, KEY_Z, 0));
  ASSERT_TRUE(eventually([&] { return text_of(scratch.folder / "r.evemu").find("0130 0000") != std::string::npos; }));
  recorder.signal(SIGINT);
  EXPECT_EQ(recorder.wait(), 0);
  EXPECT_THAT(text_of(scratch.folder / "r.evemu"), HasSubstr("E: 0.000000 0003 0003 7368"));
  EXPECT_THAT(shell(in_scratch("stickmap replay shmup r.evemu")).output, HasSubstr("press KEY_Z, press KEY_UP"));
  EXPECT_THAT(shell(in_scratch("stickmap record r.evemu")).output, HasSubstr("--force"));

  Process evemu(in_scratch("exec stdbuf -oL evemu-play r.evemu"));
  ASSERT_TRUE(
      status_becomes([](const Json& now) { return now["pads"].size() == 2 && now["pads"][1]["state"] == "grabbed"; }));
  evemu.type("\n");
  EXPECT_EQ(keyboard.next(), "KEY_Z 1, KEY_UP 1");
}

TEST_F(Tools, AFullOrReadOnlyDiskLosesNoCalibrationAndNoProfile) {
  const PluggedPad pad;
  must(in_scratch("mkdir var && mount -t tmpfs -o size=64k none var && ln -s var user"));
  start_with(pad, kShmup);
  const std::string first = "format = 1\nlayout = \"a:b1\"\n";
  const Path file = ask({{"command", "calibrate"}, {"text", first}}).value("file", "");
  must(in_scratch("stickmap new mine --from shmup"));
  for (const char* spoil : {"cat /dev/zero >var/filler; true", "mount -o remount,ro var"}) {
    must(in_scratch(spoil));
    EXPECT_THROW(ask({{"command", "calibrate"}, {"text", "format = 1"}, {"force", true}}), Failure);
    EXPECT_THAT(shell(in_scratch("stickmap new mine --from racing --force")).output, HasSubstr("cannot write"));
    EXPECT_EQ(text_of(file), first);
    EXPECT_EQ(text_of(scratch.folder / "user/stickmap/profiles/mine.toml"),
              text_of(source_folder() / "profiles/shmup.toml"));
    EXPECT_EQ(list_folder(file.parent_path()).size(), 1);
  }
  must(in_scratch("umount var"));
}

TEST_F(Tools, NewAsksForEachControlThatIsPressed) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  Process guide(in_scratch("exec stickmap new mine"));
  ASSERT_TRUE(guide.says("Press a button"));
  pad.send(push(0, 1));
  pad.send(push(0, 0));
  ASSERT_TRUE(guide.says("left_stick ("));
  guide.type("wasd\n");
  ASSERT_TRUE(guide.says("Press a button"));
  pad.send(press(BTN_X));
  ASSERT_TRUE(guide.says("west ("));
  guide.type("spcae\nSpace\n");
  EXPECT_TRUE(guide.says("did you mean \"space\"?"));
  EXPECT_EQ(guide.wait(), 0);
  EXPECT_THAT(text_of(scratch.folder / "user/stickmap/profiles/mine.toml"),
              HasSubstr("left_stick = \"wasd\"\nwest = \"space\"\n"));
}

TEST_F(Tools, NewInATerminalTakesPressedKeysAsksForTheGameAndSumsUp) {
  const PluggedPad pad;
  start();
  const Process game("exec bash -c 'exec -a keen4 sleep 999'");
  const auto screen = [] { return shell("tmux -L new capture-pane -p").output; };
  const auto shows = [&](const char* text) {
    return eventually([&] { return screen().find(text) != std::string::npos; });
  };
  const auto answer = [&](const Frame& down, const Frame& up, const char* prompt, const std::string& keys) {
    pad.send(down);
    pad.send(up);
    ASSERT_TRUE(shows(prompt)) << screen();
    if (keys.empty()) return;
    must("tmux -L new send-keys " + keys);
    ASSERT_TRUE(eventually([&] { return trim(screen()).ends_with("when you are done."); })) << screen();
  };
  must(in_scratch("tmux -L new new -d -x 120 -y 50 'stickmap new mine; exec cat' >/dev/null 2>&1"));
  ASSERT_TRUE(shows("Press a button"));
  answer(push(0, 1), push(0, 0), "left_stick: press", "Up");
  answer(press(BTN_A), release(BTN_A), "south: press", "Space");
  answer(press(BTN_B), release(BTN_B), "east: press", "Up");
  answer(press(BTN_X), release(BTN_X), "west: press", "Enter");
  answer(press(BTN_Y), release(BTN_Y), "north: press", "");
  answer(press(BTN_Y), release(BTN_Y), "north (shift", "shift Enter");
  must("tmux -L new send-keys Enter");
  ASSERT_TRUE(shows("A number, or")) << screen();
  const std::string list = screen();
  must(fmt::format("tmux -L new send-keys {} Enter", list.at(list.find(". keen4") - 1)));
  EXPECT_TRUE(shows("It switches on when keen4 runs") && shows("  south              space\n")) << screen();
  EXPECT_THAT(text_of(scratch.folder / "user/stickmap/profiles/mine.toml"),
              HasSubstr("match = [\"keen4\"]\n\nleft_stick = \"arrows\"\nsouth = \"space\"\neast = \"up\"\n"
                        "west = \"enter\"\nnorth = \"shift\"\n"));
  must("tmux -L new kill-server");
}

TEST_F(Tools, SetSaveWritesTheActiveProfilesFileOrExtendsAShippedOne) {
  start();
  const Path file = scratch.write("p.toml", "south = 'z'  # fire\n");
  must(in_scratch("stickmap use p.toml && stickmap set --save south x"));
  EXPECT_EQ(text_of(file), "south = \"x\"  # fire\n");
  EXPECT_EQ(ask({{"command", "get"}, {"path", "south.to"}})["value"], "x");

  must(in_scratch("stickmap use shmup && stickmap set --save left_stick.deadzone 0.4 && stickmap set --save east q"));
  const Path own = scratch.folder / "user/stickmap/profiles/shmup.toml";
  EXPECT_THAT(text_of(own), HasSubstr("extends = \"shmup\"\n\nleft_stick = { deadzone = 0.4 }\neast = \"q\"\n"));
  EXPECT_EQ(status()["profile"]["origin"], own.string());
  use(kShmup);
  EXPECT_THAT(shell(in_scratch("stickmap set --save east q")).output, HasSubstr("--file"));
}

TEST_F(Tools, TheLiveViewFitsFollowsSetSurvivesAResizeAndRestoresTheTerminal) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  const auto shows = [](const char* text) {
    return eventually([&] { return shell("tmux capture-pane -p").output.find(text) != std::string::npos; });
  };
  must(
      "tmux new -d -x 80 -y 24 'a=$(stty -g); stickmap monitor; test $a = $(stty -g) && echo restored; sleep 99' "
      ">/dev/null 2>&1");
  pad.send(push(45, 1) + press(BTN_SOUTH));
  EXPECT_TRUE(shows("Sending  z up right"));
  EXPECT_TRUE(shows("q quit"));
  must("stickmap set left_stick.deadzone 0.4");
  EXPECT_TRUE(shows("deadzone 0.4"));
  must("tmux resize-window -x 30 -y 8 && tmux resize-window -x 100 -y 30");
  EXPECT_TRUE(shows("q quit"));
  must("tmux send-keys q");
  EXPECT_TRUE(shows("restored"));
  must("tmux kill-server");
}

TEST_F(Tools, RunOutlastsALauncherAndPassesOnSignalsAndStatus) {
  const PluggedPad pad;
  start_with(pad, "");
  must(in_scratch("mkfifo quit"));
  Process run(in_scratch("exec stickmap run shmup -- sh -c 'stat -c mode=%a " + pad.node().string() +
                         "; (read x <quit) & exit 7'"));
  EXPECT_TRUE(run.says("mode=600"));
  EXPECT_TRUE(eventually([&] { return shell(fmt::format("pgrep -P {} | wc -l", run.pid())).output == "1\n"; }));
  EXPECT_EQ(status()["profile"]["name"], "shmup");
  must(in_scratch("echo >quit"));
  EXPECT_EQ(run.wait(), 7);
  EXPECT_EQ(status()["profile"]["name"], "unnamed");

  Process stopped("exec stickmap run shmup -- sh -c '(echo up; sleep 999); true'");
  ASSERT_TRUE(stopped.says("up"));
  stopped.signal(SIGTERM);
  EXPECT_EQ(stopped.wait(), 128 + SIGTERM);
  EXPECT_EQ(shell("stickmap run shmup -- no-such-game").status, 127);
}

TEST_F(Tools, ALatchEndsWhenRunIsSuspendedOrAnotherHolderComes) {
  const PluggedPad pad;
  start_with(pad, "");
  scratch.write("latch.toml", "south = { to = \"z\", toggle = true }");
  const std::string command = in_scratch("exec stickmap run latch.toml -- sh -c 'echo up; exec cat'");
  Process run(command);
  ASSERT_TRUE(run.says("up"));
  Reader keyboard(output("keyboard"));
  const auto latch = [&] {
    pad.send(press(BTN_SOUTH));
    pad.send(release(BTN_SOUTH));
    EXPECT_EQ(keyboard.next(), "KEY_Z 1");
  };
  latch();
  run.signal(SIGTSTP);
  EXPECT_EQ(keyboard.next(), "KEY_Z 0");
  run.signal(SIGCONT);
  latch();
  const Process same_profile(command);
  EXPECT_EQ(keyboard.next(), "KEY_Z 0");
}

TEST_F(Tools, ABadLineInTheSettingsIsNamedAndTheRestHolds) {
  scratch.write("etc/stickmap.toml", "reserve_pads = two\ndefault_profile = \"shmup\"\n");
  start();
  EXPECT_TRUE(profile_becomes("shmup"));
  EXPECT_THAT(shell("stickmap doctor").output, HasSubstr("stickmap.toml:1:"));
}

TEST_F(Tools, WatchTellsWineGamesAndSteamAppsApartAndReloadsOnSave) {
  const PluggedPad pad;
  const Path relic =
      scratch.write("user/stickmap/profiles/relic.toml", "match = [\"RelicHuntersZero.exe\"]\nsouth = \"r\"");
  scratch.write("user/stickmap/profiles/portal.toml", "match = [\"steam:620\"]\nsouth = \"p\"");
  start();
  Process watch(in_scratch("exec stickmap watch"));
  ASSERT_TRUE(watch.says("Watching"));
  const Process other(R"(exec bash -c 'exec -a "C:\Games\RelicHuntersZero2.exe" sleep 99')");
  auto game = std::make_unique<Process>(R"(exec bash -c 'exec -a "C:\Games\RELICHUNTERSZERO.EXE" sleep 99' <)" +
                                        pad.node().string());
  ASSERT_TRUE(profile_becomes("relic"));
  EXPECT_TRUE(watch.says("stickmap run relic --"));
  {
    const Process steam("SteamAppId=620 exec sleep 99");
    EXPECT_TRUE(profile_becomes("portal"));
  }
  EXPECT_TRUE(profile_becomes("relic"));

  must("sed -i 's/\"r\"/\"zz\"/' " + relic.string());
  EXPECT_TRUE(
      status_becomes([](const Json& now) { return !now["profile"].is_null() && !now["profile"]["error"].is_null(); }));
  must("sed -i 's/\"zz\"/\"t\"/' " + relic.string());
  EXPECT_TRUE(eventually([] { return ask({{"command", "get"}, {"path", "south.to"}})["value"] == "t"; }));
  game.reset();
  EXPECT_TRUE(profile_becomes("none"));
}

TEST_F(Tools, TheSocketRefusesStrangersPathsAndWhatIsPastItsLimits) {
  start();
  const auto talk = [](const std::string& input, const std::string& as = "") {
    return shell(input + " | " + as + " socat -t 5 - UNIX-CONNECT:/run/stickmap/control.sock").output;
  };
  EXPECT_THAT(talk(R"(echo '{"command":"off"}')"), HasSubstr(R"({"ok":true})"));
  EXPECT_THAT(talk("true", "setpriv --reuid 4242 --regid 4242 --clear-groups"), HasSubstr("access denied"));
  must("groupadd -f stickmap");
  EXPECT_THAT(talk(R"(echo '{"command":"off"}')", "setpriv --reuid 4242 --regid 4242 --groups stickmap"),
              HasSubstr(R"({"ok":true})"));
  EXPECT_THAT(talk(R"(echo '{"command":"use","name":"../../../etc/passwd"}')"), HasSubstr("opens no file"));
  EXPECT_THAT(talk(R"(printf 'nonsense\n{"command":"off"}')"), testing::ContainsRegex("JSON object.*\n.*true"));
  EXPECT_THAT([] { use(std::string(1'100'000, '#')); }, testing::ThrowsMessage<Failure>(HasSubstr("limit of 1 MiB")));
  EXPECT_THAT([] { use(std::string(300'000, '#')); }, testing::ThrowsMessage<Failure>(HasSubstr("limit of 256 KiB")));
  std::list<Connection> crowd;
  while (crowd.size() < 64) crowd.emplace_back(Places{}.socket).ask({{"command", "off"}});
  EXPECT_THAT(shell("stickmap status").output, HasSubstr("limit of 64 clients"));
  EXPECT_THAT(shell("stickmapd").output, HasSubstr("another stickmapd"));
}

TEST_F(Tools, ClientsThatFloodOrNeverReadCostBoundedMemoryAndStopNoInput) {
  const PluggedPad pad;
  start_with(pad, kShmup);
  Reader keyboard(output("keyboard"));
  const long before = Usage(service->pid()).private_kb;
  Connection deaf(Places{}.socket);
  deaf.ask({{"command", "monitor"}});
  const Process flood(R"(yes '{"command":"status"}' | socat -u - UNIX-CONNECT:/run/stickmap/control.sock)");
  for (int i = 0; i < 3000; ++i) {
    pad.send(press(BTN_SOUTH, i % 2 == 0));
    ASSERT_TRUE(keyboard.sees(EV_KEY, KEY_Z, i % 2 == 0 ? 1 : 0));
  }
  EXPECT_TRUE(answers());
  EXPECT_LT(Usage(service->pid()).private_kb, before + 5000);
}

}  // namespace
}  // namespace stickmap::test
