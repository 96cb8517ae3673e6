#include <fmt/core.h>

#include <algorithm>

#include "config/overrides.h"
#include "config/profile_file.h"
#include "config/read_bindings.h"
#include "config/read_values.h"
#include "config/warnings.h"
#include "core/limits.h"
#include "core/text.h"
#include "profile/inheritance.h"
#include "profile/needs.h"
#include "profile/players.h"

namespace stickmap {
namespace {

class ProfileReader {
 public:
  explicit ProfileReader(const Entry& root) : reading_(*root.reading) {
    TableReader top(root);
    fields(top, profile);
    follow_top_settings(root);
    if (const auto shake = top.take("shake")) read_settings(*shake, profile.shake);
    const auto layers = layers_in(top);
    const auto players = top.take("player");
    PlayerBindings& everyone = profile.everyone;
    bindings_.read(top.take_rest(), {.other_names = top.known_names()}, everyone.base);
    for (const Entry& layer : layers)
      bindings_.read(layer.children(), {.parents = {&everyone.base}, .in_layer = true}, everyone.layers[layer.name]);
    if (players) read_players(*players);

    check_layers_used();
    const Needs needs = needs_of(profile);
    if (needs.passes_unbound) {
      pass_tuned_buttons(profile);
    } else if (reading_.problems.empty()) {
      bindings_.report_idle_tuning(needs.buttons);
    }
  }

  Profile profile;

 private:
  void follow_top_settings(const Entry& root) {
    for (const Entry& entry : root.children()) {
      if (entry.name == "keyboard") load_keyboard(entry);
      if (entry.name == "extends" && !profile.extends.empty() && reading_.parents.empty())
        entry.reject("the profiles that this one extends were not sent with it",
                     R"(a client of the socket sends them as "parents"; `stickmap use FILE` does that)");
    }
  }

  void load_keyboard(const Entry& entry) {
    try {
      reading_.keyboard = std::make_shared<const KeyboardLayout>(profile.keyboard);
    } catch (const Failure& failure) {
      entry.reject(failure.what(), R"x(name one layout, as in "fr", "gb" or "de(nodeadkeys)"; )x"
                                   "`localectl list-x11-keymap-layouts` lists them");
      reading_.keyboard = nullptr;
    }
  }

  std::vector<Entry> layers_in(TableReader& table) {
    const auto entry = table.take("layer");
    if (!entry) return {};
    if (!entry->node->is_table()) entry->expect("a table of layers", "start one with [layer.NAME]");
    std::vector<Entry> layers;
    for (const Entry& layer : entry->children()) {
      if (!layer_names_.contains(layer.name) && layer_names_.size() == kMaxLayers) {
        layer.reject_name(fmt::format("there are more layers than the limit of {}", kMaxLayers),
                          "merge or remove some");
        break;
      }
      if (!layer.node->is_table()) {
        layer.expect("a table", "start a layer with [layer.NAME], and put its bindings below");
      } else if (layer.name == kBaseLayer) {
        layer.reject_name("\"base\" stands for the profile without layers", "give this layer another name");
      } else if (check_given_name(layer)) {
        layer_names_.insert(layer.name);
        layers.push_back(layer);
      }
    }
    return layers;
  }

  void read_players(const Entry& players) {
    if (!players.node->is_table()) players.expect("a table of players", "start one with [player.2]");
    profile.everyone_without_keys = without_shared_targets(profile.everyone);
    for (const Entry& entry : players.children()) {
      const int number = parse_number<int>(entry.name).value_or(0);
      if (number < 1 || number > kMaxPads || profile.players.contains(number - 1) || !entry.node->is_table()) {
        entry.reject_name(fmt::format("{} is not a player", in_quotes(entry.name)),
                          fmt::format("write [player.2]; players go from 1 to {}", kMaxPads));
        continue;
      }
      // An entry that makes sense only with the top's tuning keeps it, as `outer = 0.2` needs a small deadzone.
      const bool keeps_tuning = !is_valid(entry, number - 1, false) && is_valid(entry, number - 1, true);
      read_player(entry, number - 1, keeps_tuning, bindings_);
    }
    profile.players_have_keys = bindings_.players_have_keys();
    const bool all_inherit_keys =
        std::ranges::all_of(profile.players, [](const auto& player) { return player.second.inherits_keys; });
    if (all_inherit_keys && !profile.players_have_keys) profile.everyone_without_keys = {};
  }

  bool is_valid(Entry entry, int player, bool keeps_tuning) {
    Reading trial{.keyboard = reading_.keyboard};
    BindingsReader reader;
    entry.reading = &trial;
    read_player(entry, player, keeps_tuning, reader);
    return trial.problems.empty();
  }

  void read_player(const Entry& entry, int player, bool keeps_tuning, BindingsReader& reader) {
    PlayerEntry& result = profile.players[player];
    // The top of the profile is the first player's own.
    result = {.inherits_keys = player == 0 || !BindingsReader::binds_anything(entry.children())};
    const Bindings& top = (result.inherits_keys ? profile.everyone : profile.everyone_without_keys).base;
    TableReader table(entry);
    const auto layers = layers_in(table);
    reader.read(table.take_rest(),
                {.parents = {&top}, .for_player = true, .keeps_tuning = keeps_tuning, .other_names = {"layer"}},
                result.own.base);
    if (layers.empty()) return;
    PlayerBindings so_far = bindings_of(profile, player);
    for (const Entry& layer : layers)
      reader.read(layer.children(),
                  {.parents = {&so_far.layers[layer.name], &so_far.base}, .in_layer = true, .for_player = true},
                  result.own.layers[layer.name]);
  }

  void check_layers_used() {
    const std::vector<std::string> defined(layer_names_.begin(), layer_names_.end());
    for (const auto& [name, place] : reading_.layers_used) {
      if (layer_names_.contains(name) || reading_.gave_up()) continue;
      reading_.report(
          place, fmt::format("there is no layer {}", in_quotes(name)),
          suggestion(name, defined, fmt::format("define it with a [layer.{}] section", name.substr(0, 64))));
    }
  }

  Reading& reading_;
  BindingsReader bindings_;
  std::set<std::string> layer_names_;
};

}  // namespace

Profile parse_profile(const ProfileText& text, const std::vector<Override>& overrides) {
  Profile profile;
  const auto read_root = [&](const Entry& root, toml::table& table) {
    for (const Override& change : overrides) apply_override(change, table, *root.reading);
    profile = std::move(ProfileReader(root).profile);
  };
  read_document(text.own.text, text.own.name, read_root, text.parents);
  return profile;
}

Profile parse_profile(std::string_view text, std::string_view file_name, const std::vector<Override>& overrides) {
  return parse_profile({.own = {std::string(file_name), std::string(text)}}, overrides);
}

void refuse_emptied_files(const ProfileText& before, const ProfileText& saved) {
  const auto refuse_if_emptied = [](const SourceFile& old, const SourceFile& now) {
    if (now.text.empty() && !old.text.empty()) throw Failure(printable(now.name) + ": the file is empty");
  };
  refuse_if_emptied(before.own, saved.own);
  for (const SourceFile& parent : saved.parents) {
    const auto old = std::ranges::find(before.parents, parent.name, &SourceFile::name);
    if (old != before.parents.end()) refuse_if_emptied(*old, parent);
  }
}

CheckedProfile check_profile(const ProfileText& text) {
  CheckedProfile checked;
  const auto read_root = [&](const Entry& root, toml::table& /*table*/) {
    checked.profile = std::move(ProfileReader(root).profile);
    if (root.reading->problems.empty()) checked.warnings = find_warnings(checked.profile, root);
  };
  read_document(text.own.text, text.own.name, read_root, text.parents);
  return checked;
}

}  // namespace stickmap
