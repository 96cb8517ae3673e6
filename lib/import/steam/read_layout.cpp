#include <fmt/core.h>

#include <algorithm>

#include "core/failure.h"
#include "core/text.h"
#include "import/parts.h"
#include "import/steam/layout.h"

namespace stickmap::steam {
namespace {

// Far more than Steam's editor makes. They keep a made-up file from taking minutes.
constexpr std::size_t kMostPresets = 256;
constexpr std::size_t kMostEntries = 128;

constexpr int kNextSet = 32766;
constexpr int kPreviousSet = 32765;

const std::vector<Node>& few_children(const Node& node) {
  if (node.children.size() <= kMostEntries) return node.children;
  throw Failure(fmt::format("{} has more entries than the limit of {}", in_quotes(node.key), kMostEntries));
}

Settings settings_in(const Node& node) {
  Settings settings;
  for (const Node& setting : few_children(node["settings"])) settings.emplace(setting.key, setting.value);
  return settings;
}

std::string brief(std::string_view text) { return printable(text.substr(0, 40)); }

Macro key_by_key(const std::vector<Outputs>& keys) {
  Macro steps;
  Outputs down;
  for (const Outputs& key : keys) {
    down |= key;
    if (!kModifierKeys.contains(key) || &key == &keys.back()) steps.push_back({down});
  }
  return steps;
}

class LayoutReader {
 public:
  LayoutReader(const Node& mappings, Report& report) : report_(report), translated_(mappings) {
    layout.title = report.description(translated_(mappings["title"].value));
    layout.controller = controller_of(mappings);
    for (const Node& node : mappings.children)
      if (node.key == "group") group_nodes_.emplace(trim(node["id"].value), &node);
    report.at("the layout");
    lose_unknown(mappings,
                 "group preset actions action_layers localization settings touch_layout group_source_bindings "
                 "switch_bindings");
    list_presets(mappings);
    for (std::size_t i = 0; i < layout.presets.size(); ++i) read_preset(i);
  }

  Layout layout;

 private:
  // Entries with only a string are the file's own notes, such as its date.
  void lose_unknown(const Node& node, std::string_view known) {
    for (const Node& child : node.children)
      if (!child.children.empty() && !is_one_of(known, child.key))
        report_.lose("the unknown entry " + in_quotes(child.key));
  }

  // Bindings count through `actions` and then `action_layers`, whatever the order of the presets.
  void list_presets(const Node& mappings) {
    std::vector<const Node*> unlisted;
    for (const Node& node : mappings.children)
      if (node.key == "preset") unlisted.push_back(&node);
    if (unlisted.empty() && mappings["group_source_bindings"].exists()) unlisted.push_back(&mappings);
    const std::vector<Node>& sets = mappings["actions"].children;
    const std::vector<Node>& layers = mappings["action_layers"].children;
    if (std::max(unlisted.size(), sets.size() + layers.size()) > kMostPresets)
      throw Failure(fmt::format("there are more action sets and layers than the limit of {}", kMostPresets));
    if (unlisted.empty()) throw Failure("the layout has no \"preset\", so it binds nothing");

    const auto add_listed = [&](const Node& entry, std::optional<std::size_t> parent) {
      const auto found = std::ranges::find_if(
          unlisted, [&](const Node* preset) { return lower(trim((*preset)["name"].value)) == entry.key; });
      const std::string title = translated_(entry["title"].value);
      add_preset(found != unlisted.end() ? *found : nullptr, title.empty() ? entry.key : title, parent);
      if (found != unlisted.end()) unlisted.erase(found);
    };
    for (const Node& set : sets) add_listed(set, {});
    const bool names_no_set = std::ranges::count(preset_nodes_, nullptr) == std::ssize(preset_nodes_);
    if (names_no_set) {
      // Layouts with one set do not list it, and old ones list none of theirs.
      layout.presets.clear();
      preset_nodes_.clear();
      std::erase_if(unlisted, [&](const Node* preset) {
        const std::string& name = (*preset)["name"].value;
        if (!name.empty() && mappings["action_layers"][lower(name)].exists()) return false;
        add_preset(preset, name, {});
        return true;
      });
      if (layout.presets.empty()) add_preset(nullptr, "", {});
    }
    layout.set_count = layout.presets.size();
    for (const Node& layer : layers) {
      const auto parent = std::ranges::find(sets, lower(layer["parent_set_name"].value), &Node::key);
      add_listed(layer, parent == sets.end() || names_no_set ? 0 : index_of(parent - sets.begin()));
    }
    for (const Node* preset : unlisted)
      report_.lose(fmt::format("the preset {}, which is no action set or layer", in_quotes((*preset)["name"].value)));
  }

  void add_preset(const Node* node, const std::string& title, std::optional<std::size_t> parent) {
    const std::string name = layout.presets.empty() ? std::string(kBaseLayer) : layout.layer_names.add(title);
    layout.presets.push_back({brief(title), name, parent});
    preset_nodes_.push_back(node);
    if (node == nullptr) return;
    for (const Node& entry : (*node)["group_source_bindings"].children)
      if (is_one_of(lower(entry.value), "active") && is_one_of(lower(entry.value), "modeshift"))
        shift_groups_.insert(entry.key);
  }

  void read_preset(std::size_t index) {
    if (preset_nodes_[index] == nullptr) return;
    const Node& node = *preset_nodes_[index];
    Preset& preset = layout.presets[index];
    set_place_ = index == 0 ? "" : preset.title + ", ";
    for (const Node& entry : node["group_source_bindings"].children) {
      const std::string use = lower(entry.value);
      const auto parts = words(use);
      const std::string source = parts.empty() ? "" : brief(parts[0]);
      const std::string_view state = parts.size() > 1 ? parts[1] : "";
      if (state == "inactive" || (state == "active" && parts.back() == "modeshift")) continue;
      report_.at(set_place_ + source);
      if (state != "active") {
        report_.lose(fmt::format("{} is neither active nor inactive", in_quotes(entry.value)));
      } else if (preset.groups.contains(source) || preset.groups.size() == kMostEntries) {
        report_.lose(fmt::format("group {} is active beside another; the first is kept", brief(entry.key)));
      } else if (const Group* group = group_with_id(entry.key, source)) {
        preset.groups[source] = group;
      }
    }
    if (node["switch_bindings"].exists() && !preset.groups.contains("switch")) {
      Group& switches = layout.groups.emplace_back();
      unread_groups_.push_back({&switches, &node["switch_bindings"], "switch"});
      preset.groups["switch"] = &switches;
    }
    // A mode shift adds its group to these.
    while (!unread_groups_.empty()) {
      const UnreadGroup next = unread_groups_.front();
      unread_groups_.pop_front();
      read_group(*next.node, next.source, *next.group);
    }
  }

  const Group* group_with_id(std::string_view id, const std::string& source) {
    constexpr int kMostReferences = 8;
    for (int i = 0; i < kMostReferences; ++i) {
      const auto found = group_nodes_.find(trim(id));
      if (found == group_nodes_.end()) break;
      const Node& node = *found->second;
      few_children(node);
      if (lower(node["mode"].value) == "reference") {
        id = node["settings"]["referenced_mode"].value;
        continue;
      }
      Group*& group = groups_[&node];
      if (group == nullptr) {
        group = &layout.groups.emplace_back();
        unread_groups_.push_back({group, &node, source});
      }
      return group;
    }
    report_.lose(fmt::format("group {} is not in the file", brief(id)));
    return nullptr;
  }

  void read_group(const Node& node, const std::string& source, Group& group) {
    group = {set_place_ + source, lower(trim(node["mode"].value)), report_.label(translated_(node["name"].value)),
             settings_in(node)};
    if (source == "switch") group.mode = "switches";
    report_.at(group.place);
    lose_unknown(node, "inputs bindings settings gameactions");
    if (!node["gameactions"].children.empty()) report_.lose("the game's own action, which only Steam can send");

    for (const Node& input : few_children(node["inputs"])) {
      Activators& activators = group.inputs[input.key];
      control_place_ = source + " " + brief(input.key);
      report_.at(set_place_ + control_place_);
      lose_unknown(input, "activators disabled_activators");
      for (const Node& activator : few_children(input["activators"]))
        if (const Activator* read = read_activator(activator)) activators.push_back(read);
    }

    // Version 2 has one plain press for each input, and turbo for the whole group.
    std::map<std::string, Node> presses;
    for (const Node& binding : few_children(node["bindings"])) presses[binding.key].children.push_back(binding);
    if (presses.empty()) return;
    Node settings{"settings"};
    if (group.settings.erase("hold_repeats") > 0) {
      settings.children.push_back(node["settings"]["hold_repeats"]);
      if (const Node& rate = node["settings"]["hold_repeat_inverval"]; rate.exists())
        settings.children.push_back({"repeat_rate", rate.value});
    }
    for (auto& [input, bindings] : presses) {
      bindings.key = "bindings";
      control_place_ = source + " " + brief(input);
      if (const Activator* read = read_activator({"full_press", "", {bindings, settings}}))
        group.inputs[input].push_back(read);
    }
  }

  const Activator* read_activator(const Node& node) {
    Activator activator{.place = set_place_ + control_place_};
    report_.at(activator.place);
    lose_unknown(node, "bindings settings");
    if (node["bindings"].children.empty()) return nullptr;
    SettingsReader settings(settings_in(node));
    if (!read_kind(node.key, settings, activator)) return nullptr;

    std::vector<Outputs> turns;
    for (const Node& binding : few_children(node["bindings"])) read_binding(binding.value, activator, turns);
    // Steam runs these from the last to the first.
    std::ranges::reverse(activator.changes);
    Action& action = activator.action;
    if (settings.is_on("cycle") && turns.size() > 1) {
      action.cycle = Shared(turns);
    } else {
      for (const Outputs& turn : turns) action.to = action.to.value_or(Outputs{}) | turn;
      if (order_shows(outputs_of(action))) activator.key_by_key = Shared(key_by_key(turns));
    }
    if (settings.is_on("cycle") && !activator.changes.empty()) report_.lose("its changes of set do not take turns");
    action.toggle = settings.is_on("toggle");
    if (settings.is_on("hold_repeats") && sends(action))
      action.turbo = {1000 / std::max(1.0, settings.number("repeat_rate", 100))};
    activator.interruptable = settings.is_on("interruptable", true);
    activator.delay = in_milliseconds(std::max(0.0, settings.number("delay_start", 0)));
    settings.report_unread(report_);
    return &layout.activators.emplace_back(std::move(activator));
  }

  bool read_kind(const std::string& name, SettingsReader& settings, Activator& activator) {
    using enum Activator::Kind;
    if (name == "soft_press") {
      activator.threshold = settings.share("activation_threshold");
    } else if (name == "start_press") {
      activator.kind = start;
    } else if (name == "release") {
      activator.kind = release;
    } else if (name == "long_press") {
      activator.kind = long_press;
      activator.time = in_milliseconds(settings.number("long_press_time", 450));
    } else if (name == "double_press") {
      activator.kind = double_press;
      activator.time = in_milliseconds(settings.number("double_tap_time", 190));
    } else if (name == "chord") {
      activator.kind = chord;
      return read_chord(settings, activator.chord);
    } else if (name != "full_press") {
      report_.lose("the unknown activator " + in_quotes(name));
      return false;
    }
    return true;
  }

  bool read_chord(SettingsReader& settings, std::vector<Control>& chord) {
    chord = settings.mask(report_).value_or(std::vector<Control>{});
    const auto numbered = chord_control(static_cast<int>(settings.number("chord_button", 0)));
    if (chord.empty() && numbered) chord.push_back(*numbered);
    if (settings.is_on("gyro_ratchet_button_requireany_or_all", true) && chord.size() > 1) {
      report_.lose("a chord that waits for several buttons at once");
      return false;
    }
    if (chord.empty()) report_.lose("a chord whose button is not known");
    if (layout.goes_by_nintendo_letters())
      for (Control& control : chord) control.button = as_on_nintendo(control.button);
    return !chord.empty();
  }

  // The form is "verb arguments, label, icon, colors".
  void read_binding(std::string_view text, Activator& activator, std::vector<Outputs>& turns) {
    const auto fields = split(text, ',');
    const std::string command = lower(fields[0]);
    const auto parts = words(command);
    if (parts.empty()) return;
    const std::string_view verb = parts[0];
    const std::string_view argument = parts.size() > 1 ? parts[1] : "";
    if (fields.size() > 1 && activator.action.label.empty())
      activator.action.label = report_.label(translated_(fields[1]));

    report_.at(activator.place);
    if (const auto output = output_for(verb, argument); output && parts.size() == 2) {
      turns.push_back(report_.sendable({*output}));
    } else if (verb == "controller_action" && argument == "show_keyboard") {
      turns.push_back({Output::screen_keyboard});
    } else if (verb == "controller_action") {
      read_controller_action(parts, activator);
    } else if (verb == "mode_shift" && parts.size() == 3) {
      const std::string source = brief(argument);
      if (!shift_groups_.contains(parts[2])) return report_.lose("a mode shift to a group that is not active");
      if (const Group* group = group_with_id(parts[2], source)) activator.shift.groups[source] = group;
    } else if (verb == "game_action") {
      report_.lose(fmt::format("the game's own action {}, which only Steam can send", in_quotes(parts.back())));
    } else {
      report_.lose("the unknown binding " + in_quotes(trim(fields[0])));
    }
  }

  void read_controller_action(const std::vector<std::string_view>& parts, Activator& activator) {
    using enum Change::Kind;
    const auto number_at = [&](std::size_t i) { return i < parts.size() ? parse_number<int>(parts[i]) : std::nullopt; };
    const std::string_view name = parts.size() > 1 ? parts[1] : "";
    if (name.starts_with("empty_")) return;
    if (name == "mouse_position" && number_at(2) && number_at(3)) {
      const auto share = [](int place) { return std::round(std::clamp(place / 32767.0, 0.0, 1.0) * 1e4) / 1e4; };
      activator.action.pointer = Vec2{share(*number_at(2)), share(*number_at(3))};
      return report_.differs("the pointer is placed within the game's window, and does not go back afterwards");
    }
    if (!is_one_of("change_preset add_layer remove_layer hold_layer", name)) {
      // Most layouts repeat these in every set, and one line will do.
      report_.at(control_place_);
      return report_.lose(fmt::format("Steam's own command {}", in_quotes(name)));
    }
    const int number = number_at(2).value_or(0);
    if (name == "change_preset" && (number == kNextSet || number == kPreviousSet))
      return activator.changes.push_back({number == kNextSet ? next_set : previous_set});
    const std::size_t first = name == "change_preset" ? 0 : layout.set_count;
    if (number < 1 || index_of(number - 1) < first || index_of(number) > layout.presets.size())
      return report_.lose(fmt::format("{} {}: the file has no such set or layer", name, number));
    const std::size_t preset = index_of(number - 1);
    if (name == "hold_layer") activator.shift.layers.push_back(preset);
    if (name == "change_preset") activator.changes.push_back({set, preset});
    if (name == "add_layer") activator.changes.push_back({add_layer, preset});
    if (name == "remove_layer") activator.changes.push_back({remove_layer, preset});
  }

  struct UnreadGroup {
    Group* group;
    const Node* node;
    std::string source;
  };

  Report& report_;
  Translations translated_;
  std::map<std::string, const Node*, std::less<>> group_nodes_;
  // Null for a set that is listed and has no preset.
  std::vector<const Node*> preset_nodes_;
  std::set<std::string, std::less<>> shift_groups_;
  std::map<const Node*, Group*> groups_;
  std::list<UnreadGroup> unread_groups_;
  std::string set_place_;
  std::string control_place_;
};

}  // namespace

Node read_mappings(std::string_view text, std::string_view file_name) {
  Node root = parse_vdf(text, file_name);
  if (root.children.size() == 1 && root.children[0].key == "controller_mappings") return std::move(root.children[0]);
  if (root["controller_mappings"].exists())
    throw Failure(
        fmt::format("{} has more than its \"controller_mappings\"; is there a }} too many?", printable(file_name)));
  throw Failure(
      fmt::format("{} is not a Steam controller layout, as it has no \"controller_mappings\"; `stickmap import` with "
                  "no file lists your layouts",
                  printable(file_name)));
}

std::string controller_of(const Node& mappings) {
  constexpr std::string_view kPrefix = "controller_";
  const std::string type = lower(brief(trim(mappings["controller_type"].value)));
  return type.substr(type.starts_with(kPrefix) ? kPrefix.size() : 0);
}

Layout read_layout(const Node& mappings, Report& report) {
  const std::string_view version = trim(mappings["version"].value);
  if (!version.empty() && version != "2" && version != "3")
    throw Failure(fmt::format("the layout has version {}, and stickmap reads 2 and 3", in_quotes(version)));
  return std::move(LayoutReader(mappings, report).layout);
}

}  // namespace stickmap::steam
