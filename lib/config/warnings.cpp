#include "config/warnings.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"
#include "profile/layer_ways.h"
#include "profile/players.h"

namespace stickmap {
namespace {

// Files that people start a game from, and that are never the program that runs.
constexpr std::string_view kNoPrograms = ".bat .chd .conf .cue .desktop .iso .lnk .pk3 .rom .url .wad .zip";

class Warnings {
 public:
  Warnings(const Profile& profile, const Entry& root) : profile_(profile) {
    check_layers(root);
    check_chords(root, profile.everyone.base);
    for (const Entry& entry : root.children()) {
      if (entry.name != "match") continue;
      const std::vector<Entry> rules = entry.one_or_more();
      for (std::size_t i = 0; i < rules.size(); ++i) check_match(rules[i], profile.match[i]);
    }
  }

  std::vector<Diagnostic> found;

 private:
  // An inherited line is its own file's business, and may well be unused here.
  void warn(const Place& place, std::string message, std::string hint) {
    if (!place.file && found.size() < kMaxDiagnostics) found.push_back({place, std::move(message), std::move(hint)});
  }

  static void find_layers(const Entry& section, std::map<std::string, Place>& places) {
    for (const Entry& entry : section.children()) {
      for (const Entry& child : entry.children()) {
        if (entry.name == "layer") places.try_emplace(child.name, child.name_place);
        if (entry.name == "player") find_layers(child, places);
      }
    }
  }

  void check_layers(const Entry& root) {
    std::map<std::string, Place> places;
    find_layers(root, places);
    std::set<std::string> reached;
    std::set<std::string> traps;
    for (int player = 0; player < kMaxPads && !places.empty(); ++player) {
      if (player > 0 && !profile_.players.contains(player)) continue;
      LayerWays ways = find_layer_ways(bindings_of(profile_, player));
      reached.merge(ways.reached);
      traps.merge(ways.without_a_way_back);
    }
    for (const auto& [name, place] : places) {
      if (!reached.contains(name))
        warn(place, fmt::format("nothing activates the layer {}", in_quotes(name)),
             fmt::format("give a button outside it {{ layer = {} }}", in_quotes(name)));
      if (traps.contains(name))
        warn(place, fmt::format("the layer {} has no way back", in_quotes(name)),
             R"(give a button in it { switch_layer = "base" })");
    }
  }

  // Buttons that serve as a shift key. The face buttons and the d-pad are meant to be pressed together.
  void check_chords(const Entry& section, const Bindings& bindings) {
    constexpr Buttons kPressedTogether = Buttons::range(Button::south, 4) | kDpadButtons | kStickButtons;
    std::map<Button, std::vector<Entry>> shifted;
    for (const Entry& entry : section.children()) {
      std::string unknown;
      const Buttons chord = parse_chord(entry.name, unknown);
      if (chord.count() != 2) continue;
      (chord - kPressedTogether).for_each([&](Button shift) {
        const Buttons other = chord - Buttons{shift};
        if (kPressedTogether.contains(other) && bindings.buttons.contains(other)) shifted[shift].push_back(entry);
      });
    }
    for (const auto& [shift, chords] : shifted) {
      if (chords.size() < 2) continue;
      warn(
          chords.front().name_place,
          fmt::format("{} shifts {} buttons by chords, so each of those waits 50 ms at every press", name_of(shift),
                      chords.size()),
          fmt::format(R"(a layer waits for nothing: write {} = {{ layer = "more" }}, and move them below [layer.more])",
                      name_of(shift)));
    }
  }

  void check_match(const Entry& entry, const MatchRule& rule) {
    const std::string program = lower(rule.program);
    const auto never_fits = [&](std::string_view cause, std::string hint) {
      warn(entry.place(), fmt::format("{} can never fit: {}", in_quotes(rule.program), cause), std::move(hint));
    };
    const auto is_its_ending = [&](std::string_view ending) { return program.ends_with(ending); };
    const auto first_word = words(program).front();
    const bool has_a_file = std::ranges::any_of(words(kNoPrograms), is_its_ending);
    const auto option = program.find(" -");
    const bool has_an_option = option != std::string::npos && program.find(" - ") != option;
    if (has_an_option || (has_a_file && first_word != program)) {
      never_fits("it is a whole command, and match goes by the program's name",
                 fmt::format(R"(write {{ program = {}, args = {} }})", in_quotes(first_word),
                             in_quotes(fmt::format("*{}*", words(program).back()))));
    } else if (has_a_file) {
      never_fits("that file is opened by a program, and is none itself",
                 fmt::format(R"(name the program too, as in {{ program = "dosbox", args = {} }})",
                             in_quotes("*" + rule.program)));
    } else if (program.find_first_of("?^$|\"") != std::string::npos || program.ends_with(".*.exe")) {
      never_fits("the only wildcard is *", R"(as in "doom*.exe"; for several programs, write a list)");
    } else if (program.starts_with("steam:") && parse_number<int>(trim(program.substr(6))) == 0) {
      never_fits("Steam has no app 0", "the id is the number in the address of the game's store page");
    }
  }

  const Profile& profile_;
};

}  // namespace

std::vector<Diagnostic> find_warnings(const Profile& profile, const Entry& root) {
  return Warnings(profile, root).found;
}

}  // namespace stickmap
