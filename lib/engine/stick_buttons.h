#pragma once

#include "core/pad_state.h"
#include "engine/layer_table.h"
#include "engine/stick_runner.h"

namespace stickmap {

// Makes buttons of each thumbstick's wedges and rings, with that stick's own deadzone and other settings.
class StickButtons {
 public:
  // Only the sticks that have a button in `named` are followed.
  StickButtons(const LayerTable& layers, const Buttons& named) : layers_(layers), named_(named & kStickButtons) {}

  void select(const LayerStack& stack);
  void start(const PadState& pad);
  // After start and select.
  void take_over(const StickButtons& previous);
  // Returns those that are down. `whole` also has the sticks that a menu holds back from `pad`.
  Buttons step(const PadState& pad, const std::array<Vec2, kThumbsticks.size()>& whole, Step& step);

  // The directions that a button has taken from the stick's keys.
  Directions taken_from_keys(Stick stick) const { return sides_[index_of(stick)].bound; }
  // Removes the directions that a button has taken from what an older layer, or nothing, does with the stick's tilt.
  void take_from_axes(PadState& pad) const;

 private:
  struct Side {
    StickRunner runner;
    const StickBinding* selected = nullptr;
    Buttons down;
    Buttons just_pressed;
    // A button that brings on a layer reads the stick as before, until it is let go. Otherwise that layer could
    // release it, and the two would take turns without end.
    Buttons pinning;
    Directions bound = 0;
    Directions taken_from_axes = 0;
  };

  void find_taken(Stick stick, const LayerStack& stack, Side& side) const;

  const LayerTable& layers_;
  Buttons named_;
  std::array<Side, kThumbsticks.size()> sides_;
};

}  // namespace stickmap
