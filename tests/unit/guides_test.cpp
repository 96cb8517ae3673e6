// The parts of `new`, `set --file`, `edit` and the editor that need no pad and no display.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/terminal_keys.h"
#include "client/presses.h"
#include "client/running_programs.h"
#include "core/failure.h"
#include "core/text.h"
#include "protocol/replies.h"
#include "support/folders.h"
#include "support/process.h"

namespace stickmap::test {
namespace {

TEST(TerminalKeys, NameWhatWasPressed) {
  const std::vector<std::pair<std::string, std::string>> cases{{" ", "space"},
                                                               {"\r", "enter"},
                                                               {"\033", "esc"},
                                                               {"\033[A", "up"},
                                                               {"\033OA", "up"},
                                                               {"\033OP", "f1"},
                                                               {"\033[24~", "f12"},
                                                               {"\033[1;6D", "ctrl+shift+left"},
                                                               {"\033[3;3~", "alt+delete"},
                                                               {"\x13", "ctrl+s"},
                                                               {"\033x", "alt+x"},
                                                               {"Z", "shift+z"},
                                                               {"é", "é"},
                                                               {"\033[99~", ""},
                                                               {"pasted", ""},
                                                               {"", ""}};
  for (const auto& [sent, target] : cases) EXPECT_EQ(cli::target_of_key(sent), target) << printable(sent);
}

TEST(Presses, EachControlIsToldOnceAndByItsName) {
  PressReader reader;
  PadState pad;
  const auto told = [&] {
    const auto press = reader.take(pad, {"button9"});
    return press ? press->control + " " + name_of(press->chord) : "";
  };
  pad.buttons = {Button::guide};
  pad[Axis::throttle] = -1;
  EXPECT_EQ(told(), "");
  pad.buttons |= {Button::south, Button::first_numbered};
  EXPECT_EQ(told(), "south ");
  EXPECT_EQ(told(), "");
  pad.buttons.set(after(Button::first_numbered, 8));
  EXPECT_EQ(told(), "button9 south+button9");
  pad.set_stick(Stick::right, {0.5, 0.5});
  EXPECT_EQ(told(), "right_stick ");
  pad.set_stick(Stick::right, {0, 1});
  EXPECT_EQ(told(), "");
  pad[Axis::throttle] = 0;
  EXPECT_EQ(told(), "throttle ");
}

TEST(RunningPrograms, AreNamedAsMatchWouldAndEmulatorsByTheirGame) {
  const auto rule_for = [](const std::string& comm, std::string_view exe, std::string command) {
    stickmap::Process process{.comm = comm};
    std::ranges::replace(command, '|', '\0');
    name_process(process, exe, command, "");
    const std::optional<RunningProgram> program = as_running_program(process);
    return program ? program->likeliest_rule() : MatchRule{};
  };
  EXPECT_EQ(rule_for("th06.exe", "/usr/bin/wine-preloader", R"(C:\Games\TH06.exe|-w)"), (MatchRule{"th06.exe"}));
  EXPECT_EQ(rule_for("dosbox", "/usr/bin/dosbox", "dosbox|/dos/KEEN4/|-exit"), (MatchRule{"dosbox", "*keen4*"}));
  EXPECT_EQ(rule_for("game.py", "/usr/bin/python3", "python3|./game.py"), (MatchRule{"game.py"}));
  EXPECT_EQ(rule_for("bash", "/usr/bin/bash", "-bash"), MatchRule{});
}

TEST(Replies, SurviveTheSocketAndOtherVersionsOfTheSameProtocol) {
  const Status status{.holders = {{.name = "a", .player = 2, .active = true}},
                      .pads = {{.battery = BatteryStatus{40}}},
                      .outputs = {{"keyboard"}}};
  Json json = as_json(status);
  EXPECT_EQ(as_json(parse_status(json)), json);
  EXPECT_TRUE(json["pads"][0].at("serial").is_null());
  EXPECT_FALSE(json["outputs"][0].contains("player"));
  json["newer"] = 1;
  json["pads"][0].erase("kind");
  EXPECT_EQ(parse_status(json).pads.at(0).battery.value().percent, 40);
  json["pads"] = 3;
  EXPECT_THROW(parse_status(json), Failure);
  EXPECT_THAT(
      [] {
        parse_status({{"protocol", 2}});
      },
      testing::ThrowsMessage<Failure>(testing::HasSubstr("protocol 2")));
}

class FileCommands : public testing::Test {
 protected:
  Result run(const std::string& command) const {
    return shell(
        fmt::format("cd {0}; unset DISPLAY WAYLAND_DISPLAY VISUAL; export XDG_CONFIG_HOME={0} "
                    "STICKMAP_SOCKET={0}/none STICKMAP_CONFIG_DIR={0}/etc; {1}",
                    scratch.folder.string(), command));
  }

  Scratch scratch;
};

TEST_F(FileCommands, SetFileChangesOneLineAndRefusesWhatWouldBreakTheProfile) {
  const Path file = scratch.write("p.toml", "# Mine\r\nleft_stick = 'arrows'  # move\r\nsouth = 'z'\r\n");
  const std::string changed = "# Mine\r\nleft_stick = { to = 'arrows', deadzone = 0.3 }  # move\r\nsouth = \"1\"\r\n";
  EXPECT_EQ(run("stickmap set --file p.toml left_stick.deadzone 0.3 && stickmap set --file p.toml south 1").status, 0);
  EXPECT_EQ(text_of(file), changed);
  const Result refused = run("stickmap set --file p.toml south spcae");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.output, testing::HasSubstr("did you mean \"space\"?"));
  EXPECT_EQ(text_of(file), changed);
  EXPECT_EQ(run("stickmap set --file none.toml south z").status, 1);
  EXPECT_EQ(run("stickmap set --save --file p.toml south z").status, 2);
}

TEST_F(FileCommands, EditExtendsAShippedProfileAndChecksWhatTheTextEditorLeft) {
  const Result edited = run("EDITOR=\"sed -i \\$aeast='q'\" stickmap edit doom");
  EXPECT_EQ(edited.status, 0) << edited.output;
  EXPECT_THAT(text_of(scratch.folder / "stickmap/profiles/doom.toml"),
              testing::ContainsRegex("extends = \"doom\"\nmatch = .*chocolate-doom.*\neast='q'\n$"));
  EXPECT_THAT(run("EDITOR='sed -i s/q/qq/' stickmap edit doom").output, testing::HasSubstr("is not a key"));
  EXPECT_THAT(run("EDITOR=false stickmap edit doom").output, testing::HasSubstr("set EDITOR"));
  EXPECT_EQ(run("stickmap edit").status, 2);
}

}  // namespace
}  // namespace stickmap::test
