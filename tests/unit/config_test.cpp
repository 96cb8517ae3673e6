#include <fmt/core.h>
#include <gmock/gmock.h>

#include "config/calibration_file.h"
#include "config/describe.h"
#include "config/profile_file.h"
#include "config/service_config.h"
#include "profile/needs.h"

namespace stickmap::test {
namespace {

using testing::HasSubstr;

std::string error_of(auto parse, std::string_view text) {
  try {
    parse(text, "p.toml");
    return "no error";
  } catch (const ConfigError& error) {
    return error.what();
  }
}

std::string profile_error(std::string_view text) {
  return error_of([](auto toml, auto name) { return parse_profile(toml, name); }, text);
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += fmt::format(fmt::runtime(text), i);
  return result;
}

TEST(ProfileErrors, ShowFileLineColumnExcerptAndHint) {
  EXPECT_EQ(profile_error("[left_stick]\nto = \"arrows\"\n\nsouth = \"z\"\n"),
            "p.toml:4:1: error: \"south\" is not a setting of left_stick\n"
            "    4 | south = \"z\"\n"
            "      | ^^^^^\n"
            "  hint: lines below [left_stick] belong to it; move this one above that header");
}

TEST(ProfileErrors, AllComeInOneRun) {
  const std::string report =
      profile_error("south = z\nest = \"x\"\nwest = “c”\nnorth = \"spcae\"\n[player.2]\nsouth = \"nope\"\n");
  for (const char* place : {"p.toml:1:9:", "p.toml:2:1:", "p.toml:3:8:", "p.toml:4:9:", "p.toml:6:9:"})
    EXPECT_THAT(report, HasSubstr(place));
}

TEST(ProfileErrors, NameTheCauseOfNearMisses) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[left_stick]\nto = \"arrows\"\ndeadzone = 0,3", "write: deadzone = 0.3"},
      {"left_stick = { to = \"arrows\", deadzone = \"0,3\" }", "decimal point"},
      {"south = “z”", "write: south = \"z\""},
      {"south\u00a0= \"z\"", "non-breaking"},
      {"south = { hold = \"z\", hold_time = 200 }", "missing its unit; write \"200ms\""},
      {"south = { hold = \"z\", hold_time = \"2deg\" }", "no unit of time"},
      {"south = { macro = [\"a\", 30] }", "write \"30ms\""},
      {"south = { turn = 180 }", "write \"180deg\""},
      {"south = { turn = \"90deg\", toggle = true }", "nothing to latch"},
      {"[layer.a]\nfull_turn = \"9px\"", "belongs at the top"},
      {"right_stick = { to = \"mouse.flick\", directions = 4 }", "flick_snap"},
      {"right_stick = { to = \"mouse\", speed = [\"9px/s\"] }", "one value, or a list of two"},
      {"gyro = { to = \"mouse\", sensitivity = 2 }", "write \"2px/deg\", or \"2x\""},
      {"gyro = { to = \"mouse\", fast_at = \"9deg/s\" }", "need each other"},
      {"gyro = { to = \"mouse\", while = \"south\", unless = \"south\" }", "would never act"},
      {"motor.m.from = \"tilt\"", "write \"tilt.x\""},
      {"tilt.x = \"a\"", "from = \"tilt.x\""},
      {"left_stick = \"mouse.area\"", "only a touchpad"},
      {"touchpad = { to = \"mouse\", speed = \"9px/s\" }", "tune it with swipe"},
      {"touchpad = { to = \"arrows\", glide = \"1s\" }", "goes by the finger's place"},
      {"touchpda = \"mouse\"", "did you mean \"touchpad\"?"},
      {"keyboard = \"french\"", "no keyboard layout \"french\""},
      {"keyboard = \"fr\"\nsouth.text = \"ñ\"", "\"fr\" cannot type \"ñ\""},
      {"south.text = \"é\"", "keyboard = \"fr\""},
      {"south.text = \"" + std::string(1001, 'a') + "\"", "limit of 1000 characters"},
      {"left_stick.menu = [\"1\"]", "a list of 2 to 16 actions"},
      {"dpad.menu = [\"1\", \"2\"]", "menu"},
      {"south = { to = \"z\", rapid = 0.2 }", "trigger"},
      {"match = [{ args = \"*keen*\" }]", "names no program"},
      {"south = \"z\"\nsouth = \"x\"", "twice"},
      {"a = \"z\"", "write \"south\""},
      {"south = \"pad.b\"", "write \"pad.east\""},
      {"south = \"spcae\"", "did you mean \"space\"?"},
      {"left_stick = \"arows\"", "did you mean \"arrows\"?"},
      {"left_stick = { to = \"wasd\", deadzon = 0.2 }", "did you mean \"deadzone\"?"},
      {"left_stick = { to = \"wasd\", deadzone = 25 }", "write \"25%\""},
      {"left_stick = \"arrows\"\nleft_stick.deadzone = 0.3", "write: left_stick = { to = \"arrows\", deadzone = 0.3 }"},
      {"south+east = \"z\"", "write: \"south+east\" = \"z\""},
      {"south = z", "write: south = \"z\""},
      {"south = 1", "in quotes"},
      {"south: \"z\"", "write: south = \"z\""},
      {"[south]\nto = \"z\"\ntoggle = True", "write: toggle = true"},
      {"[layer.précis]", "write: [layer.\"précis\"]"},
      {"south = \"z\"\nSouth = \"x\"", "set twice"},
      {"\"south+east\" = \"z\"\n\"east+south\" = \"x\"", "named twice"},
      {"south = \"z\"\nsouth = \"x\"", "set twice"},
      {"throttle = \"w\"", "[motor.NAME]"},
      {"south = \"arrows\"", "target for left_stick"},
      {"south = \"sysrq\"", "cannot be sent"},
      {"south = \"ctrl+alt+delete\"", "never sent"},
      {"match = [\"C:\\\\Games\\\\doom.exe\"]", "without its folder"},
      {"[player.17]", "1 to 16"},
      {"[player.2]\nunbound = \"pass\"", "belongs at the top"},
      {"motor.m.from = {}", "an axis, a button or a table"},
      {"south = { hold = \"e\" }\n[layer.a]\nsouth.turbo = \"9Hz\"", "nothing to repeat"},
      {"[layer.a]\nsouth = \"z\"\n[layer.b]\nsouth.turbo = \"9Hz\"", "nothing outside a layer"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(profile_error(text), HasSubstr(cause)) << text;
}

TEST(ProfileErrors, ContradictionsHaveALineAndAHint) {
  for (const char* text :
       {R"(south = { to = "a", macro = ["b"] })", R"(south = { to = "a", cycle = ["b"] })",
        R"(south = { to = "a", tap = "b" })", R"(south = { hold = "a", turbo = "9Hz" })",
        R"(south = { macro = ["a"], toggle = true })", R"(south = { to = "a", full_pull = "b" })",
        R"(south = { to = "a", hold_time = "1s" })", R"(south = { layer = "nowhere" })",
        R"(left_stick = { to = "mouse", deadzone = 0.6, outer = 0.5 })",
        R"(left_stick = { to = "wasd", directions = 4, diagonal_width = "30deg" })",
        R"(left_stick = { to = "wasd", up = "i" })", R"(left_stick = { to = "wasd", assist = "snap" })",
        R"(motor.m = { to = "a" })", R"(motor.m = { from = "throttle", to = ["a", "b"], range = "unsigned" })",
        "right_stick.deadzone = 0.1\nsouth = \"z\""})
    EXPECT_THAT(profile_error(text), testing::AllOf(testing::StartsWith("p.toml:1:"), HasSubstr("hint: "))) << text;
}

TEST(ProfileErrors, HostileTomlIsRefused) {
  using namespace std::string_literals;
  for (const std::string& text :
       {"[=]"s, "[.a]"s, "[[[a]]]"s, "a=[}"s, "a=[1,}"s, "a = 1\rb = 2"s,
        "\xff\xfe"
        "a\0=\0"s,
        "# caf\xe9"s, "\u3000\u2028 = 1"s, "a" + repeated(".a", 40'000) + " = 1",
        "[a" + repeated(".\"=\"", 40'000) + "]", "a = " + repeated("[", 5000),
        "a = " + repeated("[\n{{ a.a.a.a.a.a.a.a = ", 5000), "left_stick = { to = \"mouse\", deadzone = nan }"s,
        "left_stick = { to = \"mouse\", curve = inf }"s, "description = \"\\u0000\""s,
        "left_stick = { to = \"mouse\", snapback = 1 }"s, "left_stick = { to = \"mouse\", deadzone = true }"s})
    EXPECT_THAT(profile_error(text), HasSubstr(": error: ")) << text.substr(0, 40);
}

TEST(ProfileErrors, NameEachLimit) {
  EXPECT_THAT(profile_error(std::string(256 * 1024 + 1, '#')), HasSubstr("256 KiB"));
  EXPECT_EQ(profile_error(std::string(std::size_t{256} * 1024, '#')), "no error");
  EXPECT_THAT(profile_error(repeated("[layer.l{}]\n", 65)), HasSubstr("limit of 64"));
  EXPECT_EQ(profile_error(repeated("[layer.l{}]\n", 64)), "no error");
  EXPECT_THAT(profile_error("south.macro = [" + repeated("\"a\",", 1025) + "]"), HasSubstr("limit of 1024"));
  EXPECT_EQ(profile_error("south.macro = [" + repeated("\"a\",", 1024) + "]"), "no error");
  EXPECT_THAT(profile_error(repeated("motor.m{}.from = \"south\"\n", 33)), HasSubstr("limit of 32"));
  EXPECT_THAT(profile_error(repeated("bad{} = 1\n", 5000)), HasSubstr("stopped after 100 errors"));
}

TEST(ProfileErrors, KeepControlCharactersOffTheTerminal) {
  const std::string report = profile_error("\"\\u001b[2J\\u009b\" = \"z\"\nsouth = \"\\u001b]0;x\\n\" # \u202e");
  for (const char* control : {"\033", "\xc2\x9b", "\u202e"}) EXPECT_THAT(report, testing::Not(HasSubstr(control)));
}

TEST(Profiles, ReadTheSameHoweverTheyAreSavedOrTyped) {
  const Profile clean = parse_profile(
      "left_stick = { to = \"arrows\", deadzone = 0.3 }\n\"south+east\" = { hold = \"ctrl+s\", hold_time = \"250ms\" "
      "}\n",
      "p");
  for (const char* text : {"\xef\xbb\xbf"
                           "left_stick = { to = \"arrows\", deadzone = \"30%\" }\r\n\"east+south\" = { hold = "
                           "\"s+ctrl\", hold_time = \"0.25 s\" }\r\n",
                           "  \"South + East \"\t= { HOLD = \" Ctrl + KEY_S\", Hold_Time = \"250 MS\" }\n[LEFT_STICK]  "
                           "\nTo = \"Arrows \"\nDeadzone = \"0.3\""})
    EXPECT_TRUE(parse_profile(text, "p") == clean) << text;
}

TEST(Profiles, PassUnboundControlsOnlyWhereThereIsAPad) {
  const auto passes = [](const char* text) { return needs_of(parse_profile(text, "p")).passes_unbound; };
  for (const char* text : {"", "south = \"pad.east\"", "virtual_pad = \"joystick\"\nsouth = \"z\"",
                           "south = \"z\"\nunbound = \"pass\"", "left_stick.deadzone = 0.1"})
    EXPECT_TRUE(passes(text)) << text;
  for (const char* text : {"south = \"z\"", "gyro = \"mouse\"", "south = \"pad.east\"\nunbound = \"ignore\""})
    EXPECT_FALSE(passes(text)) << text;
  EXPECT_FALSE(needs_of(parse_profile("south = \"z\"", "p")).pad);
}

TEST(Profiles, GetAndSetUseThePathsOfTheFile) {
  const Profile profile = parse_profile(
      "Right_Stick = \"mouse.ring\"\n[layer.slow]\nright_stick.slack = \"2deg\"", "p",
      {{"right_stick.radius", "[0.2, 0.4]"}, {"south", "1"}, {"North + Select", "f5"}, {"shake.level", "low"}});
  EXPECT_EQ(setting_at(profile, "right_stick.turn_rate"), "720deg/s");
  EXPECT_EQ(to_text(setting_at(profile, "layer.slow.right_stick.radius")), "[0.2,0.4]");
  EXPECT_EQ(setting_at(profile, "south.to"), "1");
  EXPECT_EQ(setting_at(profile, "select+north.to"), "f5");
  EXPECT_EQ(setting_at(profile, "shake.level"), "low");
  EXPECT_THROW(setting_at(profile, "right_stick.radious"), Failure);
  EXPECT_THROW(parse_profile("left_stick = \"arrows\"", "p", {{"left_stick.deadzone", "2"}}), ConfigError);
}

TEST(Profiles, SetKnowsKeysFromNumbersAndRefusesAnUnknownLayer) {
  EXPECT_EQ(setting_at(parse_profile("", "p", {{"south.tap", "1"}}), "south.tap"), "1");
  EXPECT_THROW(parse_profile("south = \"z\"\n[layer.slow]", "p", {{"layer.solw.south", "x"}}), ConfigError);
}

TEST(Profiles, APlayerIsNotBlamedForWhatTheyInherit) {
  EXPECT_EQ(profile_error("south = { to = \"z\", toggle = true }\n[player.2]\nsouth.macro = [\"a\"]"), "no error");
  EXPECT_EQ(profile_error("south.hold = \"e\"\n[layer.a]\nsouth.hold.turbo = \"9Hz\"\n[player.2]\nsouth = \"x\""),
            "no error");
}

TEST(Profiles, WrittenTextStaysText) {
  const Profile profile{.description = "a \"quoted\" \\ name\n[layer.x] \x7f"};
  EXPECT_EQ(parse_profile(write_profile(profile), "p").description, "a \"quoted\" \\ name?[layer.x] ?");
}

TEST(ServiceConfig, PicksPadsByPortSerialOrId) {
  const ServiceConfig config = parse_service_config(
      "default_profile = \"shmup\"\npause_chord = \"none\"\nreserve_pads = 2\n[[pad]]\nport = \"usb-2\"\nplayer = "
      "2\n[[pad]]\nid = \"045E:028e\"\nignore = true",
      "c");
  EXPECT_EQ(config.default_profile, "shmup");
  EXPECT_TRUE(config.pause_chord.none());
  EXPECT_EQ(config.reserve_pads, 2);
  EXPECT_EQ(config.rule_for({"045e:028e", "", "usb-2/input0"})->player, 2);
  EXPECT_TRUE(config.rule_for({"045e:028e", "", "usb-21/input0"})->ignore);
  EXPECT_EQ(config.rule_for({"054c:0ce6", "", "usb-3/input0"}), nullptr);
  for (const char* text : {"reserve_pad = 1", "reserve_pads = 17", "[pad]\nplayer = 1", "[[pad]]\nplayer = 1",
                           "[[pad]]\nid = \"xbox\"\nplayer = 1", "pause_chord = \"a+b\""})
    EXPECT_THAT(error_of(parse_service_config, text), HasSubstr("hint: ")) << text;
}

TEST(ServiceConfig, ABadLineCostsOnlyItself) {
  const std::string pin = "[[pad]]\nport = \"usb-2\"\nplayer = 2\n";
  for (const char* bad : {"reserve_pads = 17", "reserve_pad = 1", "pause_chord = guide", "hello", "= 1", "x = \"open",
                          "x = [1,", "x = \"\"\"long", "default_profile = \"again\""}) {
    const SalvagedConfig read =
        salvage_service_config(fmt::format("default_profile = \"shmup\"\n{}\n{}", bad, pin), "c");
    EXPECT_THAT(read.problems, HasSubstr("c:")) << bad;
    EXPECT_EQ(read.config.default_profile, "shmup") << bad;
    EXPECT_EQ(read.config.pads.size(), 1) << bad;
  }
  EXPECT_EQ(salvage_service_config(pin, "c").problems, "");
}

TEST(ServiceConfig, ABlockThatCannotPickItsPadIsSkippedWhole) {
  const std::string pin = "[[pad]]\nport = \"usb-2\"\nplayer = 2\n";
  for (const char* bad :
       {"[[pad]]\nid = \"045e:028e\"\nserial = aa\nignore = true\n",
        "[[pad]]\nid = \"045e:028e\"\nprot = \"a\"\nignore = true\n", "[[pad]\nid = \"045e:028e\"\nignore = true\n"}) {
    const SalvagedConfig read = salvage_service_config(pin + bad, "c");
    ASSERT_EQ(read.config.pads.size(), 1) << bad;
    EXPECT_FALSE(read.config.pads[0].ignore) << bad;
    EXPECT_EQ(read.config.pads[0].picks.id, "") << bad;
  }
}

// This text must load in every later version.
TEST(CalibrationFile, Format1ReadsAndWritesWhole) {
  const char* text =
      "format = 1\nlayout = \"a:b1,leftx:a0\"\n\n[axes]\nABS_X = { min = -30000, rest = 700, max = 31000, noise = 90 "
      "}\n0x29 = { min = 0, rest = 0, max = 255, noise = 0 }\n";
  const Calibration calibration = parse_calibration(text, "c");
  EXPECT_TRUE(calibration ==
              (Calibration{{{ABS_X, {-30000, 700, 31000, 90}}, {0x29, {0, 0, 255, 0}}}, "a:b1,leftx:a0"}));
  EXPECT_EQ(write_calibration(calibration), text);
  EXPECT_THAT(error_of(parse_calibration, "format = 2"), HasSubstr("newer stickmap"));
  EXPECT_EQ(calibration_file_name({3, 0x54c, 0xce6, 0x8111}, "../A0:5b"), "0003-054c-0ce6-8111-a05b.toml");
}

}  // namespace
}  // namespace stickmap::test
