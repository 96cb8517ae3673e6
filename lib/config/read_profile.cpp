#include <fmt/core.h>

#include <algorithm>

#include "config/inheritance.h"
#include "config/overrides.h"
#include "config/profile_file.h"
#include "config/read_bindings.h"
#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"
#include "profile/needs.h"

namespace stickmap {
namespace {

class ProfileReader {
 public:
  explicit ProfileReader(const Entry& root) : reading_(*root.reading) {
    TableReader top(root);
    fields(top, profile);
    if (const auto shake = top.take("shake")) read_settings(*shake, profile.shake);
    const auto layers = layers_in(top);
    const auto players = top.take("player");
    bindings_.read(top.take_rest(), {.parent = &profile.everyone.base, .other_names = top.known_names()},
                   profile.everyone.base);
    read_layers(layers, {}, profile.everyone);
    if (players && !players->node->is_table()) players->expect("a table of players", "start one with [player.2]");
    for (const Entry& player : players ? players->children() : std::vector<Entry>{}) read_player(player, layers);

    check_layers_used();
    check_match(root);
    if (needs_of(profile).passes_unbound) {
      pass_tuned_buttons(profile);
    } else if (reading_.problems.empty()) {
      bindings_.report_idle_tuning();
    }
  }

  Profile profile;

 private:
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

  void read_layers(const std::vector<Entry>& layers, BindingsReader::Scope scope, PlayerBindings& player) {
    scope.parent = &player.base;
    for (const Entry& layer : layers) bindings_.read(layer.children(), scope, player.layers[layer.name]);
  }

  // The shared layers are read again over this player's base, so that what they only tune keeps this player's keys.
  void read_player(const Entry& entry, std::vector<Entry> shared_layers) {
    const int number = parse_number<int>(entry.name).value_or(0);
    if (number < 1 || number > kMaxPads || profile.players.contains(number - 1) || !entry.node->is_table()) {
      entry.reject_name(fmt::format("{} is not a player", in_quotes(entry.name)),
                        fmt::format("write [player.2]; players go from 1 to {}", kMaxPads));
      return;
    }
    // The top of the profile is the first player's own.
    const bool has_own_keys = number > 1 && BindingsReader::binds_anything(entry.children());
    PlayerBindings& player = profile.players[number - 1];
    player.base = profile.everyone.base;
    if (has_own_keys) drop_shared_targets(player.base);
    TableReader table(entry);
    const auto own_layers = layers_in(table);
    bindings_.read(table.take_rest(),
                   {.parent = &player.base, .keeps_tuning = true, .players_own = true, .other_names = {"layer"}},
                   player.base);
    // Their own errors have been reported, and the file cannot be blamed for how they meet this player's bindings.
    for (Entry& layer : shared_layers) layer.reading = &unheard_;
    read_layers(shared_layers, {.drops_shared_targets = has_own_keys}, player);
    unheard_ = {};
    read_layers(own_layers, {.players_own = true}, player);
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

  void check_match(const Entry& root) const {
    for (const Entry& entry : root.children()) {
      if (entry.name != "match") continue;
      for (const std::string& pattern : profile.match) {
        const bool bad_app_id = lower(pattern).starts_with("steam:") &&
                                !parse_number<std::uint64_t>(trim(std::string_view(pattern).substr(6)));
        if (pattern.empty() || bad_app_id || pattern.find_first_of("/\\") != std::string::npos)
          entry.reject(fmt::format("{} matches no program", in_quotes(pattern)),
                       R"(give a name without its folder, as in "doom*.exe", or an app id, as in "steam:620")");
      }
    }
  }

  Reading& reading_;
  Reading unheard_;
  BindingsReader bindings_;
  std::set<std::string> layer_names_;
};

}  // namespace

Profile parse_profile(std::string_view text, std::string_view file_name, const std::vector<Override>& overrides) {
  Profile profile;
  read_document(text, file_name, [&](const Entry& root, toml::table& table) {
    for (const Override& change : overrides) apply_override(change, table, *root.reading);
    profile = ProfileReader(root).profile;
  });
  return profile;
}

}  // namespace stickmap
