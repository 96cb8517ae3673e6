#include "config/describe.h"

#include <fmt/core.h>

#include "config/profile_file.h"
#include "config/value_writer.h"
#include "profile/bindings.h"
#include "profile/needs.h"
#include "profile/players.h"

namespace stickmap {
namespace {

using SettingPath = std::span<const std::string_view>;

// A chord's members may come in any order.
bool is_same_name(std::string_view one, std::string_view other) {
  return std::ranges::is_permutation(split(one, '+'), split(other, '+'));
}

class Describer {
 public:
  explicit Describer(const Profile& profile) : profile_(profile), writer_(profile) {}

  Json whole_profile() const {
    Json table = ValueWriter::shortened(writer_.settings(profile_), writer_.settings(Profile{}));
    const Json shake = ValueWriter::shortened(writer_.settings(profile_.shake), writer_.settings(ShakeSettings{}));
    table.update(player_as_written(profile_.everyone, {}));
    if (!shake.empty()) table["shake"] = shake.is_object() ? shake : Json{{"to", shake}};
    for (const auto& [number, player] : profile_.players)
      table["player"][std::to_string(number + 1)] = player_as_written(player.own, profile_.everyone.base);
    return table;
  }

  // Lists every name, but fills in only the one that `path` leads to. All of them together, each with every curve that
  // it inherits, could take gigabytes.
  Json profile_along(SettingPath path) const {
    Json table = writer_.settings(profile_);
    const Needs needs = needs_of(profile_);
    table["unbound"] = writer_.written(needs.passes_unbound ? Unbound::pass : Unbound::ignore);
    table["virtual_pad"] = writer_.written(needs.pad);
    table.update(player_along(profile_.everyone, path));
    table["shake"] = writer_.settings(profile_.shake);
    for (const auto& [number, player] : profile_.players) {
      const std::string name = std::to_string(number + 1);
      Json& entry = table["player"][name];
      if (path[0] != "player" || (path.size() > 1 && path[1] != name)) continue;
      const bool whole_section = path.size() <= 2 || (path[2] == "layer" && path.size() <= 4);
      entry = whole_section ? player_as_written(player.own, {})
                            : player_along(bindings_of(profile_, number), path.subspan(2));
    }
    return table;
  }

 private:
  template <typename Settings>
  Settings in_effect(Settings settings) const {
    if constexpr (std::is_base_of_v<StickBinding, Settings>) {
      settings.turn_rate = settings.turn_rate_in_effect();
      settings.slack = settings.slack_in_effect();
      const Viewport viewport = settings.ring.within({.area = profile_.area.value_or(Area{})});
      settings.ring.area = viewport.area;
      settings.ring.aspect = viewport.aspect;
    } else if constexpr (std::is_same_v<ButtonBinding, Settings>) {
      settings.hold_time = settings.hold_time.value_or(profile_.hold_time);
      settings.debounce = settings.debounce.value_or(profile_.debounce);
    }
    return settings;
  }

  template <typename Settings>
  Json only_named(Settings settings, const NamedSettings& named) const {
    Json table = Json::object();
    const auto add = [&]<typename Value>(const char* name, const Value& value, Range /*range*/, const char* /*help*/) {
      const NamedSetting* setting = find_setting(named, name);
      if (setting == nullptr) return;
      if constexpr (std::is_same_v<Value, Shared<Action>>) {
        table[name] = only_named(value.copy(), setting->parts);
      } else {
        table[name] = writer_.written(value);
      }
    };
    fields(add, settings);
    return table.size() == 1 && table.contains("to") ? table["to"] : table;
  }

  // What an entry inherits is left out, so the whole stays in proportion to the profile's text.
  template <typename Binding>
  Json as_written(const Binding& binding, const Json& inherited = {}) const {
    if (binding.wording.named) return only_named(binding, *binding.wording.named);
    Json settings = writer_.settings(binding);
    if (binding.wording.has_no_target) settings["to"] = nullptr;
    const Json entry = ValueWriter::shortened(settings, writer_.settings(Binding{}), inherited);
    return entry.empty() && std::is_same_v<Binding, GyroBinding> ? Json("none") : entry;
  }

  // A motor that an importer has made up must spell out where it differs from the one that it would inherit from.
  Json section_as_written(const Bindings& bindings, const Bindings& parent) const {
    Json table = Json::object();
    for_each_control(bindings,
                     [&](const std::string& name, const auto& binding) { table[name] = as_written(binding); });
    for (const auto& [name, motor] : bindings.motors) {
      const bool would_inherit = !motor->wording.named && parent.motors.contains(name);
      table["motor"][name] = as_written(*motor, would_inherit ? writer_.settings(*parent.motors.at(name)) : Json());
    }
    return table;
  }

  Json player_as_written(const PlayerBindings& player, const Bindings& parent) const {
    Json table = section_as_written(player.base, parent);
    for (const auto& [name, layer] : player.layers) table["layer"][name] = section_as_written(layer, player.base);
    return table;
  }

  Json section_along(const Bindings& bindings, SettingPath path) const {
    if (path.empty()) return section_as_written(bindings, {});
    Json table = Json::object();
    for_each_control(bindings, [&](const std::string& name, const auto& binding) {
      table[name] = is_same_name(name, path[0]) ? writer_.settings(in_effect(binding)) : Json();
    });
    for (const auto& [name, motor] : bindings.motors)
      table["motor"][name] = path[0] == "motor" ? writer_.settings(*motor) : Json();
    return table;
  }

  Json player_along(const PlayerBindings& player, SettingPath path) const {
    Json table = section_along(player.base, path);
    for (const auto& [name, layer] : player.layers) {
      Json& entry = table["layer"][name];
      if (path[0] != "layer") continue;
      if (path.size() == 1) {
        entry = section_as_written(layer, {});
      } else if (is_same_name(name, path[1])) {
        entry = section_along(layer, path.subspan(2));
      }
    }
    return table;
  }

  const Profile& profile_;
  ValueWriter writer_;
};

}  // namespace

Json describe(const Profile& profile) { return Describer(profile).whole_profile(); }

Json setting_at(const Profile& profile, std::string_view path) {
  const std::string folded = fold_name(path);
  const auto parts = split(folded, '.');
  const Json all = Describer(profile).profile_along(parts);
  const Json* at = &all;
  for (const std::string_view part : parts) {
    std::vector<std::string> names;
    if (at->is_object())
      for (const auto& item : at->items()) names.push_back(item.key());
    const auto found = std::ranges::find_if(names, [&](const std::string& name) { return is_same_name(name, part); });
    if (found == names.end()) {
      const auto close = closest(part, names);
      throw Failure(
          fmt::format("the profile has no {}; {}", in_quotes(folded),
                      close ? fmt::format("did you mean \"{}\"?", *close) : "`stickmap get` shows what it binds"));
    }
    at = &(*at)[*found];
  }
  return *at;
}

std::string write_profile(const Profile& profile) { return write_toml(describe(profile)); }

}  // namespace stickmap
