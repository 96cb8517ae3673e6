#include "engine/button_table.h"

namespace stickmap {
namespace {

// Each button by itself on the virtual pad, then nothing.
constexpr auto kOnThePad = [] {
  std::array<Outputs, kPositionalButtons + 1> outputs;
  for (unsigned i = 0; i < kPositionalButtons; ++i) outputs[i] = {pad_button(static_cast<Button>(i))};
  return outputs;
}();

}  // namespace

ButtonTable::ButtonTable(const LayerTable& layers) : layer_table_(layers), layers_(layers.size()) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < layers.size(); ++i) count += layers[static_cast<LayerId>(i)].buttons.size();
  entries_.reserve(count);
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
    layers_[i].has_single.for_each([&](Button button) { lend_target(*layers_[i].singles[index_of(button)], button); });
  }
}

// A button that is only tuned holds what its twin is bound to, or else passes to the virtual pad under its name.
void ButtonTable::lend_target(BoundButtons& entry, Button button) const {
  if (!entry.runner.binding().wording.has_no_target) return;
  const Buttons twins = layer_table_.numbering().twins_of(button);
  const std::uint32_t names = (twins | entry.buttons).bits(Button::south, kPositionalButtons);
  entry.runner.set_target(kOnThePad[index_of(std::countr_zero(names))]);
  (twins & layers_.front().has_single).for_each([&](Button twin) {
    const ButtonBinding& bound = layers_.front().singles[index_of(twin)]->runner.binding();
    if (!bound.wording.has_no_target) entry.runner.set_target(bound.press.to ? *bound.press.to : kOnThePad.back());
  });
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
