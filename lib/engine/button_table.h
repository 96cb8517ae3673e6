#pragma once

#include <span>
#include <vector>

#include "engine/runner_pool.h"

namespace stickmap {

// The button and chord bindings of each layer, and the ways to look one up. What is found comes with its runner.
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

  // Forgets every runner, and catches up with the layer table's numbering.
  void reset();

  // Each that has been found since.
  std::span<const RunnerPool::Slot> in_use() const { return pool_.in_use(); }
  std::size_t most_in_use() const { return pool_.capacity(); }

  BoundButtons* find(LayerId layer, const Buttons& buttons) const;
  // For the entry of a menu or a zone.
  BoundButtons* find(const Action& action) const;
  // The same, by what it does. Null if no entry does that.
  BoundButtons* find_alike(const Action& action) const;
  // The newest layer that names the button or one of `twins` decides.
  Taker find(const LayerStack& stack, Button button, const Buttons& twins) const;
  // With their twins.
  Buttons chord_members(const LayerStack& stack) const;

  // The largest chord that needs no button outside `down` and has one of `including`.
  BoundButtons* complete_chord(const LayerStack& stack, const Buttons& down, const Buttons& including) const;
  bool is_part_of_larger_chord(const LayerStack& stack, const Buttons& buttons) const;

 private:
  struct Row {
    const PlayerButton* button = nullptr;
    // It may have gone to another row since.
    mutable RunnerPool::Slot* slot = nullptr;
  };

  struct Layer {
    // In the order of Button.
    std::vector<Row> singles;
    Buttons has_single;
    std::vector<Row> chords;
    Buttons chord_members;
    // Buttons that the layer binds as a stick or feeds to a motor, and so hides from the layers below.
    Buttons taken;

    const Row& single(Button button) const { return singles[has_single.count_below(button)]; }
  };

  BoundButtons* entry_of(LayerId layer, const Row& row) const;
  void lend_target(BoundButtons& entry, Button button) const;

  const LayerTable& layer_table_;
  std::vector<Layer> layers_;
  mutable RunnerPool pool_;
};

}  // namespace stickmap
