#include "engine/button_table.h"

namespace stickmap {

ButtonTable::ButtonTable(const LayerTable& layers) : layer_table_(layers), layers_(layers.size()) {
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const auto layer = static_cast<LayerId>(i);
    for (const auto& [buttons, binding] : layers[layer].buttons)
      entries_.push_back({layer, buttons, {*binding, layers}});
  }
  for (BoundButtons& entry : entries_) {
    Layer& layer = layers_[index_of(entry.layer)];
    if (entry.is_chord()) {
      layer.chords.push_back(&entry);
      layer.chord_members |= entry.buttons;
    } else {
      layer.has_single |= entry.buttons;
      entry.buttons.for_each([&](Button button) { layer.singles[index_of(button)] = &entry; });
    }
  }
}

void ButtonTable::renumber() {
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    const auto layer = static_cast<LayerId>(i);
    const Bindings& bindings = layer_table_[layer];
    Controls taken = layer_table_.fed_by(layer);
    for (const Stick stick : kSticks) {
      const auto& binding = bindings.sticks[index_of(stick)];
      if (binding && binding->to.output != StickOutput::unset) taken |= controls_of(stick);
    }
    layers_[i].taken = layer_table_.numbering().with_twins(taken).buttons;
    bindings.only_tuned.for_each([&](Button button) { lend_target(*layers_[i].singles[index_of(button)], button); });
  }
}

// A button that is only tuned holds what its twin is bound to, or else passes to the virtual pad under its name.
void ButtonTable::lend_target(BoundButtons& tuned, Button button) const {
  const Buttons twins = layer_table_.numbering().twins_of(button);
  Outputs target;
  target.add_bits(Output::first_pad_button, (twins | tuned.buttons).bits(Button::south, kPositionalButtons));
  (twins - layer_table_[LayerId::base].only_tuned).for_each([&](Button twin) {
    if (const BoundButtons* bound = layers_.front().singles[index_of(twin)])
      target = bound->runner.binding().press.to.value_or(Outputs{});
  });
  tuned.runner.set_target(target);
}

BoundButtons* ButtonTable::find(LayerId layer, const Buttons& buttons) const {
  const Layer& entries = layers_[index_of(layer)];
  BoundButtons* found = nullptr;
  if (buttons.count() == 1) buttons.for_each([&](Button button) { found = entries.singles[index_of(button)]; });
  for (BoundButtons* chord : entries.chords)
    if (chord->buttons == buttons) found = chord;
  return found;
}

ButtonTable::Taker ButtonTable::find(const LayerStack& stack, Button button, const Buttons& twins) const {
  for (const LayerId id : stack.newest_first()) {
    const Layer& layer = layers_[index_of(id)];
    const Buttons& players_own = layer_table_[id].players_own;
    if (players_own.meets(twins) && !players_own.has(button)) return {.twin = true};
    if (layer.has_single.has(button)) return {layer.singles[index_of(button)]};
    if (layer.taken.has(button)) return {};
    if (layer.has_single.meets(twins)) return {.twin = true};
  }
  return {};
}

Buttons ButtonTable::chord_members(const LayerStack& stack) const {
  Buttons members;
  for (const LayerId layer : stack.newest_first()) members |= layers_[index_of(layer)].chord_members;
  return layer_table_.numbering().with_twins(members);
}

BoundButtons* ButtonTable::complete_chord(const LayerStack& stack, const Buttons& down,
                                          const Buttons& including) const {
  BoundButtons* best = nullptr;
  for (const LayerId layer : stack.newest_first()) {
    for (BoundButtons* chord : layers_[index_of(layer)].chords) {
      if (!down.contains(chord->buttons) || !chord->buttons.meets(including)) continue;
      if (best == nullptr || chord->buttons.count() > best->buttons.count()) best = chord;
    }
  }
  return best;
}

bool ButtonTable::is_part_of_larger_chord(const LayerStack& stack, const Buttons& buttons) const {
  return std::ranges::any_of(stack.newest_first(), [&](LayerId layer) {
    return std::ranges::any_of(layers_[index_of(layer)].chords, [&](const BoundButtons* chord) {
      return chord->buttons.count() > buttons.count() &&
             layer_table_.numbering().with_twins(chord->buttons).contains(buttons);
    });
  });
}

}  // namespace stickmap
