#pragma once

#include <vector>

#include "profile/profile.h"

namespace stickmap {

// Which outputs steer against each other: the arrow keys, the virtual pad's directions, and whatever a player's
// sticks, d-pad and motors hold on their two sides.
class OppositeOutputs {
 public:
  OppositeOutputs() = default;
  explicit OppositeOutputs(const PlayerBindings& player);

  Outputs against(const Outputs& outputs) const;

 private:
  void add(const Bindings& bindings);
  void add(const DirectionOutputs& directions);
  void add_pair(const Outputs& one, const Outputs& other);

  std::vector<std::pair<Outputs, Outputs>> pairs_;
};

}  // namespace stickmap
