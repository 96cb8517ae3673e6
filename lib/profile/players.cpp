#include "profile/players.h"

#include <type_traits>

#include "profile/settings.h"

namespace stickmap {
namespace {

template <typename Settings>
void copy_named(const NamedSettings& named, Settings from, Settings& to) {
  std::vector<const void*> sources;
  const auto list = [&](const char* /*name*/, const auto& value, Range /*range*/, const char* /*help*/) {
    sources.push_back(&value);
  };
  fields(list, from);

  auto next = sources.begin();
  const auto copy = [&]<typename Value>(const char* name, Value& value, Range /*range*/, const char* /*help*/) {
    const Value& source = *static_cast<const Value*>(*next++);
    const NamedSetting* setting = find_setting(named, name);
    if (setting == nullptr) return;
    if constexpr (std::is_same_v<Value, Shared<Action>>) {
      Action action = value.copy();
      copy_named(setting->parts, source.copy(), action);
      value = Shared(std::move(action));
    } else {
      value = source;
    }
  };
  fields(copy, to);
}

// A layer's entry that only tunes is laid over the player's own binding, and so keeps that player's keys.
template <typename Binding>
void retune(Shared<Binding>& in_layer, const Shared<Binding>& own) {
  if (!in_layer || !own || !in_layer->wording.named) return;
  Binding binding = *own;
  copy_named(*in_layer->wording.named, *in_layer, binding);
  in_layer = Shared(std::move(binding));
}

// Calls `visit` with each control's binding in `into` and in `own`, for the controls that `own` names.
void for_each_own(Bindings& into, const Bindings& own, auto visit) {
  for (const auto& [buttons, binding] : own.buttons) visit(into.buttons[buttons], binding);
  for (std::size_t i = 0; i < own.sticks.size(); ++i)
    if (own.sticks[i]) visit(into.sticks[i], own.sticks[i]);
  for (std::size_t i = 0; i < own.surfaces.size(); ++i)
    if (own.surfaces[i]) visit(into.surfaces[i], own.surfaces[i]);
  if (own.gyro) visit(into.gyro, own.gyro);
  for (const auto& [name, motor] : own.motors) visit(into.motors[name], motor);
}

void retune(Bindings& layer, const Bindings& own) {
  for_each_own(layer, own, [](auto& in_layer, const auto& binding) { retune(in_layer, binding); });
  const auto not_in_layer = [](const auto& entry) { return !entry.second; };
  std::erase_if(layer.buttons, not_in_layer);
  std::erase_if(layer.motors, not_in_layer);
}

void replace(Bindings& inherited, const Bindings& own) {
  for_each_own(inherited, own, [](auto& slot, const auto& binding) { slot = binding; });
  for (const auto& [buttons, binding] : own.buttons)
    if (buttons.count() == 1) inherited.players_own |= buttons;
  const auto& dpad = own.sticks[index_of(Stick::dpad)];
  if (dpad && !dpad->wording.named) inherited.players_own |= kDpadButtons;
}

}  // namespace

PlayerBindings bindings_of(const Profile& profile, int player) {
  const auto found = profile.players.find(player);
  if (found == profile.players.end())
    return player > 0 && profile.players_have_keys ? profile.everyone_without_keys : profile.everyone;

  const PlayerEntry& entry = found->second;
  PlayerBindings bindings = entry.inherits_keys ? profile.everyone : profile.everyone_without_keys;
  replace(bindings.base, entry.own.base);
  for (auto& [name, layer] : bindings.layers) retune(layer, entry.own.base);
  for (const auto& [name, layer] : entry.own.layers) replace(bindings.layers[name], layer);
  return bindings;
}

}  // namespace stickmap
