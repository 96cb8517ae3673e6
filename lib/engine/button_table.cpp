#include "engine/button_table.h"

namespace stickmap {
namespace {

// Each button by itself on the virtual pad, then nothing.
constexpr auto kOnThePad = [] {
  std::array<Outputs, kPositionalButtons + 1> outputs;
  for (unsigned i = 0; i < kPositionalButtons; ++i) outputs[i] = {pad_button(static_cast<Button>(i))};
  return outputs;
}();

RunnerPool pool_for(const LayerTable& layers) {
  std::size_t count = 0;
  bool has_tuning = false;
  for (const LayerId layer : layers.all()) {
    count += layers.buttons(layer).size();
    for (const PlayerButton& button : layers.buttons(layer)) has_tuning = has_tuning || button.tuning != nullptr;
  }
  for (const auto* list : layers.action_lists()) count += list->size();
  return {count, has_tuning};
}

bool yields_to_a_twin(const Bindings& layer, Button button, const Buttons& twins) {
  for (const Buttons& rank : layer.precedence) {
    if (rank.has(button)) return false;
    if (rank.meets(twins)) return true;
  }
  return false;
}

}  // namespace

ButtonTable::ButtonTable(const LayerTable& layers)
    : layer_table_(layers), layers_(layers.size()), pool_(pool_for(layers)) {
  for (const LayerId id : layers.all()) {
    Layer& layer = layers_[index_of(id)];
    for (const PlayerButton& button : layers.buttons(id)) {
      if (button.key().count() > 1) {
        layer.chords.push_back({&button});
        layer.chord_members |= button.key();
      } else {
        layer.singles.push_back({&button});
        layer.has_single |= button.key();
      }
    }
    std::ranges::sort(layer.singles, {}, [](const Row& row) { return row.button->key().first(); });
    layer.singles.shrink_to_fit();
    layer.chords.shrink_to_fit();
  }
}

void ButtonTable::reset() {
  pool_.clear();
  for (const LayerId layer : layer_table_.all()) {
    const Bindings& bindings = layer_table_[layer];
    Controls taken = layer_table_.fed_by(layer);
    for (const Stick stick : kSticks) {
      const auto& binding = bindings.sticks[index_of(stick)];
      if (binding && binding->to.output != StickOutput::unset) taken |= controls_of(stick);
    }
    Buttons& hidden = layers_[index_of(layer)].taken;
    hidden = layer_table_.numbering().with_twins(taken).buttons;
    for (const Stick stick : kThumbsticks)
      if (layer_table_.takes(layer, stick)) hidden |= buttons_of(stick);
  }
}

BoundButtons* ButtonTable::entry_of(LayerId layer, const Row& row) const {
  if (row.slot != nullptr && row.slot->key == &row) return pool_.use(*row.slot);
  row.slot = &pool_.take(&row);
  const PlayerButton& button = *row.button;
  BoundButtons& entry = row.slot->entry;
  entry.layer = layer;
  entry.buttons = button.key();
  const ButtonBinding& binding =
      button.tuning != nullptr ? row.slot->tuned->assign(button.untuned(), *button.tuning) : button.untuned();
  entry.runner.assign(binding, layer_table_);
  if (!entry.is_chord()) lend_target(entry, entry.buttons.first());
  return pool_.use(*row.slot);
}

// A button that is only tuned holds what its twin is bound to, or else passes to the virtual pad under its name.
void ButtonTable::lend_target(BoundButtons& entry, Button button) const {
  if (!entry.runner.binding().wording.has_no_target) return;
  const Buttons twins = layer_table_.numbering().twins_of(button);
  const std::uint32_t names = (twins | entry.buttons).bits(Button::south, kPositionalButtons);
  entry.runner.set_target(kOnThePad[index_of(std::countr_zero(names))]);
  (twins & layers_.front().has_single).for_each([&](Button twin) {
    const ButtonBinding& bound = layers_.front().single(twin).button->untuned();
    if (!bound.wording.has_no_target) entry.runner.set_target(bound.press.to ? *bound.press.to : kOnThePad.back());
  });
}

BoundButtons* ButtonTable::find(LayerId layer, const Buttons& buttons) const {
  const Layer& rows = layers_[index_of(layer)];
  for (const Row& row : buttons.count() == 1 ? rows.singles : rows.chords)
    if (row.button->key() == buttons) return entry_of(layer, row);
  return nullptr;
}

BoundButtons* ButtonTable::find(const Action& action) const {
  for (RunnerPool::Slot& slot : pool_.in_use())
    if (slot.key == &action) return pool_.use(slot);
  RunnerPool::Slot& slot = pool_.take(&action);
  slot.entry.layer = LayerId::base;
  slot.entry.buttons = {};
  slot.entry.runner.assign(action, layer_table_);
  return pool_.use(slot);
}

BoundButtons* ButtonTable::find_alike(const Action& action) const {
  for (const auto* list : layer_table_.action_lists())
    if (const auto alike = std::ranges::find(*list, action); alike != list->end()) return find(*alike);
  return nullptr;
}

ButtonTable::Taker ButtonTable::find(const LayerStack& stack, Button button, const Buttons& twins) const {
  for (const LayerId id : stack.newest_first()) {
    const Layer& layer = layers_[index_of(id)];
    if (yields_to_a_twin(layer_table_[id], button, twins)) return {.twin = true};
    if (layer.has_single.has(button)) return {entry_of(id, layer.single(button))};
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
  const Row* best = nullptr;
  LayerId its_layer = LayerId::base;
  for (const LayerId layer : stack.newest_first()) {
    for (const Row& chord : layers_[index_of(layer)].chords) {
      const Buttons& members = chord.button->key();
      if (!down.contains(members) || !members.meets(including)) continue;
      if (best != nullptr && members.count() <= best->button->key().count()) continue;
      best = &chord;
      its_layer = layer;
    }
  }
  return best != nullptr ? entry_of(its_layer, *best) : nullptr;
}

bool ButtonTable::is_part_of_larger_chord(const LayerStack& stack, const Buttons& buttons) const {
  return std::ranges::any_of(stack.newest_first(), [&](LayerId layer) {
    return std::ranges::any_of(layers_[index_of(layer)].chords, [&](const Row& chord) {
      const Buttons& members = chord.button->key();
      return members.count() > buttons.count() && layer_table_.numbering().with_twins(members).contains(buttons);
    });
  });
}

}  // namespace stickmap
