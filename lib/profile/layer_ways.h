#pragma once

#include <set>
#include <string>

#include "profile/profile.h"

namespace stickmap {

// Where one player's buttons, menus and zones can lead.
struct LayerWays {
  std::set<std::string> reached;
  // Layers that can be latched, and then never left for the base.
  std::set<std::string> without_a_way_back;
};

LayerWays find_layer_ways(const PlayerBindings& player);

}  // namespace stickmap
