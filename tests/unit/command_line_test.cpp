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
                    "DISPLAY= XKB_DEFAULT_LAYOUT=us STICKMAP_CONFIG_DIR={0}/etc STICKMAP_STATE_DIR={0}/var; {1}",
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
  EXPECT_EQ(commands, 24);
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

TEST_F(CommandLine, HelpWorksAndWhatPeopleTryFirstGetsASuggestion) {
  expect("stickmap help", 0, "Commands:");
  expect("stickmap help run", 0, "Usage: stickmap run");
  expect("stickmap help rnu", 2, "did you mean \"run\"?");
  expect("stickmap list", 2, "did you mean \"profiles\"?");
}

TEST_F(CommandLine, CheckWarnsOfWhatIsSurelyAMistakeAndStillPasses) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"[layer.lost]\nsouth = 'z'", "p.toml:1:8: warning: nothing activates the layer \"lost\""},
      {"south.switch_layer = 'trap'\n[layer.trap]\nsouth = 'z'", "the layer \"trap\" has no way back"},
      {"match = ['dosbox keen.conf']", R"({ program = "dosbox", args = "*keen.conf*" })"},
      {"match = ['doom?.exe']", "the only wildcard is *"},
      {"south = 'a'\neast = 'b'\n'select+south' = 'c'\n'select+east' = 'd'", "a layer waits for nothing"}};
  for (const auto& [profile, warning] : cases) {
    scratch.write("p.toml", profile);
    expect("stickmap check p.toml", 0, warning);
    EXPECT_EQ(Json::parse(run("stickmap check --json p.toml").output)[0]["warnings"].size(), 1) << profile;
  }
}

TEST_F(CommandLine, CheckAndDoctorReportTwoProfilesThatTie) {
  expect("stickmap new one --from doom && stickmap check one doom 2>&1 | grep -c warning", 1, "0\n");
  expect("stickmap new two --from doom", 0, "Wrote");
  const char* tie = R"("one" and "two" both match "chocolate-doom", and "one" wins)";
  expect("stickmap check two", 0, tie);
  expect("stickmap doctor", 1, tie);
}

TEST_F(CommandLine, ShowListsEachControlByLayerWithItsLabel) {
  scratch.write("p.toml",
                "keyboard = 'fr'\nleft_stick = 'arrows'\nsouth = { to = 'a', label = \"Épée\\u001b\" }\n"
                "west = { tap = 'r', hold = { layer = 'slow' } }\n[layer.slow]\nleft_stick.deadzone = 0.5\n"
                "[player.2]\nsouth = { text = 'Hi', turbo = '2Hz' }");
  EXPECT_EQ(run("stickmap show p.toml").output,
            "p\n"
            "It emits keys; unbound controls are ignored.\n"
            "\n"
            "  left_stick         arrows\n"
            "  dpad               arrows\n"
            "  south       Épée?  a\n"
            "  west               tap: r; hold: layer slow while held\n"
            "\n"
            "Layer slow\n"
            "  left_stick         arrows, deadzone 0.5\n"
            "\n"
            "Player 2\n"
            "  south              type \"Hi\", turbo 2Hz\n");
  EXPECT_EQ(Json::parse(run("stickmap show --json p.toml").output)[1]["layer"], "slow");
}

TEST_F(CommandLine, NewWritesTheUsersKeyboardUnlessItIsUs) {
  const auto first_line = [&](const char* layout) {
    return run(fmt::format("{} stickmap new p --from shmup --force >/dev/null; head -1 J*/stickmap/profiles/p.toml",
                           layout))
        .output;
  };
  EXPECT_EQ(first_line("XKB_DEFAULT_LAYOUT=de,us XKB_DEFAULT_VARIANT=nodeadkeys,"), "keyboard = \"de(nodeadkeys)\"\n");
  for (const char* layout : {"XKB_DEFAULT_LAYOUT=us", "XKB_DEFAULT_LAYOUT=homemade"})
    EXPECT_THAT(first_line(layout), testing::StartsWith("description")) << layout;
}

TEST_F(CommandLine, PlotWithoutARecordingIsASheetOfTheWholePad) {
  scratch.write("p.toml",
                "left_stick = { to = 'arrows', outer_ring = 'shift' }\nsouth = { to = 'z', label = '<b>&' }\n"
                "paddle1.layer = 'l'\n[layer.l]\nright_stick.menu = ['1', { to = '2', label = 'Two' }]");
  expect("stickmap plot p.toml -o p.svg", 0, "");
  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_file((scratch.folder / "p.svg").c_str()));
  for (const char* text : {"<b>&", "south: z", "paddle1", "Layer l", "outer ring: shift", "Two"})
    EXPECT_FALSE(svg.select_nodes(fmt::format("//text[.='{}']", text).c_str()).empty()) << text;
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
