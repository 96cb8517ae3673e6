// The parts of the service and the command line that need no device.
#include <gmock/gmock.h>

#include "cli/processes.h"
#include "service/control/holders.h"
#include "service/devices/seating.h"
#include "support/process.h"
#include "system/file_watcher.h"

namespace stickmap::test {
namespace {

PadIdentity twin_on(const char* port) { return {"0079:0006", "", port}; }

TEST(Seating, GoesByArrivalAndGivesAReturningPadItsPlace) {
  Seating seating;
  seating.arrive(0, twin_on("a"), {});
  seating.arrive(1, twin_on("b"), {});
  seating.leave(0, {});
  seating.leave(1, {});
  seating.arrive(2, twin_on("b"), {});
  EXPECT_EQ(seating.player_of(2), 1);
  seating.arrive(3, twin_on("a"), {});
  EXPECT_EQ(seating.player_of(3), 0);
}

TEST(Seating, AStandInMakesWayOnlyForAPadThatLeftLately) {
  for (const Duration away : {Duration(1min), Duration(24h)}) {
    Seating seating;
    seating.arrive(0, {"054c:0ce6", "aa", "usb"}, {});
    seating.leave(0, {});
    seating.arrive(1, twin_on("a"), {});
    EXPECT_EQ(seating.player_of(1), 0);
    seating.arrive(2, {"054c:0ce6", "aa", "bluetooth"}, Time{away});
    EXPECT_EQ(seating.player_of(2), away == 1min ? 0 : 1);
    EXPECT_EQ(seating.player_of(1), away == 1min ? 1 : 0);
  }
}

TEST(Seating, PinsMergesIgnoresAndStopsAtSixteen) {
  Seating seating;
  seating.configure(
      {.pads = {{{.port = "wheel"}, 1}, {{.port = "pedals"}, 1}, {{.port = "junk"}, std::nullopt, true}}});
  int key = 0;
  for (const char* port : {"other", "junk", "wheel", "pedals"}) seating.arrive(key++, twin_on(port), {});
  EXPECT_EQ(seating.player_of(0), 1);
  EXPECT_EQ(seating.player_of(1), std::nullopt);
  EXPECT_EQ(seating.player_of(2), 0);
  EXPECT_EQ(seating.player_of(3), 0);
  for (; key < 18; ++key) seating.arrive(key, twin_on(std::to_string(key).c_str()), {});
  EXPECT_EQ(seating.player_of(17), std::nullopt);
  seating.leave(0, {});
  EXPECT_EQ(seating.player_of(17), 1);
}

TEST(Holders, TheNewestWinsButWatchNeverDisplacesRun) {
  Holders holders;
  const auto active = [&](int player = 0) {
    return holders.active(player) != nullptr ? holders.active(player)->name : "none";
  };
  holders.add({.kind = HoldKind::use, .name = "used"});
  holders.add({.kind = HoldKind::by_default, .name = "default"});
  holders.add({.kind = HoldKind::run, .client = 1, .name = "run"});
  holders.add({.kind = HoldKind::watch, .client = 2, .name = "watched"});
  holders.add({.kind = HoldKind::use, .player = 1, .name = "second"});
  EXPECT_EQ(active(), "run");
  EXPECT_EQ(active(1), "second");
  holders.remove_if([](const Holder& holder) { return holder.client == 1; });
  EXPECT_EQ(active(), "watched");
  holders.switch_off(0);
  EXPECT_EQ(active(), "none");
  holders.add({.kind = HoldKind::watch, .client = 2, .name = "next game"});
  EXPECT_EQ(active(1), "next game");
  holders.remove_if([](const Holder& holder) { return holder.client == 2; });
  EXPECT_EQ(active(), "default");
}

TEST(Requests, NameWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"status", "JSON object"},
      {R"({"command":"press"})", "not a command"},
      {R"({"command":"use","path":"/etc/shadow"})", "has no \"path\""},
      {R"({"command":"shake"})", "needs \"amount\""},
      {R"({"command":"shake","amount":2})", "from 0 to 1"},
      {R"({"command":"get","player":17})", "from 1 to 16"},
      {R"({"command":"targets","targets":[1]})", "must be a list"},
      {std::string(1'000'000, '['), "too many"}};
  for (const auto& one : cases)
    EXPECT_THAT([&] { parse_request(one.first); }, testing::ThrowsMessage<Failure>(testing::HasSubstr(one.second)));
}

TEST(ProgramNames, CoverNativeWineAndSteam) {
  using namespace std::string_view_literals;
  const auto wine = cli::program_names("RelicHuntersZer", "/usr/lib/wine/wine64-preloader",
                                       "C:\\Games\\RelicHuntersZero.EXE\0\0\0"sv, "A=1\0SteamAppId=382490\0"sv);
  for (const char* pattern : {"relichunterszero.exe", "Relic*.exe", "steam:382490"})
    EXPECT_TRUE(cli::matches_any({pattern}, wine)) << pattern;
  for (const char* pattern : {"RelicHuntersZer", "RelicHuntersZero2.exe", "steam:38249", "*490"})
    EXPECT_FALSE(cli::matches_any({pattern}, wine)) << pattern;
  EXPECT_TRUE(cli::matches_any(
      {"steam:3000000000"}, cli::program_names("reaper", "", "/s/reaper\0SteamLaunch\0AppId=3000000000\0--\0"sv, "")));
  EXPECT_TRUE(cli::matches_any(
      {"a-very-long-script-name"},
      cli::program_names("a-very-long-scr", "/bin/dash", "/bin/sh\0./a-very-long-script-name\0"sv, "")));
  EXPECT_TRUE(cli::matches_any({"épée.exe"}, cli::program_names("x", "", "Z:/jeux/ÉPÉE.EXE"sv, "")));
  EXPECT_FALSE(cli::matches_any({"doom"}, cli::program_names("vim", "/usr/bin/vim", "vim\0doom\0"sv, "")));
}

TEST(FileWatcher, SeesEveryWayOfSaving) {
  const Scratch scratch;
  const Path file = scratch.folder / "new folder/é.toml";
  FileWatcher watcher;
  watcher.watch({file});
  for (const char* save :
       {"mkdir 'new folder'; echo 1 > \"$f\"", "echo 2 > \"$f\"", "echo 3 > t; mv t \"$f\"",
        "mv \"$f\" old; echo 4 > \"$f\"", "mkdir dotfiles; echo 5 > dotfiles/x; ln -sf ../dotfiles/x \"$f\"",
        "sed -i s/5/6/ dotfiles/x"}) {
    ASSERT_EQ(shell("cd " + scratch.folder.string() + "; f='new folder/é.toml'; " + save).status, 0);
    EXPECT_EQ(watcher.take_changes(), std::set{file}) << save;
  }
  scratch.write("new folder/other.toml", "");
  EXPECT_TRUE(watcher.take_changes().empty());
}

}  // namespace
}  // namespace stickmap::test
