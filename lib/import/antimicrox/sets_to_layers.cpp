#include "import/antimicrox/sets_to_layers.h"

#include <algorithm>

#include "import/layers.h"
#include "profile/bindings.h"

namespace stickmap {
namespace {

bool leads_to(const Bindings& set, const std::string& layer) {
  bool found = false;
  for_each_action(set, [&](const Action& action) {
    found = found || action.layer.name() == layer || action.switch_layer.name() == layer;
  });
  return found;
}

// A d-pad that is only kept from following the stick does not count.
bool binds_anything(Bindings set) {
  Shared<StickBinding>& dpad = set.sticks[index_of(Stick::dpad)];
  if (dpad && dpad->to.output == StickOutput::none) dpad = {};
  return set != Bindings{};
}

}  // namespace

std::string layer_name(int set) { return set == 1 ? std::string(kBaseLayer) : "set" + std::to_string(set); }

PlayerBindings sets_to_layers(const std::vector<Bindings>& sets, const std::set<int>& held_sets) {
  std::vector<int> in_use;
  for (int number = 2; index_of(number) <= sets.size(); ++number) {
    const bool named =
        std::ranges::any_of(sets, [&](const Bindings& set) { return leads_to(set, layer_name(number)); });
    if (named || binds_anything(sets[index_of(number - 1)])) in_use.push_back(number);
  }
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
