#include <iostream>

#include "import/parts.h"
#include "import_player.h"
#include "support/folders.h"
#include "support/held_pad.h"
#include "support/process.h"

namespace stickmap::test {
namespace {

using testing::HasSubstr;

ReadInclude files_of(std::map<std::string, std::string> files) {
  return [files = std::move(files)](const Path& path) -> std::optional<std::string> {
    if (!files.contains(path.string())) return std::nullopt;
    return files.at(path.string());
  };
}

Imported from_config(std::string_view text, std::map<std::string, std::string> files = {}) {
  return import_file(text, "game.txt", files_of(std::move(files)));
}

TEST(JoyShockMapper, BecomesShortToml) {
  const Imported imported = from_config(R"(S = X
RESET_MAPPINGS
REAL_WORLD_CALIBRATION = 40 # counts
IN_GAME_SENS = 2
RIGHT_STICK_MODE = FLICK
GYRO_SENS = 2 1.5
GYRO_OFF = E
W = R E
N = Q
N = ^N5
+ = ESC
- = -
L+R = G
)");
  EXPECT_EQ(body_of(imported), R"(hold_time = "150ms"
full_turn = "7200px"
right_stick = { to = "mouse.flick", deadzone = 0.15 }
gyro = { to = "mouse", sensitivity = ["2x", "1.5x"], unless = "east" }
west = { tap = "r", hold = "e" }
north = { to = "kp5", toggle = true }
select = "minus"
start = "esc"
"left_bumper+right_bumper" = "g"
)");
  EXPECT_THAT(imported.losses, testing::IsEmpty());
}

TEST(JoyShockMapper, PlaysChordsDoublePressesDiagonalsAndMarks) {
  ImportPlayer player(
      from_config("L = Q\nW = R\nL,W = 3\nE = C'\nE,E = Z\nUP = 1\nRIGHT = 2\nUP*RIGHT = 9\n+ = LALT\\ !TAB\\\nS = "
                  "!A\\ !B/\nN = SPACE+"));
  EXPECT_EQ(player.hold("left_bumper").wait(500).tap("west").let_go("left_bumper").tap("west").take_presses(),
            "KEY_Q KEY_3 KEY_R");
  EXPECT_EQ(player.tap("east").wait(300).take_presses(), "KEY_C");
  EXPECT_EQ(player.tap("east").tap("east").wait(300).take_presses(), "KEY_Z");
  EXPECT_EQ(player.hold("east").wait(300).let_go("east").wait(300).take_presses(), "");
  EXPECT_EQ(player.hold("dpad_up").wait(300).hold("dpad_right").take_presses(), "KEY_1 KEY_9");
  player.hold("start").wait(300);
  EXPECT_EQ(player.sent.at("KEY_LEFTALT", 1e6), 1);
  EXPECT_EQ(player.sent.at("KEY_TAB", 1e6), 0);
  EXPECT_EQ(player.let_go("start").take_presses(), "KEY_LEFTALT KEY_TAB");
  EXPECT_EQ(player.hold("south").wait(300).take_presses(), "KEY_A");
  EXPECT_EQ(player.let_go("south").take_presses(), "KEY_B");
  EXPECT_EQ(player.hold("north").wait(150 + 2 * 80 + 20).take_presses(), "KEY_SPACE KEY_SPACE KEY_SPACE");
}

TEST(JoyShockMapper, AimsByItsCalibration) {
  // 30 counts for each degree of the game's camera.
  const std::string calibration = "REAL_WORLD_CALIBRATION = 60\nIN_GAME_SENS = 2\n";
  ImportPlayer flick(from_config(calibration + "RIGHT_STICK_MODE = FLICK"));
  EXPECT_NEAR(flick.tilt(Stick::right, {-1, 0}).wait(300).sent.sum("REL_X"), -90 * 30, 1);

  ImportPlayer aim(from_config(calibration + "LEFT_STICK_MODE = AIM\nSTICK_SENS = 100 50\nSTICK_AXIS_Y = INVERTED"));
  EXPECT_NEAR(aim.tilt(Stick::left, {0, 1}).wait(998).sent.sum("REL_Y"), 50 * 30, 5);

  ImportPlayer gyro(from_config(calibration + "GYRO_SENS = 2\nZL,GYRO_SENS = 1\nE = GYRO_OFF\nN = GYRO_INVERT"));
  const auto travel_with = [&](const char* button) {
    gyro.sent.clear();
    return gyro.hold(button).turn_right(10).let_go(button).sent.sum("REL_X");
  };
  EXPECT_NEAR(travel_with("south"), 600, 7);
  EXPECT_NEAR(travel_with("left_trigger"), 300, 7);
  EXPECT_NEAR(travel_with("north"), -600, 7);
  EXPECT_EQ(travel_with("east"), 0);
}

TEST(JoyShockMapper, HasTriggerStagesAndLeaning) {
  ImportPlayer player(from_config("ZL = A\nZLF = B\nZL_MODE = NO_SKIP\nZR = C\nZRF = D\nLEAN_RIGHT = E\nMUP = F"));
  EXPECT_EQ(player.set("left_trigger", 0.2).take_presses(), "KEY_A");
  EXPECT_EQ(player.hold("left_trigger").hold("right_trigger").take_presses(), "KEY_B KEY_C");
  EXPECT_EQ(player.turn_right(0, up_when_held(0, 10)).take_presses(), "");
  EXPECT_EQ(player.turn_right(0, up_when_held(0, 25)).take_presses(), "KEY_E");
  EXPECT_EQ(player.turn_right(0, up_when_held(-25)).take_presses(), "KEY_F");
}

TEST(JoyShockMapper, QuotedCommandsBecomeLayers) {
  const std::string on_foot = "RESET_MAPPINGS\nS = A\nE = B\nN = \"car.txt\"\nL = \"S = Z\"\\ \"S = A\"/";
  ImportPlayer player(
      from_config(on_foot, {{"game.txt", on_foot}, {"car.txt", "RESET_MAPPINGS\nS = C\nN = \"game.txt\""}}));
  EXPECT_EQ(player.tap("north").tap("south").tap("east").take_presses(), "KEY_C");
  EXPECT_EQ(player.layers(), std::set<std::string>{"car"});
  EXPECT_EQ(player.tap("north").hold("left_bumper").tap("south").let_go("left_bumper").tap("south").take_presses(),
            "KEY_Z KEY_A");
  EXPECT_THAT(player.layers(), testing::IsEmpty());
}

TEST(JoyShockMapper, FindsIncludesAsWrittenOnWindows) {
  const Scratch folder;
  std::filesystem::create_directories(folder.folder / "GyroConfigs");
  std::filesystem::create_directories(folder.folder / "AutoLoad");
  folder.write("GyroConfigs/Base.txt", "\xef\xbb\xbfS = A\r\nE = B\r\n");
  folder.write("secret.txt", "password = hunter2\n");
  const Imported imported =
      import_file("gyroconfigs\\base.txt # shared\r\nE = C\r\nsecret.txt\r\ngone.txt\r\n/dev/zero",
                  (folder.folder / "AutoLoad/game.txt").string());
  EXPECT_EQ(body_of(imported), "south = \"a\"\neast = \"c\"\n");
  EXPECT_THAT(imported.losses,
              testing::ElementsAre(HasSubstr("game.txt:3: \"secret.txt\" has no JoyShockMapper commands"),
                                   HasSubstr("no such file"), HasSubstr("no such file")));
}

TEST(JoyShockMapper, RefusesCirclesAndFloodsOfIncludes) {
  EXPECT_EQ(failure_of("S = A\nb.txt", "a.txt", files_of({{"a.txt", "b.txt"}, {"b.txt", "E = B\n./a.txt"}})),
            "b.txt:2: includes go in a circle: a.txt > b.txt > a.txt");
  std::map<std::string, std::string> chain;
  std::map<std::string, std::string> doubling;
  for (int i = 0; i < 20; ++i) {
    chain[fmt::format("{}.txt", i)] = fmt::format("{}.txt", i + 1);
    if (i < 14) doubling[fmt::format("{}.txt", i)] = fmt::format("{0}.txt\n{0}.txt\n#{1:2000}", i + 1, "");
  }
  EXPECT_THAT(failure_of("0.txt", "a.txt", files_of(chain)), HasSubstr("more than 16 deep"));
  EXPECT_THAT(failure_of("0.txt", "a.txt", files_of(doubling)), HasSubstr("limit of 4 MiB"));
  for (auto& [name, text] : doubling) text.erase(text.find('#'));
  doubling["14.txt"] = "S = A";
  EXPECT_THAT(failure_of("0.txt", "a.txt", files_of(doubling)), HasSubstr("more than 5000 times"));
}

TEST(JoyShockMapper, ListsEachLineThatItCannotCarry) {
  const Imported imported = from_config(
      "S = A\nS = WARP\nGYRO_SENS = 1,5\nFLY = ON\nMIC = M\nE = CALIBRATE\nN = \"QUIT\"\nW = \"cmd.exe /c calc\"\n"
      "FLICK_TIME_EXPONENT = 1\nRIGHT_STICK_MODE = AIM\nSTICK_ACCELERATION_RATE = 2");
  EXPECT_THAT(imported.toml, HasSubstr("south = \"a\""));
  EXPECT_THAT(body_of(imported), testing::Not(HasSubstr("calc")));
  for (int line = 2; line <= 8; ++line) EXPECT_THAT(imported.losses, has_line_with(fmt::format("game.txt:{}: ", line)));
  EXPECT_THAT(imported.feel, has_line_with("flick_time_exponent"));
  EXPECT_THAT(imported.feel, has_line_with("gather speed"));
  EXPECT_THAT(failure_of("Dear diary,\nnothing today.", "a.txt"), HasSubstr("is not a file of Steam"));
  EXPECT_THAT(failure_of("# nothing\n", "a.txt"), HasSubstr("is empty"));
}

// What follows plays real configs. Its tables are its own, so that a mistake in the importer's shows.
std::string event_named_by_jsm(const std::string& name) {
  constexpr std::string_view kEvents =
      " lmouse=BTN_LEFT rmouse=BTN_RIGHT mmouse=BTN_MIDDLE bmouse=BTN_SIDE fmouse=BTN_EXTRA scrollup=REL_WHEEL"
      " scrolldown=-REL_WHEEL lcontrol=KEY_LEFTCTRL control=KEY_LEFTCTRL lshift=KEY_LEFTSHIFT shift=KEY_LEFTSHIFT"
      " lalt=KEY_LEFTALT lwindows=KEY_LEFTMETA context=KEY_COMPOSE x_a=BTN_SOUTH x_b=BTN_EAST x_x=BTN_NORTH"
      " x_y=BTN_WEST x_lb=BTN_TL x_rb=BTN_TR x_ls=BTN_THUMBL x_rs=BTN_THUMBR x_back=BTN_SELECT x_start=BTN_START"
      " x_guide=BTN_MODE x_up=-ABS_HAT0Y x_down=ABS_HAT0Y x_left=-ABS_HAT0X x_right=ABS_HAT0X x_lt=ABS_Z x_rt=ABS_RZ"
      " ps_cross=BTN_SOUTH ps_circle=BTN_EAST ps_square=BTN_NORTH ps_triangle=BTN_WEST ps_l1=BTN_TL ps_r1=BTN_TR"
      " ps_l3=BTN_THUMBL ps_r3=BTN_THUMBR ps_share=BTN_SELECT ps_options=BTN_START ps_home=BTN_MODE ps_up=-ABS_HAT0Y"
      " ps_down=ABS_HAT0Y ps_left=-ABS_HAT0X ps_right=ABS_HAT0X ";
  std::string key = name.starts_with("key_") ? name : "key_" + name;
  for (char& c : key) c = static_cast<char>(std::toupper(c));
  return std::string(look_up(kEvents, name).value_or(key));
}

// Each line of a config, by what stands left of its =. The last one wins.
std::map<std::string, std::string> assignments_in(const std::string& text) {
  std::map<std::string, std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    const auto sides = split(line.substr(0, line.find('#')), '=');
    if (sides.size() == 2) lines[lower(trim(sides[0]))] = lower(trim(sides[1]));
  }
  return lines;
}

// Taps the input and then holds it, after the button that it is chorded with, or together with it.
void play_jsm_input(ImportPlayer& player, const std::string& inputs) {
  constexpr std::string_view kButtons =
      " n=north e=east s=south w=west up=dpad_up down=dpad_down left=dpad_left right=dpad_right l=left_bumper"
      " r=right_bumper zl=left_trigger zr=right_trigger -=select +=start home=guide capture=touchpad_click sl=paddle2"
      " sr=paddle4 l3=left_stick_click r3=right_stick_click lup=left_stick_up ldown=left_stick_down"
      " lleft=left_stick_left lright=left_stick_right lring=left_stick_rim rleft=right_stick_left"
      " rright=right_stick_right rring=right_stick_rim ";
  if (const auto entry = inputs.starts_with("rm") ? parse_number<int>(inputs.substr(2)) : std::nullopt) {
    // The one menu in the corpus has eight entries, and L opens it.
    player.hold("left_bumper")
        .tilt(Stick::right, Vec2::toward(radians(135 - 45 * *entry)))
        .tilt(Stick::right, {})
        .wait(200);
    return;
  }
  const std::size_t joint = inputs.find_first_of(",+", 1);
  const auto button = look_up(kButtons, inputs.substr(joint + 1));
  const auto first = look_up(kButtons, inputs.substr(0, joint));
  if (!button || !first) return;
  for (const double ms : {30, 600}) {
    if (joint != std::string::npos && first == button) player.tap(*first);
    if (first != button) player.hold(*first);
    player.hold(*button).wait(ms).let_go(*button).let_go(*first).wait(600);
  }
}

TEST(Corpus, JoyShockMapperConfigsImportAndPressWhatTheyName) {
  SKIP_WITHOUT_CORPUS();
  int files = 0;
  int all = 0;
  std::vector<std::string> misses;
  for (const auto& file : std::filesystem::recursive_directory_iterator(corpus_folder() / "jsm")) {
    if (!file.is_regular_file()) continue;
    ++files;
    const auto profile = with_a_way_into_each_layer(import_file(text_of(file), file.path().string()));
    auto lines = assignments_in(text_of(file));
    for (const auto& [inputs, keys] : std::map(lines)) {
      const bool is_a_setting = inputs.find('_') != std::string::npos || inputs == "autoload";
      if (is_a_setting || keys.starts_with('"')) continue;
      // JoyShockMapper presses a stick's directions in no other mode.
      const bool is_direction = is_one_of("up down left right", inputs.substr(1));
      const std::string mode =
          lines[std::string(look_up(" l=left r=right m=motion ", inputs.substr(0, 1)).value_or("")) + "_stick_mode"];
      const bool scrolls = mode == "scroll_wheel" && is_one_of("left right", inputs.substr(1));
      if (is_direction && !mode.empty() && mode != "no_mouse" && !scrolls) continue;

      ImportPlayer player(profile);
      // In place of circling, left is up.
      play_jsm_input(player, scrolls ? inputs.substr(0, 1) + (inputs.ends_with("left") ? "up" : "down") : inputs);
      for (const std::string_view marked : words(keys)) {
        const std::size_t from = marked.find_first_not_of("!^");
        const std::string key(marked.substr(from, marked.find_last_not_of("\\/'_+") + 1 - from));
        if (is_one_of("none calibrate", key) || key.starts_with("gyro_")) continue;
        ++all;
        if (!player.has_sent(event_named_by_jsm(key)))
          misses.push_back(fmt::format("{} {} = {}", file.path().filename().string(), inputs, key));
      }
    }
  }
  const int carried = all - static_cast<int>(misses.size());
  std::cout << fmt::format("JoyShockMapper: {} of {} keys and buttons\n", carried, all);
  EXPECT_EQ(files, 23);
  EXPECT_GT(all, 300);
  EXPECT_GE(carried, 0.98 * all) << join(misses, "\n");
}

}  // namespace
}  // namespace stickmap::test
