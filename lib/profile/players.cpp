#include "profile/players.h"

#include <type_traits>

#include "profile/settings.h"

namespace stickmap {
namespace {

constexpr std::size_t kMostSettings = 64;

// `keep` finds a home for each gesture that changes.
template <typename Settings>
void copy_named(const NamedSettings& named, Settings from, Settings& to, auto keep) {
  std::array<const void*, kMostSettings> sources{};
  std::size_t next = 0;
  const auto list = [&](const char* /*name*/, const auto& value, Range /*range*/, const char* /*help*/) {
    sources.at(next++) = &value;
  };
  fields(list, from);

  next = 0;
  const auto copy = [&]<typename Value>(const char* name, Value& value, Range /*range*/, const char* /*help*/) {
    const Value& source = *static_cast<const Value*>(sources[next++]);
    const NamedSetting* setting = find_setting(named, name);
    if (setting == nullptr) return;
    if constexpr (std::is_same_v<Value, Shared<Action>>) {
      Action action = value.copy();
      copy_named(setting->parts, source.copy(), action, keep);
      value = keep(std::move(action));
    } else {
      value = source;
    }
  };
  fields(copy, to);
}

// A layer's entry that only tunes is laid over the player's own binding, and so keeps that player's keys.
template <typename Binding>
Binding with_tuning(Binding binding, const Binding& tuning) {
  copy_named(*tuning.wording.named, tuning, binding, [](Action action) { return Shared(std::move(action)); });
  return binding;
}

// Calls `visit` with each binding in `into` and in `own`, for the two-axis controls that `own` names.
void for_each_own(Bindings& into, const Bindings& own, auto visit) {
  for (std::size_t i = 0; i < own.sticks.size(); ++i)
    if (own.sticks[i]) visit(into.sticks[i], own.sticks[i]);
  for (std::size_t i = 0; i < own.surfaces.size(); ++i)
    if (own.surfaces[i]) visit(into.surfaces[i], own.surfaces[i]);
  if (own.gyro) visit(into.gyro, own.gyro);
}

void retune(Bindings& layer, const Bindings& own) {
  for_each_own(layer, own, [](auto& in_layer, const auto& binding) {
    if (in_layer && in_layer->wording.named) in_layer = Shared(with_tuning(*binding, *in_layer));
  });
}

void replace(Bindings& inherited, const Bindings& own) {
  for_each_own(inherited, own, [](auto& slot, const auto& binding) { slot = binding; });
  Buttons singles;
  for (const auto& [buttons, binding] : own.buttons)
    if (buttons.count() == 1) singles |= buttons;
  const auto& dpad = own.sticks[index_of(Stick::dpad)];
  if (dpad && !dpad->wording.named) singles |= kDpadButtons;
  inherited.precedence.insert(inherited.precedence.begin(), singles);
}

Bindings two_axis_part(const Bindings& bindings) {
  return {{}, bindings.sticks, bindings.surfaces, bindings.gyro, {}, bindings.precedence};
}

const PlayerBindings& inherited_by(const Profile& profile, int player) {
  const auto entry = profile.players.find(player);
  const bool has_keys =
      entry != profile.players.end() ? entry->second.inherits_keys : player == 0 || !profile.players_have_keys;
  return has_keys ? profile.everyone : profile.everyone_without_keys;
}

const PlayerBindings& own_lines_of(const Profile& profile, int player) {
  static const PlayerBindings kNone;
  const auto entry = profile.players.find(player);
  return entry != profile.players.end() ? entry->second.own : kNone;
}

const Bindings& layer_of(const PlayerBindings& player, const std::string& name) {
  static const Bindings kNone;
  if (name == kBaseLayer) return player.base;
  const auto layer = player.layers.find(name);
  return layer != player.layers.end() ? layer->second : kNone;
}

template <typename Key, typename Binding>
std::vector<PlayerLine<Key, Binding>> lines_of(const Profile& profile, int player, const std::string& layer,
                                               std::map<Key, Shared<Binding>> Bindings::*kind) {
  const auto& own_top = own_lines_of(profile, player).base.*kind;
  const auto& own = layer_of(own_lines_of(profile, player), layer).*kind;
  std::vector<PlayerLine<Key, Binding>> lines;
  for (const auto& line : layer_of(inherited_by(profile, player), layer).*kind) {
    if (own.contains(line.first)) continue;
    const auto players_line = own_top.find(line.first);
    if (line.second->wording.named && players_line != own_top.end()) {
      lines.push_back({&*players_line, line.second.get()});
    } else {
      lines.push_back({&line});
    }
  }
  for (const auto& line : own) lines.push_back({&line});
  std::ranges::sort(lines, std::less<>(), &PlayerLine<Key, Binding>::key);
  lines.shrink_to_fit();
  return lines;
}

void add_lines(const auto& lines, auto& bindings) {
  for (const auto& line : lines)
    bindings[line.key()] =
        line.tuning != nullptr ? Shared(with_tuning(line.untuned(), *line.tuning)) : line.line->second;
}

}  // namespace

PlayerBindings bindings_of(const Profile& profile, int player) {
  const auto complete = [&](const std::string& name, Bindings& layer) {
    add_lines(player_buttons(profile, player, name), layer.buttons);
    add_lines(player_motors(profile, player, name), layer.motors);
  };
  PlayerBindings bindings = two_axis_bindings_of(profile, player);
  complete(std::string(kBaseLayer), bindings.base);
  for (auto& [name, layer] : bindings.layers) complete(name, layer);
  return bindings;
}

PlayerBindings two_axis_bindings_of(const Profile& profile, int player) {
  const PlayerBindings& inherited = inherited_by(profile, player);
  PlayerBindings bindings{.base = two_axis_part(inherited.base)};
  for (const auto& [name, layer] : inherited.layers) bindings.layers[name] = two_axis_part(layer);
  if (!profile.players.contains(player)) return bindings;

  const PlayerBindings& own = own_lines_of(profile, player);
  replace(bindings.base, own.base);
  for (auto& [name, layer] : bindings.layers) retune(layer, own.base);
  for (const auto& [name, layer] : own.layers) replace(bindings.layers[name], layer);
  return bindings;
}

std::vector<PlayerButton> player_buttons(const Profile& profile, int player, const std::string& layer) {
  return lines_of(profile, player, layer, &Bindings::buttons);
}

std::vector<PlayerMotor> player_motors(const Profile& profile, int player, const std::string& layer) {
  return lines_of(profile, player, layer, &Bindings::motors);
}

Motor tuned(const PlayerMotor& motor) {
  return motor.tuning != nullptr ? with_tuning(motor.untuned(), *motor.tuning) : motor.untuned();
}

const ButtonBinding& TunedButton::assign(const ButtonBinding& binding, const ButtonBinding& tuning) {
  binding_ = binding;
  std::size_t used = 0;
  copy_named(*tuning.wording.named, tuning, binding_, [&](Action action) {
    gestures_[used] = std::move(action);
    return Shared<Action>::borrowed(gestures_[used++]);
  });
  return binding_;
}

}  // namespace stickmap
