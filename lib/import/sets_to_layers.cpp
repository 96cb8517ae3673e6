#include "import/sets_to_layers.h"

#include <algorithm>

namespace stickmap {
namespace {

bool leads_to(const Bindings& set, const std::string& layer) {
  return std::ranges::any_of(set.buttons, [&](const auto& entry) {
    return entry.second->press.layer.name() == layer || entry.second->press.switch_layer.name() == layer;
  });
}

bool binds_dpad_button(const Bindings& set) {
  return std::ranges::any_of(set.buttons, [](const auto& entry) { return entry.first.meets(kDpadButtons); });
}

// Names in `layer` each control that `set` has otherwise than `below`.
void add_differences(Bindings& layer, const Bindings& set, const Bindings& below) {
  const auto differences = [](auto& into, const auto& own, const auto& other, auto unbound) {
    for (const auto& [key, binding] : own)
      if (!other.contains(key) || other.at(key) != binding) into[key] = binding;
    for (const auto& [key, binding] : other)
      if (!own.contains(key)) into[key] = Shared(unbound(*binding));
  };
  differences(layer.buttons, set.buttons, below.buttons,
              [](const ButtonBinding& /*old*/) { return ButtonBinding{.press = {.to = Outputs{}}}; });
  differences(layer.motors, set.motors, below.motors, [](const Motor& old) { return Motor{.from = old.from}; });
  for (std::size_t i = 0; i < set.sticks.size(); ++i) {
    const bool covers_buttons = i == index_of(Stick::dpad) && set.sticks[i] && binds_dpad_button(below);
    if (set.sticks[i] != below.sticks[i] || covers_buttons)
      layer.sticks[i] = set.sticks[i] ? set.sticks[i] : Shared(StickBinding{.to = {StickOutput::none}});
  }
  // A layer that binds a control takes it from the motors below, so the set's own motors must stand beside it.
  if (layer != Bindings{})
    for (const auto& [name, motor] : set.motors) layer.motors[name] = motor;
  // A layer's d-pad takes all four buttons by itself.
  if (layer.sticks[index_of(Stick::dpad)]) {
    std::erase_if(layer.buttons, [&](const auto& entry) {
      return entry.first.count() == 1 && entry.first.meets(kDpadButtons) && !set.buttons.contains(entry.first);
    });
    for (const auto& [buttons, binding] : set.buttons)
      if (buttons.meets(kDpadButtons)) layer.buttons[buttons] = binding;
  }
}

}  // namespace

std::string layer_name(int set) { return set == 1 ? std::string(kBaseLayer) : "set" + std::to_string(set); }

PlayerBindings sets_to_layers(std::vector<Bindings> sets, const std::set<int>& held_sets) {
  std::vector<int> in_use;
  for (int number = 2; index_of(number) <= sets.size(); ++number) {
    const bool named =
        std::ranges::any_of(sets, [&](const Bindings& set) { return leads_to(set, layer_name(number)); });
    if (named || sets[index_of(number - 1)] != Bindings{}) in_use.push_back(number);
  }
  // A d-pad that the original leaves alone must not follow the stick.
  const auto stick_holds_keys = [](const Bindings& set) {
    return set.sticks[0] && set.sticks[0]->to.output == StickOutput::directions;
  };
  if (!binds_dpad_button(sets.front()) && std::ranges::any_of(sets, stick_holds_keys))
    for (Bindings& set : sets)
      if (auto& dpad = set.sticks[index_of(Stick::dpad)]; !dpad) dpad = Shared(StickBinding{.to = {StickOutput::none}});

  PlayerBindings player{sets.front()};
  for (const int number : in_use) {
    const Bindings& set = sets[index_of(number - 1)];
    Bindings& layer = player.layers[layer_name(number)];
    add_differences(layer, set, player.base);
    // A held layer can also lie on any layer that has its button, or lets the base's button through.
    for (const int other : held_sets.contains(number) ? in_use : std::vector<int>{})
      if (other != number && leads_to(sets[index_of(other - 1)], layer_name(number)))
        add_differences(layer, set, sets[index_of(other - 1)]);
  }
  return player;
}

}  // namespace stickmap
