// Plays the files in tests/scenarios, whose README describes the format.
#include <gtest/gtest.h>
#include <libevdev/libevdev.h>

#include "support/doc_examples.h"
#include "support/numbered_pad.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

struct Scenario {
  std::string title;
  std::string profile;
  std::vector<std::string> lines;
};

std::vector<Scenario> scenarios_in(const Path& file) {
  std::vector<Scenario> scenarios;
  bool in_profile = false;
  const std::string text = text_of(file);
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("== ")) {
      scenarios.push_back({std::string(line.substr(3))});
      in_profile = true;
    } else if (line == "--") {
      in_profile = false;
    } else if (in_profile && line.starts_with("recipe ")) {
      scenarios.back().profile = recipe(std::string(words(line).at(1)));
    } else if (in_profile) {
      scenarios.back().profile.append(line).append("\n");
    } else if (!trim(line).empty()) {
      scenarios.back().lines.emplace_back(line);
    }
  }
  return scenarios;
}

class Stage {
 public:
  explicit Stage(std::string profile) : profile_(std::move(profile)) {
    load();
    for (const int player : kPlayers) {
      pads_[index_of(player)] = decoders_[index_of(player)].state();
      remapper().attach(player, pads_[index_of(player)], now_);
    }
  }

  void play(std::string_view line) {
    const std::string_view time = words(line).front();
    now_ = Time{from_seconds(parse_number<double>(time).value() / 1000)};
    remapper().advance(now_);
    line = trim(line.substr(time.size()));
    if (line.starts_with("->")) {
      for (const std::string_view event : split(line.substr(2), ','))
        expected += fmt::format("{} {}\n", time, trim(event));
      return;
    }
    const int player = line.starts_with("player ") ? line[7] - '1' : 0;
    for (const std::string_view input : split(line.substr(line.find(':') + 1), ',')) act(player, words(input));
    remapper().frame(player, now_);
  }

  std::string actual() {
    remapper().advance(now_ + 1s);
    std::string text;
    const bool lists_fine_steps = expected.find("_HI_RES") != std::string::npos;
    for (const Emitted& event : emissions_) {
      if (event.code.ends_with("_HI_RES") && !lists_fine_steps) continue;
      const bool is_key = event.code.starts_with("KEY_") || event.code.starts_with("BTN_");
      text += fmt::format("{:g} {} {}\n", event.ms, event.code,
                          !is_key            ? std::to_string(event.value)
                          : event.value != 0 ? "down"
                                             : "up");
    }
    return text;
  }

  Remapper& remapper() { return output_.remapper(); }
  std::string expected;

 private:
  static constexpr std::array kPlayers{0, 1, 2, 3};

  void decode(int player, const std::string& code, int value) {
    Decoder& decoder = decoders_[index_of(player)];
    const int type = code.starts_with("ABS_") ? EV_ABS : EV_KEY;
    decoder.feed(make_event(type, libevdev_event_code_from_code_name(code.c_str()), value));
    pads_[index_of(player)] = decoder.state();
  }

  void load(bool on = true) {
    const auto profile =
        on ? std::make_shared<const Profile>(parse_profile(as_a_users_file(profile_), changes_)) : nullptr;
    for (const int player : kPlayers) output_.use(player, profile, now_);
  }

  static void touch(PadState& pad, Surface surface, const std::vector<std::string_view>& input) {
    Finger& finger = pad.fingers[index_of(surface)];
    const bool down = input.at(1) != "lift";
    if (down) {
      const Vec2 place{parse_number<double>(input.at(1)).value(), parse_number<double>(input.at(2)).value()};
      if (finger.down) finger.travel += (place - finger.place) * 0.5;
      finger.place = place;
    }
    finger.down = down;
    pad.buttons.set(touch_button(surface), down);
  }

  void change_surroundings(int player, const std::vector<std::string_view>& input) {
    const auto number = [&](std::size_t word) { return parse_number<double>(input.at(word)).value(); };
    if (input.front() == "overlay") {
      surroundings_.has_overlay = input.at(1) == "on";
    } else {
      surroundings_.window = {{number(1), number(2), number(3), number(4)}, {number(5), 1}};
    }
    remapper().set_surroundings(player, surroundings_, now_);
  }

  void act(int player, const std::vector<std::string_view>& input) {
    PadState& pad = pads_[index_of(player)];
    const std::string_view verb = input.front();
    const auto set_axis = [&](Axis axis, std::size_t word) {
      pad[axis] = parse_number<double>(input.at(word)).value();
      pad.reported.set(axis);
    };
    if (verb == "press" || verb == "release")
      return pad.buttons.set(button_named(input.at(1)).value(), verb == "press");
    if (verb.starts_with("BTN_") || verb.starts_with("ABS_"))
      return decode(player, std::string(verb), parse_number<int>(input.at(1)).value());
    if (verb == "restart") return remapper().restart_all(now_);
    if (verb == "unplug") return remapper().detach(player, pad, now_);
    if (verb == "plug") return remapper().attach(player, pad, now_);
    if (verb == "wake") return remapper().resend_all(now_);
    if (verb == "set") changes_.push_back({std::string(input.at(1)), std::string(input.at(2))});
    if (verb == "set" || verb == "on" || verb == "off") return load(verb != "off");
    if (verb == "wait") return;
    if (verb == "overlay" || verb == "window") return change_surroundings(player, input);
    if (const auto surface = surface_named(verb)) return touch(pad, *surface, input);
    const auto stick = stick_named(verb);
    set_axis(stick ? x_axis(*stick) : axis_named(verb).value(), 1);
    if (stick) set_axis(y_axis(*stick), 2);
  }

  std::string profile_;
  std::vector<Override> changes_;
  Surroundings surroundings_;
  std::array<Decoder, kPlayers.size()> decoders_{numbered_pad(), numbered_pad(), numbered_pad(), numbered_pad()};
  std::array<PadState, kPlayers.size()> pads_;
  Time now_;
  Emissions emissions_;
  LoggedRemapper output_{emissions_.listener()};
};

std::vector<Path> scenario_files() {
  std::vector<Path> files = list_folder(source_folder() / "tests/scenarios");
  std::erase_if(files, [](const Path& file) { return file.extension() != ".txt"; });
  return files;
}

class Scenarios : public testing::TestWithParam<Path> {};

TEST_P(Scenarios, PlayAsWritten) {
  const auto scenarios = scenarios_in(GetParam());
  ASSERT_FALSE(scenarios.empty());
  for (const Scenario& scenario : scenarios) {
    SCOPED_TRACE(scenario.title);
    Stage stage(scenario.profile);
    for (const std::string& line : scenario.lines) stage.play(line);
    EXPECT_EQ(stage.actual(), stage.expected);
    EXPECT_EQ(stage.remapper().deadline(), kNever);
  }
}

INSTANTIATE_TEST_SUITE_P(Files, Scenarios, testing::ValuesIn(scenario_files()),
                         [](const auto& file) { return file.param.stem().string(); });

}  // namespace
}  // namespace stickmap::test
