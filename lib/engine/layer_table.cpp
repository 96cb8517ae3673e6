#include "engine/layer_table.h"

namespace stickmap {
namespace {

Controls retargeted_sticks(const Bindings& layer, const Bindings& base) {
  Controls controls;
  for (const Stick stick : kSticks) {
    const auto& own = layer.sticks[index_of(stick)];
    const auto& below = base.sticks[index_of(stick)];
    if (own && own->to != (below ? below->to : StickTarget{})) controls |= controls_of(stick);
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

LayerTable::LayerTable(const Profile& profile, int player) {
  PlayerBindings all = two_axis_bindings_of(profile, player);
  layers_.reserve(all.layers.size() + 1);
  layers_.push_back({std::string(kBaseLayer), std::move(all.base)});
  for (auto& [name, bindings] : all.layers) layers_.push_back({name, std::move(bindings)});
  for (Layer& layer : layers_) {
    ids_.push_back(static_cast<LayerId>(ids_.size()));
    layer.buttons = buttons_of(profile, player, layer.name);
    for (const PlayerButton& button : layer.buttons)
      if (button.key().count() == 1) layer.singles.add(button.key().first());
    add_motors(layer, motors_of(profile, player, layer.name));
  }
}

void LayerTable::add_motors(Layer& layer, std::vector<PlayerMotor> motors) const {
  layer.motors = std::move(motors);
  const std::vector<PlayerMotor>& in_base = layers_.front().motors;
  for (const PlayerMotor& line : layer.motors) {
    const Motor motor = tuned(line);
    if (motor.to.is_rumble()) continue;
    const auto below = std::ranges::find(in_base, line.key(), &PlayerMotor::key);
    const bool only_tuned = below != in_base.end() && below->untuned().from == motor.from;
    for (const MotorSource& source : motor.from) {
      add_source(layer.sources, source);
      if (!only_tuned) add_source(layer.new_sources, source);
    }
  }
}

void LayerTable::set_numbering(const Numbering* numbering, const Controls& used) {
  numbering_ = numbering != nullptr ? *numbering : Numbering{};
  numbering_.keep_only(used);
  const Layer& base = layers_.front();
  const Controls base_buttons = numbering_.with_twins(base.singles);
  for (Layer& layer : std::span(layers_).subspan(1)) {
    Controls bound = layer.singles - base_buttons;
    bound |= retargeted_sticks(layer.bindings, base.bindings);
    layer.bound = numbering_.with_twins(bound);
    layer.fed = numbering_.with_twins(layer.new_sources);
  }
}

Buttons LayerTable::taken_from_axes(const LayerStack& stack) const {
  Buttons undecided = numbering_.axis_buttons();
  Buttons taken;
  for (const LayerId id : stack.newest_first()) {
    if (undecided.none()) break;
    const Bindings& layer = (*this)[id];
    Controls named = singles(id);
    named |= layers_[index_of(id)].sources;
    named |= retargeted_sticks(layer, {});
    undecided -= numbering_.with_twins(Controls{.axes = named.axes}).buttons;
    taken |= undecided & named.buttons;
  }
  return taken;
}

}  // namespace stickmap
