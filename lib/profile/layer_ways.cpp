#include "profile/layer_ways.h"

#include <algorithm>

#include "profile/bindings.h"

namespace stickmap {
namespace {

using Names = std::set<std::string>;

// What the actions of some bindings do to layers.
struct LayerMoves {
  Names held;
  Names toggled;
  Names switched_to;

  void add(const Action& action) {
    const auto note = [](Names& names, const LayerName& layer) {
      if (!layer.empty()) names.emplace(layer.name());
    };
    note(action.toggle ? toggled : held, action.layer);
    note(held, action.once_layer);
    note(toggled, action.toggle_layer);
    note(switched_to, action.switch_layer);
  }

  Names all() const {
    Names names = held;
    names.insert(toggled.begin(), toggled.end());
    names.insert(switched_to.begin(), switched_to.end());
    return names;
  }
};

LayerMoves moves_in(const Bindings& bindings) {
  LayerMoves moves;
  for_each_action(bindings, [&](const Action& action) { moves.add(action); });
  return moves;
}

// Calls `next_of` for `start` and for all that it leads to, and returns them.
Names all_from(const std::string& start, auto next_of) {
  Names found{start};
  for (std::vector<std::string> open{start}; !open.empty();) {
    const Names next = next_of(open.back());
    open.pop_back();
    for (const std::string& name : next)
      if (found.insert(name).second) open.push_back(name);
  }
  return found;
}

class LayerMap {
 public:
  explicit LayerMap(const PlayerBindings& player) {
    own_[std::string(kBaseLayer)] = moves_in(player.base);
    for (const auto& [name, layer] : player.layers) {
      own_[name] = moves_in(layer);
      with_base_[name] = moves_in(laid_over(player.base, layer));
    }
  }

  Names reached() {
    return all_from(std::string(kBaseLayer), [&](const std::string& layer) { return own_[layer].all(); });
  }

  bool is_latched_by(const Names& layers, const std::string& layer) {
    return std::ranges::any_of(layers, [&](const std::string& from) {
      return own_[from].toggled.contains(layer) || own_[from].switched_to.contains(layer);
    });
  }

  // It errs on the side of yes: any layer that can come on over this one may lend its buttons.
  bool has_a_way_back(const std::string& layer) {
    const Names over_it = all_from(layer, [&](const std::string& name) { return with_base_[name].all(); });
    return std::ranges::any_of(over_it, [&](const std::string& name) {
      const LayerMoves& moves = with_base_[name];
      const auto was_switched_to = [&](const std::string& other) {
        return with_base_[other].switched_to.contains(name);
      };
      const bool ends_itself = moves.toggled.contains(name) && std::ranges::any_of(over_it, was_switched_to);
      return name == kBaseLayer || moves.toggled.contains(layer) || ends_itself;
    });
  }

 private:
  std::map<std::string, LayerMoves> own_;
  std::map<std::string, LayerMoves> with_base_;
};

}  // namespace

LayerWays find_layer_ways(const PlayerBindings& player) {
  LayerMap map(player);
  LayerWays ways{.reached = map.reached()};
  for (const auto& [name, layer] : player.layers)
    if (map.is_latched_by(ways.reached, name) && !map.has_a_way_back(name)) ways.without_a_way_back.insert(name);
  return ways;
}

}  // namespace stickmap
