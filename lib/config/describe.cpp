#include "config/describe.h"

#include <fmt/core.h>

#include "config/named_targets.h"
#include "config/profile_file.h"
#include "config/quantities.h"
#include "core/text.h"
#include "profile/needs.h"
#include "profile/players.h"
#include "profile/settings.h"

namespace stickmap {
namespace {

Json shortened(const Json& settings, const Json& defaults, const Json& inherited = {});

Json written(bool value) { return value; }
Json written(int value) { return value; }
Json written(double value) { return value == std::floor(value) ? Json(static_cast<long>(value)) : Json(value); }
Json written(const std::string& text) { return text; }
Json written(const std::vector<std::string>& texts) { return texts; }
Json written(Duration time) { return write_quantity(milliseconds(time), kTimeSpelling); }
Json written(Sensitivity sensitivity) {
  return write_quantity(sensitivity.value,
                        sensitivity.is_ratio ? kRatioSpelling : spelling_of(Unit::pixels_per_degree));
}
Json written(Vec2 point) { return Json::array({written(point.x), written(point.y)}); }
Json written(Span span) { return written(Vec2{span.from, span.to}); }
Json written(Aspect aspect) { return write_number(aspect.width) + ":" + write_number(aspect.height); }
Json written(Area area) {
  return Json::array({written(area.left), written(area.top), written(area.width), written(area.height)});
}
Json written(const LayerName& layer) { return layer.empty() ? Json() : Json(layer.name()); }
Json written(Button button) { return name_of(button); }
Json written(const Outputs& outputs) { return name_of(outputs); }
Json written(const Action& action) { return shortened(describe_settings(action), describe_settings(Action{})); }

template <Unit Kind>
Json written(Quantity<Kind> quantity) {
  return write_quantity(quantity.value, spelling_of(Kind));
}

template <typename Enum>
requires requires(Enum value) { choices(value); }
Json written(Enum value) {
  const std::string_view name = choices(value)[index_of(value)];
  const auto number = parse_number<int>(name);
  return number ? Json(*number) : Json(name);
}

template <typename Value>
Json written(const std::vector<Value>& values) {
  Json list = Json::array();
  for (const Value& value : values) list.push_back(written(value));
  return list;
}

template <typename Value>
Json written(const PerAxis<Value>& both) {
  if (both.x == both.y) return written(both.x);
  return Json::array({written(both.x), written(both.y)});
}

Json written(const Curve& curve) {
  return curve.points.empty() ? written(curve.exponent) : written(*curve.points.storage());
}

Json written(const std::vector<MacroStep>& steps) {
  Json list = Json::array();
  for (const MacroStep& step : steps) {
    list.push_back(written(step.outputs));
    if (step.length != kTapLength) list.push_back(written(step.length));
  }
  return list;
}

Json written(const StickTarget& target) {
  if (target.output == StickOutput::unset) return {};
  for (const auto& [name, named] : kStickTargets)
    if (named == target) return name;
  return shortened(describe_settings(target.directions), describe_settings(DirectionOutputs{}));
}

Json written(const SharedList<MotorSource>& sources) {
  Json table = Json::object();
  for (const MotorSource& source : sources) {
    const std::string name = std::visit([](auto control) { return name_of(control); }, source.control);
    if (sources.size() == 1 && source.factor == 1) return name;
    table[name] = written(source.factor);
  }
  return sources.empty() ? Json() : table;
}

Json written(const MotorTarget& target) {
  for (const auto& [name, output] : kMotorTargets)
    if (output == target.output) return name;
  if (target.output == MotorOutput::pad_axis) return "pad." + name_of(target.axis);
  // Alone, "pad.left_trigger" would read back as the axis.
  if (target.negative.none() && !target.positive.meets(kPadOutputs)) return written(target.positive);
  return Json::array({written(target.negative), written(target.positive)});
}

template <typename Value>
Json written(const Shared<Value>& value) {
  return value ? written(*value) : Json();
}

template <typename Value>
Json written(const std::optional<Value>& value) {
  return value ? written(*value) : Json();
}

// Keeps what differs from the default or from what would be inherited. `{ to = "z" }` becomes "z".
Json shortened(const Json& settings, const Json& defaults, const Json& inherited) {
  Json kept = Json::object();
  for (const auto& [name, value] : settings.items())
    if (!value.is_null() && (value != defaults[name] || (inherited.contains(name) && value != inherited[name])))
      kept[name] = value;
  return kept.size() == 1 && kept.contains("to") ? kept["to"] : kept;
}

template <typename Settings>
Settings in_effect(Settings settings) {
  if constexpr (std::is_base_of_v<StickBinding, Settings>) {
    settings.turn_rate = settings.turn_rate_in_effect();
    settings.slack = settings.slack_in_effect();
  }
  return settings;
}

template <typename Settings>
Json describe_named(Settings settings, const NamedSettings& named) {
  Json table = Json::object();
  const auto add = [&]<typename Value>(const char* name, const Value& value, Range /*range*/, const char* /*help*/) {
    const NamedSetting* setting = find_setting(named, name);
    if (setting == nullptr) return;
    if constexpr (std::is_same_v<Value, Shared<Action>>) {
      table[name] = describe_named(value.copy(), setting->parts);
    } else {
      table[name] = written(value);
    }
  };
  fields(add, settings);
  return table.size() == 1 && table.contains("to") ? table["to"] : table;
}

// What an entry inherits is left out, so the whole stays in proportion to the profile's text.
template <typename Binding>
Json as_written(const Binding& binding, const Json& inherited = {}) {
  if (binding.wording.named) return describe_named(binding, *binding.wording.named);
  Json settings = describe_settings(binding);
  if (binding.wording.has_no_target) settings["to"] = nullptr;
  const Json entry = shortened(settings, describe_settings(Binding{}), inherited);
  return entry.empty() && std::is_same_v<Binding, GyroBinding> ? Json("none") : entry;
}

// Without the motors, and in the order of a file.
void for_each_control(const Bindings& bindings, auto visit) {
  for (const Stick stick : kSticks)
    if (const auto& binding = bindings.sticks[index_of(stick)]) visit(name_of(stick), *binding);
  for (const Surface surface : kSurfaces)
    if (const auto& binding = bindings.surfaces[index_of(surface)]) visit(name_of(surface), *binding);
  if (bindings.gyro) visit("gyro", *bindings.gyro);
  for (const bool chords : {false, true})
    for (const auto& [buttons, binding] : bindings.buttons)
      if ((buttons.count() > 1) == chords) visit(name_of(buttons), *binding);
}

// A motor that an importer has made up must spell out where it differs from the one that it would inherit from.
Json describe_bindings(const Bindings& bindings, const Bindings& parent) {
  Json table = Json::object();
  for_each_control(bindings, [&](const std::string& name, const auto& binding) { table[name] = as_written(binding); });
  for (const auto& [name, motor] : bindings.motors) {
    const bool would_inherit = !motor->wording.named && parent.motors.contains(name);
    table["motor"][name] = as_written(*motor, would_inherit ? describe_settings(*parent.motors.at(name)) : Json());
  }
  return table;
}

Json describe_player(const PlayerBindings& player, const Bindings& parent) {
  Json table = describe_bindings(player.base, parent);
  for (const auto& [name, layer] : player.layers) table["layer"][name] = describe_bindings(layer, player.base);
  return table;
}

using SettingPath = std::span<const std::string_view>;

// A chord's members may come in any order.
bool is_same_name(std::string_view one, std::string_view other) {
  return std::ranges::is_permutation(split(one, '+'), split(other, '+'));
}

// The next two list every name, but fill in only the one that `path` leads to. All of them together, each with every
// curve that it inherits, could take gigabytes.
Json bindings_along(const Bindings& bindings, SettingPath path) {
  if (path.empty()) return describe_bindings(bindings, {});
  Json table = Json::object();
  for_each_control(bindings, [&](const std::string& name, const auto& binding) {
    table[name] = is_same_name(name, path[0]) ? describe_settings(in_effect(binding)) : Json();
  });
  for (const auto& [name, motor] : bindings.motors)
    table["motor"][name] = path[0] == "motor" ? describe_settings(*motor) : Json();
  return table;
}

Json player_along(const PlayerBindings& player, SettingPath path) {
  Json table = bindings_along(player.base, path);
  for (const auto& [name, layer] : player.layers) {
    Json& entry = table["layer"][name];
    if (path[0] != "layer") continue;
    if (path.size() == 1) {
      entry = describe_bindings(layer, {});
    } else if (is_same_name(name, path[1])) {
      entry = bindings_along(layer, path.subspan(2));
    }
  }
  return table;
}

Json profile_along(const Profile& profile, SettingPath path) {
  Json table = describe_settings(profile);
  const Needs needs = needs_of(profile);
  table["unbound"] = written(needs.passes_unbound ? Unbound::pass : Unbound::ignore);
  table["virtual_pad"] = written(needs.pad);
  table.update(player_along(profile.everyone, path));
  table["shake"] = describe_settings(profile.shake);
  for (const auto& [number, player] : profile.players) {
    const std::string name = std::to_string(number + 1);
    Json& entry = table["player"][name];
    if (path[0] != "player" || (path.size() > 1 && path[1] != name)) continue;
    const bool whole_section = path.size() <= 2 || (path[2] == "layer" && path.size() <= 4);
    entry =
        whole_section ? describe_player(player.own, {}) : player_along(bindings_of(profile, number), path.subspan(2));
  }
  return table;
}

}  // namespace

template <typename Settings>
Json describe_settings(const Settings& settings) {
  Json table = Json::object();
  const auto add = [&](const char* name, const auto& value, Range /*range*/, const char* /*help*/) {
    table[name] = written(value);
  };
  Settings copy = settings;
  fields(add, copy);
  return table;
}

template Json describe_settings(const Profile&);
template Json describe_settings(const Action&);
template Json describe_settings(const ButtonBinding&);
template Json describe_settings(const DirectionOutputs&);
template Json describe_settings(const StickBinding&);
template Json describe_settings(const TouchBinding&);
template Json describe_settings(const GyroBinding&);
template Json describe_settings(const Motor&);
template Json describe_settings(const ShakeSettings&);

Json describe(const Profile& profile) {
  Json table = shortened(describe_settings(profile), describe_settings(Profile{}));
  const Json shake = shortened(describe_settings(profile.shake), describe_settings(ShakeSettings{}));
  table.update(describe_player(profile.everyone, {}));
  if (!shake.empty()) table["shake"] = shake.is_object() ? shake : Json{{"to", shake}};
  for (const auto& [number, player] : profile.players)
    table["player"][std::to_string(number + 1)] = describe_player(player.own, profile.everyone.base);
  return table;
}

Json setting_at(const Profile& profile, std::string_view path) {
  const std::string folded = fold_name(path);
  const auto parts = split(folded, '.');
  const Json all = profile_along(profile, parts);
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
