// Plays each binding of real Steam layouts, and compares what comes out with what the file names. The tables here are
// the test's own, so that a mistake in the importer's shows.
#include <iostream>

#include "import/parts.h"
#include "import/steam/layout.h"
#include "import_player.h"
#include "support/folders.h"
#include "support/held_pad.h"

namespace stickmap::test {
namespace {

using steam::Node;

std::string in_capitals(std::string text) {
  for (char& c : text) c = static_cast<char>(std::toupper(c));
  return text;
}

// Empty for a binding that sends nothing.
std::string event_named_by_steam(std::string_view verb, const std::string& name) {
  constexpr std::string_view kKeys =
      " escape=ESC return=ENTER left_control=LEFTCTRL left_ctrl=LEFTCTRL right_control=RIGHTCTRL left_windows=LEFTMETA"
      " forward_slash=SLASH keypad_dash=KPMINUS keypad_period=KPDOT back_tick=GRAVE dash=MINUS period=DOT equals=EQUAL"
      " left_bracket=LEFTBRACE right_bracket=RIGHTBRACE single_quote=APOSTROPHE ";
  constexpr std::string_view kOthers =
      " left=BTN_LEFT right=BTN_RIGHT middle=BTN_MIDDLE back=BTN_SIDE forward=BTN_EXTRA scroll_up=REL_WHEEL"
      " scroll_down=-REL_WHEEL a=BTN_SOUTH b=BTN_EAST x=BTN_NORTH y=BTN_WEST start=BTN_START select=BTN_SELECT"
      " shoulder_left=BTN_TL shoulder_right=BTN_TR trigger_left=ABS_Z trigger_right=ABS_RZ joystick_left=BTN_THUMBL"
      " joystick_right=BTN_THUMBR dpad_up=-ABS_HAT0Y dpad_down=ABS_HAT0Y dpad_left=-ABS_HAT0X dpad_right=ABS_HAT0X"
      " lstick_left=-ABS_X lstick_right=ABS_X ";
  if (is_one_of("mouse_button mouse_wheel xinput_button", verb)) return std::string(look_up(kOthers, name).value());
  if (verb != "key_press") return "";
  std::string key(look_up(kKeys, name).value_or(name.substr(0, name.find("_arrow"))));
  if (key.starts_with("keypad")) key.replace(0, 6, "kp");
  std::erase(key, '_');
  return "KEY_" + in_capitals(key);
}

// Empty for an input that is no button.
std::string button_of_input(const std::string& source, const std::string& input, bool is_nintendo) {
  constexpr std::string_view kSwitches =
      " button_escape=start button_menu=select button_back_left=paddle2 button_back_right=paddle1"
      " button_back_left_upper=paddle4 button_back_right_upper=paddle3 left_click=left_trackpad_click"
      " right_click=right_trackpad_click left_trigger_threshold=left_trigger ";
  constexpr std::string_view kParts =
      " dpad_north=up dpad_south=down dpad_west=left dpad_east=right edge=rim touch=tilt click=click ";
  const std::string_view faces = is_nintendo ? " button_a=east button_b=south button_x=north button_y=west "
                                             : " button_a=south button_b=east button_x=west button_y=north ";
  const std::string part(look_up(kParts, input).value_or(""));
  std::string name;
  if (source == "switch") name = look_up(kSwitches, input).value_or(input);
  if (source == "button_diamond") name = look_up(faces, input).value_or("");
  if (source.ends_with("trigger")) name = source;
  if (source == "dpad") name = "dpad_" + part;
  if (source == "joystick") name = "left_stick_" + part;
  if (source == "right_joystick") name = "right_stick_" + part;
  if (source.ends_with("trackpad")) name = source + "_" + input;
  return button_named(name) ? name : "";
}

struct Tally {
  int carried = 0;
  int all = 0;
  void count(bool is_carried) {
    ++all;
    carried += is_carried ? 1 : 0;
  }
};
struct Tallies {
  Tally outputs, layer_changes, game_actions;
};

class LayoutTrial {
 public:
  LayoutTrial(const Path& file, Tallies& tallies)
      : mappings_(steam::read_mappings(text_of(file), "layout")),
        layout_(steam::read_layout(mappings_, unused_)),
        profile_(with_a_way_into_each_layer(import_file(text_of(file), "layout"))),
        tallies_(tallies) {
    for (const char* list : {"actions", "action_layers"})
      for (const Node& entry : mappings_[list].children) preset_names_.push_back(entry.key);
    for (const Node& preset : mappings_.children)
      if (preset.key == "preset") try_preset(preset);
  }

  std::vector<std::string> misses;

 private:
  // Where a binding is.
  struct Spot {
    std::string source;
    const Node* group = nullptr;
    std::string input;
    std::string kind = "full_press";
    const Node* settings = nullptr;
  };

  const Node& group_with(const std::string& id) const {
    for (const Node& group : mappings_.children) {
      if (group.key != "group" || group["id"].value != id) continue;
      return group["mode"].value == "reference" ? group_with(group["settings"]["referenced_mode"].value) : group;
    }
    return mappings_["no such group"];
  }

  void try_preset(const Node& preset) {
    preset_ = index_of(std::ranges::find(preset_names_, lower(preset["name"].value)) - preset_names_.begin());
    if (preset_ == preset_names_.size()) preset_ = 0;
    shifters_.clear();
    shifter_.clear();
    try_group("switch", preset["switch_bindings"]);
    for (const std::string_view use : {"active", "active modeshift"}) {
      for (const Node& entry : preset["group_source_bindings"].children) {
        const std::string source(words(entry.value).front());
        if (entry.value != source + " " + std::string(use)) continue;
        shifter_ = shifters_[entry.key];
        // Without a button that shifts to it, a group does nothing in Steam either.
        if (use == "active" || !shifter_.empty()) try_group(source, group_with(entry.key));
      }
    }
  }

  void try_group(const std::string& source, const Node& group) {
    for (const Node& binding : group["bindings"].children)
      try_bindings({source, &group, binding.key, "full_press", &group["no settings"]}, {binding});
    for (const Node& input : group["inputs"].children)
      for (const Node& activator : input["activators"].children)
        if (!activator["bindings"].children.empty())
          try_bindings({source, &group, input.key, activator.key, &activator["settings"]},
                       activator["bindings"].children);
  }

  void try_bindings(const Spot& spot, const std::vector<Node>& bindings) {
    ImportPlayer player(profile_);
    const std::string& layer = layout_.presets[preset_].layer_name;
    const bool has_entered = player.enter(layer) || player.enter(layer + "_held");
    if (!shifter_.empty()) player.hold(shifter_).wait(60);
    seen_.clear();
    if (has_entered) perform(player, spot);

    std::string all;
    for (const Node& binding : bindings) all += lower(binding.value) + ",";
    for (const Node& binding : bindings) {
      const std::string command = lower(split(binding.value, ',').front());
      const auto parts = words(command);
      if (parts.size() < 2) continue;
      const auto count = [&](Tally& tally, bool is_carried) {
        tally.count(is_carried);
        if (!is_carried)
          misses.push_back(fmt::format("{} {} {} {}: {}", layer, spot.source, spot.input, spot.kind, command));
      };
      if (const std::string event = event_named_by_steam(parts[0], std::string(parts[1])); !event.empty()) {
        count(tallies_.outputs, player.has_sent(event));
      } else if (parts[0] == "game_action") {
        tallies_.game_actions.count(false);
      } else if (parts[0] == "mode_shift") {
        shifters_[std::string(parts[2])] = button_of(spot);
      } else if (is_one_of("change_preset add_layer remove_layer hold_layer", parts[1])) {
        count(tallies_.layer_changes, has_changed(parts[1], parse_number<std::size_t>(parts[2]).value(), all));
      }
    }
  }

  // An added layer counts only if the one that was on before stays on too, unless the same press removes that.
  bool has_changed(std::string_view how, std::size_t number, const std::string& all_bindings) const {
    const std::size_t sets = layout_.set_count;
    std::size_t preset = number - 1;
    if (number > 32000) preset = (preset_ + (number == 32766 ? 1 : sets - 1)) % sets;
    if (preset >= layout_.presets.size()) return false;
    const bool keeps_own = how == "add_layer" && preset_ >= sets &&
                           all_bindings.find(fmt::format("remove_layer {} ", preset_ + 1)) == std::string::npos;
    return std::ranges::any_of(seen_, [&](const std::set<std::string>& layers) {
      const auto is_on = [&](std::size_t which) {
        const std::string& name = layout_.presets[which].layer_name;
        if (which == 0) return layers.empty();
        return std::ranges::any_of(layers, [&](const std::string& on) {
          return on == name || on.starts_with(name + "_held") || on.starts_with(name + "_and_") ||
                 on.ends_with("_and_" + name);
        });
      };
      return how == "remove_layer" ? !is_on(preset) : is_on(preset) && (!keeps_own || is_on(preset_));
    });
  }

  std::string button_of(const Spot& spot) const {
    return button_of_input(spot.source, spot.input, mappings_["controller_type"].value == "controller_switch_pro");
  }

  void perform(ImportPlayer& player, const Spot& spot) {
    if (spot.input.starts_with("touch_menu_button_")) return choose_from_menu(player, spot);
    const std::string chord = chord_of(spot);
    const std::string button = button_of(spot);
    const auto surface = surface_named(spot.source);
    const bool is_inner_ring = spot.input == "edge" && (*spot.group)["settings"]["edge_binding_invert"].value == "1";
    const auto direction = steam::direction_named(spot.input);
    const auto set = [&](bool down) {
      if (!button.empty()) {
        player.set(button, down ? (is_inner_ring ? 0.5 : 1) : 0);
      } else if (surface && (direction || spot.input == "edge")) {
        const Vec2 place = unit_vector(1U << direction.value_or(0)) * (is_inner_ring ? 0.4 : 0.95);
        player.touch(*surface, down ? std::optional(place) : std::nullopt).set(spot.source + "_click", down ? 1 : 0);
      } else if (spot.input.starts_with("scroll_") && down) {
        // In place of circling, down is clockwise.
        const Vec2 toward{0, spot.input == "scroll_clockwise" ? -1.0 : 1.0};
        if (surface) player.touch(*surface, Vec2{}).touch(*surface, toward);
        if (!surface) player.tilt(Stick::left, toward).wait(200);
      } else if (spot.source == "gyro" && direction && down) {
        const Vec2 lean = unit_vector(1U << *direction) * 30;
        player.turn_right(0, up_when_held(-lean.y, lean.x));
      } else if (surface && spot.input == "doubletap") {
        player.tap(spot.source + "_touch");
      }
    };
    const auto press_for = [&](double ms) {
      set(true);
      seen_.push_back(player.wait(ms).layers());
      set(false);
      seen_.push_back(player.wait(80).layers());
    };
    if (!chord.empty() && chord != button) player.hold(chord).wait(10);
    if (spot.kind == "double_press") press_for(20);
    const bool lasts = spot.kind == "long_press" || (*spot.settings)["delay_start"].exists();
    press_for(lasts ? 3100 : 60);
    seen_.push_back(player.wait(600).layers());
  }

  static std::string chord_of(const Spot& spot) {
    constexpr std::string_view kChords =
        " 1=left_bumper 2=right_bumper 7=left_trigger 8=right_trigger 9=left_stick_click 14=start 15=select"
        " 16=left_trackpad_touch 17=right_trackpad_touch 18=left_trackpad_click 19=right_trackpad_click"
        " 20=right_stick_click ";
    return std::string(look_up(kChords, (*spot.settings)["chord_button"].value).value_or(""));
  }

  // Clockwise from the top, with a radial menu's middle last, and 15 to a page where there are over 16.
  void choose_from_menu(ImportPlayer& player, const Spot& spot) {
    const auto number_of = [&](const std::string& input) {
      const int number = parse_number<int>(input.substr(input.rfind('_') + 1)).value();
      return number == 0 && (*spot.group)["mode"].value == "radial_menu" ? 1000 : number;
    };
    int place = 0;
    int entries = 0;
    for (const Node& input : (*spot.group)["inputs"].children) {
      const auto is_bound = [](const Node& activator) { return !activator["bindings"].children.empty(); };
      if (!input.key.starts_with("touch_menu") || std::ranges::none_of(input["activators"].children, is_bound))
        continue;
      ++entries;
      place += number_of(input.key) < number_of(spot.input) ? 1 : 0;
    }
    const auto choose = [&](int entry, int of) {
      const Vec2 toward = Vec2::toward(radians(90 - 360.0 * entry / of));
      if (const auto surface = surface_named(spot.source)) {
        player.touch(*surface, toward).tap(spot.source + "_click").touch(*surface, std::nullopt);
      } else {
        player.tilt(Stick::left, toward).tap("left_stick_click").tilt(Stick::left, {});
      }
      seen_.push_back(player.wait(600).layers());
    };
    for (; entries > 16 && place >= 15; entries -= 15, place -= 15) choose(15, 16);
    choose(place, std::min(entries, 16));
  }

  Report unused_;
  Node mappings_;
  steam::Layout layout_;
  std::shared_ptr<const Profile> profile_;
  Tallies& tallies_;
  std::vector<std::string> preset_names_;
  std::size_t preset_ = 0;
  // The button that shifts to each group, by its id, and the one for the group that is being tried.
  std::map<std::string, std::string> shifters_;
  std::string shifter_;
  // The layers that were on, at each moment of a gesture.
  std::vector<std::set<std::string>> seen_;
};

TEST(Corpus, SteamLayoutsImportAndDoWhatTheyName) {
  SKIP_WITHOUT_CORPUS();
  Tallies tallies;
  std::vector<std::string> misses;
  const std::vector<Path> files = list_folder(corpus_folder() / "vdf");
  for (const Path& file : files) {
    SCOPED_TRACE(file.string());
    for (const std::string& miss : LayoutTrial(file, tallies).misses)
      misses.push_back(file.stem().string() + " " + miss);
  }
  const auto& [outputs, changes, game_actions] = tallies;
  std::cout << fmt::format("Steam: {} of {} outputs, {} of {} changes of set or layer, 0 of {} game actions\n",
                           outputs.carried, outputs.all, changes.carried, changes.all, game_actions.all);
  EXPECT_EQ(files.size(), 40U);
  EXPECT_GT(outputs.all, 3000);
  EXPECT_GE(outputs.carried, 0.99 * outputs.all) << join(misses, "\n");
  EXPECT_GE(outputs.carried + changes.carried, 0.95 * (outputs.all + changes.all + game_actions.all))
      << join(misses, "\n");
}

}  // namespace
}  // namespace stickmap::test
