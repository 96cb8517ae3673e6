#include "client/match.h"

#include <gmock/gmock.h>

#include <csignal>

#include "client/process_watch.h"
#include "support/process.h"

namespace stickmap::test {
namespace {

using namespace std::string_view_literals;

stickmap::Process named(const char* comm, std::string_view exe, std::string_view cmdline,
                        std::string_view environment = {}) {
  stickmap::Process process{.comm = comm};
  name_process(process, exe, cmdline, environment);
  return process;
}

Fit fit(const stickmap::Process& process, const char* program, const char* args = "") {
  return Match({MatchRule{program, args}}).fit(process);
}

TEST(Match, CoversNativeWineAndSteam) {
  const auto wine = named("RelicHuntersZer", "/usr/lib/wine/wine64-preloader",
                          "C:\\Games\\RelicHuntersZero.EXE\0\0\0"sv, "A=1\0SteamAppId=382490\0"sv);
  for (const char* pattern : {"relichunterszero.exe", "Relic*.exe", "steam:382490"})
    EXPECT_EQ(fit(wine, pattern), Fit::program) << pattern;
  for (const char* pattern : {"RelicHuntersZer", "RelicHuntersZero2.exe", "steam:38249", "*490"})
    EXPECT_EQ(fit(wine, pattern), Fit::none) << pattern;
  EXPECT_EQ(fit(named("reaper", "", "/s/reaper\0SteamLaunch\0AppId=3000000000\0--\0"sv), "steam:3000000000"),
            Fit::program);
  EXPECT_EQ(
      fit(named("a-very-long-scr", "/bin/dash", "/bin/sh\0./a-very-long-script-name\0"sv), "a-very-long-script-name"),
      Fit::program);
  EXPECT_EQ(fit(named("x", "", "Z:/jeux/ÉPÉE.EXE"sv), "épée.exe"), Fit::program);
  EXPECT_EQ(fit(named("vim", "/usr/bin/vim", "vim\0doom\0"sv), "doom"), Fit::none);
}

TEST(Match, ArgumentsFitOneByOneOrAllTogetherInAnyCase) {
  const auto dosbox = named("dosbox", "/opt/keen/dosbox", "dosbox\0-conf\0/dos/ÉPÉE.conf\0-exit\0"sv);
  for (const char* args : {"*épée*", "-exit", "*.CONF", "-conf */épée.conf*"})
    EXPECT_EQ(fit(dosbox, "dosbox", args), Fit::program_and_arguments) << args;
  for (const char* args : {"*keen*", "épée", "dosbox*"}) EXPECT_EQ(fit(dosbox, "dosbox", args), Fit::none) << args;
  EXPECT_EQ(fit(dosbox, "mame", "*épée*"), Fit::none);
}

TEST(Match, TwoTieWhereOneCoversTheOtherEquallyWell) {
  const auto tie = [](const MatchRule& one, const MatchRule& other) { return Match({one}).tie_with(Match({other})); };
  EXPECT_EQ(tie({"DOOM.exe"}, {"doom*"}), "doom.exe");
  EXPECT_EQ(tie({"dosbox", "*keen*"}, {"dosbox", "*keen4*"}), "dosbox *keen4*");
  EXPECT_EQ(tie({"dosbox"}, {"dosbox", "*keen*"}), std::nullopt);
  EXPECT_EQ(tie({"dosbox", "*doom*"}, {"dosbox", "*keen*"}), std::nullopt);
}

// The kernel takes a while to free this much memory, and the arguments go first.
TEST(Processes, OneThatIsEndingIsNeverSeenWithoutItsArguments) {
  for (int round = 0; round < 5; ++round) {
    Process large("exec dd if=/dev/zero bs=64M");
    ASSERT_TRUE(eventually([&] {
      const std::string pages = process_file(large.pid(), "statm");
      return parse_number<long>(words(pages).at(1)).value_or(0) * getpagesize() >= (64 << 20);
    }));
    large.signal(SIGKILL);
    while (const auto seen = read_process(large.pid())) ASSERT_EQ(seen->arguments.size(), 2);
  }
}

TEST(ProcessWatch, SeesAProgramComeBecomeAnotherLongAfterAndGo) {
  ProcessWatch watch;
  Time now;
  const auto comm_becomes = [&](pid_t pid, std::string_view comm, const std::set<pid_t>& of_interest) {
    return eventually([&] {
      now += 200ms;
      watch.refresh(of_interest, now);
      return (watch.all().contains(pid) ? watch.all().at(pid).comm : "gone") == comm;
    });
  };
  watch.refresh({}, now);
  Process launcher("read -r line; exec sleep 100");
  ASSERT_TRUE(comm_becomes(launcher.pid(), "sh", {}));
  for (int tick = 0; tick < 50; ++tick) ASSERT_TRUE(comm_becomes(launcher.pid(), "sh", {}));
  launcher.type("\n");
  ASSERT_TRUE(comm_becomes(launcher.pid(), "sleep", {}));
  launcher.signal(SIGKILL);
  EXPECT_TRUE(comm_becomes(launcher.pid(), "gone", {launcher.pid()}));
}

}  // namespace
}  // namespace stickmap::test
