#pragma once

#include <vector>

#include "engine/button_runner.h"

namespace stickmap {

struct BoundButtons {
  LayerId layer;
  // Several, for a chord.
  Buttons buttons;
  ButtonRunner runner;

  bool is_chord() const { return buttons.count() > 1; }
};

// A runner for each button and chord binding of each layer, and the ways to look one up.
class ButtonTable {
 public:
  // Who gets a press. With neither set, the button is unbound.
  struct Taker {
    BoundButtons* entry = nullptr;
    // It is bound under its other name, which is pressed along with it.
    bool twin = false;

    bool unbound() const { return entry == nullptr && !twin; }
  };

  explicit ButtonTable(const LayerTable& layers);
  ButtonTable(const ButtonTable&) = delete;
  ButtonTable& operator=(const ButtonTable&) = delete;

  // Catches up with the layer table's numbering.
  void renumber();

  std::span<BoundButtons> all() { return entries_; }
  std::span<const BoundButtons> all() const { return entries_; }

  BoundButtons* find(LayerId layer, const Buttons& buttons) const;
  // The newest layer that names the button or one of `twins` decides.
  Taker find(const LayerStack& stack, Button button, const Buttons& twins) const;
  // With their twins.
  Buttons chord_members(const LayerStack& stack) const;

  // The largest chord that needs no button outside `down` and has one of `including`.
  BoundButtons* complete_chord(const LayerStack& stack, const Buttons& down, const Buttons& including) const;
  bool is_part_of_larger_chord(const LayerStack& stack, const Buttons& buttons) const;

 private:
  struct Layer {
    std::array<BoundButtons*, kButtonCount> singles{};
    Buttons has_single;
    std::vector<BoundButtons*> chords;
    Buttons chord_members;
    // Buttons that the layer binds as a stick or feeds to a motor, and so hides from the layers below.
    Buttons taken;
  };

  void lend_target(BoundButtons& entry, Button button) const;

  const LayerTable& layer_table_;
  std::vector<BoundButtons> entries_;
  std::vector<Layer> layers_;
};

}  // namespace stickmap
