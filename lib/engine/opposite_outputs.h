#pragma once

#include <vector>

#include "engine/layer_table.h"

namespace stickmap {

// Which outputs steer against each other: the arrow keys, the virtual pad's directions, and whatever a player's
// sticks, d-pad and motors hold on their two sides.
class OppositeOutputs {
 public:
  OppositeOutputs() = default;
  explicit OppositeOutputs(const LayerTable& layers);

  Outputs against(const Outputs& outputs) const;

 private:
  void add(const Bindings& bindings);
  void add_buttons(std::span<const PlayerButton> bound, Button up);
  void add(const DirectionOutputs& directions);
  void add_pair(const Outputs& one, const Outputs& other);

  std::vector<std::pair<Outputs, Outputs>> pairs_;
};

}  // namespace stickmap
