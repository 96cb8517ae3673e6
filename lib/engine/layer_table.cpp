#include "engine/layer_table.h"

namespace stickmap {
namespace {

Controls single_buttons(const Bindings& bindings) {
  Controls controls;
  for (const auto& [buttons, binding] : bindings.buttons)
    if (buttons.count() == 1) buttons.for_each([&](Button button) { controls.add(button); });
  return controls;
}

Controls retargeted_sticks(const Bindings& layer, const Bindings& base) {
  Controls controls;
  for (const Stick stick : kSticks) {
    const auto& own = layer.sticks[index_of(stick)];
    const auto& below = base.sticks[index_of(stick)];
    if (own && own->to != (below ? below->to : StickTarget{})) controls |= controls_of(stick);
  }
  return controls;
}

Controls newly_fed(const Bindings& layer, const Bindings& base) {
  Controls controls;
  for (const auto& [name, motor] : layer.motors) {
    const bool only_tuned = base.motors.contains(name) && base.motors.at(name)->from == motor->from;
    for (const MotorSource& source : motor->from)
      if (!only_tuned && !motor->to.is_rumble()) add_source(controls, source);
  }
  return controls;
}

}  // namespace

// Nothing but a motor can bind a tilt, so it is never taken from one or given to one.
void add_source(Controls& controls, const MotorSource& source) {
  if (const auto* axis = std::get_if<Axis>(&source.control)) controls.add(*axis);
  if (const auto* button = std::get_if<Button>(&source.control)) controls.add(*button);
}

bool has_source(const Controls& controls, const MotorSource& source) {
  if (const auto* axis = std::get_if<Axis>(&source.control)) return controls.has(*axis);
  const auto* button = std::get_if<Button>(&source.control);
  return button != nullptr && controls.has(*button);
}

LayerTable::LayerTable(const PlayerBindings& player)
    : names_{std::string(kBaseLayer)}, bindings_{&player.base}, takings_(player.layers.size() + 1) {
  for (const auto& [name, bindings] : player.layers) {
    names_.push_back(name);
    bindings_.push_back(&bindings);
  }
}

void LayerTable::set_numbering(const Numbering* numbering, const Controls& used) {
  numbering_ = numbering != nullptr ? *numbering : Numbering{};
  numbering_.keep_only(used);
  const Bindings& base = *bindings_.front();
  const Controls base_buttons = numbering_.with_twins(single_buttons(base));
  for (std::size_t i = 1; i < size(); ++i) {
    Controls bound = single_buttons(*bindings_[i]) - base_buttons;
    bound |= retargeted_sticks(*bindings_[i], base);
    takings_[i] = {numbering_.with_twins(bound), numbering_.with_twins(newly_fed(*bindings_[i], base))};
  }
}

Buttons LayerTable::taken_from_axes(const LayerStack& stack) const {
  Buttons undecided = numbering_.axis_buttons();
  Buttons taken;
  for (const LayerId id : stack.newest_first()) {
    if (undecided.none()) break;
    const Bindings& layer = (*this)[id];
    Controls named = single_buttons(layer);
    named |= newly_fed(layer, {});
    named |= retargeted_sticks(layer, {});
    undecided -= numbering_.with_twins(Controls{.axes = named.axes}).buttons;
    taken |= undecided & named.buttons;
  }
  return taken;
}

}  // namespace stickmap
