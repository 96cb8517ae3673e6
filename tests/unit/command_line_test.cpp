// The commands that need no device, run as a user would.
#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "config/json.h"
#include "support/folders.h"
#include "support/process.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
 protected:
  Result run(const std::string& command) const {
    return shell(
        fmt::format("cd {0}; export XDG_CONFIG_HOME='{0}/José y Zoë' STICKMAP_SOCKET={0}/none "
                    "STICKMAP_CONFIG_DIR={0}/etc STICKMAP_STATE_DIR={0}/var; {1}",
                    scratch.folder.string(), command));
  }

  void expect(const std::string& command, int status, const std::string& says) const {
    const Result result = run(command);
    EXPECT_EQ(result.status, status) << command << "\n" << result.output;
    EXPECT_THAT(result.output, HasSubstr(says)) << command;
  }

  Scratch scratch;
  Path recording = scratch.write("r.evemu", Rehearsal().at(12, push(180, 0.5)).at(20.5, push(0, 0)).text());
};

TEST_F(CommandLine, EveryHelpHasAnExample) {
  const std::string help = run("stickmap --help").output;
  int commands = 0;
  for (const std::string_view line : split(std::string_view(help).substr(help.find("Commands:")), '\n')) {
    if (!line.starts_with("  ") || line.starts_with("   ")) continue;
    expect(fmt::format("stickmap {} --help", words(line).front()), 0, "Example: ");
    ++commands;
  }
  EXPECT_EQ(commands, 21);
  expect("stickmapd --help", 0, "Example: ");
}

TEST_F(CommandLine, WrongUsageIs2AndFailureIs1AndBothSayWhatNext) {
  expect("stickmap", 2, "Commands:");
  expect("stickmap stauts", 2, "did you mean \"status\"?");
  expect("stickmap use", 2, "stickmap use --help");
  expect("stickmap run shmup", 2, "needs a command");
  expect("stickmap rumble --for 500", 2, "write \"500ms\"");
  expect("stickmapd --nonsense", 2, "--help");
  expect("stickmap status", 1, "sudo systemctl start stickmap");
  expect("stickmap swap 1", 2, "two players");
  expect("stickmap doctor", 1, "not running");
  expect("stickmap check shmpu", 1, "did you mean \"shmup\"?");
  expect("stickmap check ./", 1, "Is a directory");
  expect("stickmap check /dev/zero", 1, "limit of 256 KiB");
  expect("stickmap import /dev/zero", 1, "limit of 4 MiB");
  expect("stickmap replay shmup /dev/zero", 1, "too long");
  expect("stickmap schema >/dev/full", 1, "cannot write");
}

TEST_F(CommandLine, RunStopsAtAProblemInATerminalAndStartsTheGameUnderALauncher) {
  scratch.write("broken.toml", "south = \"zz\"");
  for (const auto& [profile, problem] : {std::pair{"shmup", "not running"}, {"./broken.toml", "\"zz\""}}) {
    const std::string command = fmt::format("stickmap run {} -- sh -c 'touch started; exit 7'", profile);
    expect("script -qec \"" + command + "\" /dev/null </dev/null", 1, problem);
    EXPECT_FALSE(is_present(scratch.folder / "started"));
    expect(command, 7, problem);
    EXPECT_TRUE(std::filesystem::remove(scratch.folder / "started"));
  }
}

TEST_F(CommandLine, RunStartsWhateverEnvWould) {
  scratch.write("a=b/script", "echo $LEVEL $1");
  expect("chmod +x a=b/script; stickmap run shmup -- LEVEL=hard ./a=b/script --help", 0, "hard --help\n");
  expect("stickmap run shmup -- ./r.evemu", 126, "Permission denied");
  expect("stickmap run shmup -- no-such-game", 127, "no-such-game");
}

// The sanitizers reserve terabytes of address space.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(CommandLine, RefusesWhatIsPastALimitWithinACapOnMemoryAndTime) {
  const auto capped = [&](const std::string& input, const std::string& command, const char* limit) {
    expect(fmt::format("ulimit -v 150000 -t 2; {} >in; stickmap {} ./in", input, command), 1, limit);
  };
  capped("yes '# comment' | head -c 9000000", "check", "256 KiB");
  capped("seq 15000 | sed 's/.*/[layer.l&]/'", "check", "limit of 64");
  capped("(printf 'south.macro = ['; yes '\"a\",' | head -50000; echo ])", "check", "limit of 1024");
  capped("seq 9000 | sed 's/.*/[player.&]/'", "check", "1 to 16");
  capped("yes '<a>' | head -c 5000000", "import", "4 MiB");
}
#endif

TEST_F(CommandLine, CheckReportsEveryFile) {
  scratch.write("bad.toml", "south = \"zz\"\n");
  expect("stickmap check bad.toml shmup", 1, "shmup: ok; emits keys; unbound controls are ignored");
  const Json report = Json::parse(run("stickmap check --json bad.toml").output);
  EXPECT_EQ(report[0]["errors"][0]["line"], 1);
  EXPECT_EQ(report[0]["errors"][0]["column"], 9);
}

TEST_F(CommandLine, ReplayPrintsJsonOrATimeline) {
  EXPECT_EQ(run("stickmap replay shmup r.evemu --json").output,
            R"({"ms":12.0,"player":1,"device":"keyboard","code":"KEY_LEFT","value":1}
{"ms":20.5,"player":1,"device":"keyboard","code":"KEY_LEFT","value":0}
)");
  EXPECT_EQ(run("stickmap replay shmup - <r.evemu").output,
            "      12.0 ms  keyboard  press KEY_LEFT\n      20.5 ms  keyboard  release KEY_LEFT\n");
  expect("stickmap replay shmup --set left_stick.deadzone=0.6 r.evemu", 0, "sends nothing");
  expect("stickmap replay shmup r.evemu --set left_stick.deadzon=0.6", 1, "did you mean \"deadzone\"?");
  expect("stickmap replay two-players r.evemu r.evemu --json", 0, R"("player":2,"device":"keyboard","code":"KEY_A")");
}

TEST_F(CommandLine, NewCopiesIntoTheUsersFolderWhichComesFirst) {
  expect("stickmap new shmup --from dpad", 0, "José y Zoë/stickmap/profiles/shmup.toml");
  expect("stickmap check SHMUP", 0, "Xbox 360");
  expect("stickmap new shmup --from racing", 1, "--force");
  expect("stickmap profiles", 0, "replaced by the one above");
  expect("stickmap new 'jeu à deux' --from two-players && stickmap check 'jeu à deux'", 0, ": ok");
  expect("stickmap new ../evil --from shmup", 2, "cannot name a profile");
}

TEST_F(CommandLine, PlotIsWellFormedWhateverTheNames) {
  scratch.write("<a&b>.toml",
                "left_stick = \"arrows\"\nright_stick = \"mouse\"\nmotor.\"</text><script>\".from = \"south\"");
  expect("stickmap plot './<a&b>.toml' r.evemu -o p.svg", 0, "");
  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_file((scratch.folder / "p.svg").c_str()));
  EXPECT_EQ(svg.select_nodes("//g").size(), 4);
  EXPECT_EQ(svg.select_nodes("//path[@class='diagonal']").size(), 4);
  EXPECT_EQ(svg.select_nodes("//path[@class='trace']").size(), 1);
  EXPECT_TRUE(svg.select_nodes("//script").empty());
  expect("stickmap plot shmup -o p.svg", 1, "--force");
}

TEST_F(CommandLine, ImportKeepsTomlAndLossesApart) {
  scratch.write("old.lyt", "Joystick 1 {\nButton 1: key 52\nButton 2: layout other\n}\n");
  expect("stickmap import old.lyt 2>lost >new.toml && stickmap check new.toml && cat lost", 0,
         "lost: joystick 1, button 2");
  expect("stickmap import old.lyt -o new.toml", 1, "--force");
}

TEST_F(CommandLine, CompletesCommandsOptionsAndProfileNames) {
  const auto completions = [&](const char* typed) {
    return run(fmt::format(
                   R"(bash -c '. {}/daemon/cli/completions/stickmap.bash; COMP_WORDS=({}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _stickmap; echo ${{COMPREPLY[*]}}')",
                   source_folder().string(), typed))
        .output;
  };
  EXPECT_EQ(completions("stickmap ru"), "run rumble\n");
  EXPECT_EQ(completions("stickmap use tw"), "twin-stick two-players\n");
  EXPECT_EQ(completions("stickmap use --pl"), "--player\n");
}

}  // namespace
}  // namespace stickmap::test
