#include "engine/layer_table.h"

namespace stickmap {
namespace {

bool retargets(const Bindings& layer, const Bindings& base, Stick stick) {
  const auto& own = layer.sticks[index_of(stick)];
  const auto& below = base.sticks[index_of(stick)];
  if (!own) return false;
  if (!below) return own->to != StickTarget{};
  return own->to != below->to || own->menu.get() != below->menu.get();
}

Controls retargeted_sticks(const Bindings& layer, const Bindings& base) {
  Controls controls;
  for (const Stick stick : kSticks)
    if (retargets(layer, base, stick)) controls |= controls_of(stick);
  return controls;
}

}  // namespace

LayerTable::LayerTable(const Profile& profile, int player) : profile_(profile) {
  PlayerBindings all = two_axis_bindings_of(profile, player);
  layers_.reserve(all.layers.size() + 1);
  layers_.push_back({std::string(kBaseLayer), std::move(all.base)});
  for (auto& [name, bindings] : all.layers) layers_.push_back({name, std::move(bindings)});
  for (Layer& layer : layers_) {
    ids_.push_back(static_cast<LayerId>(ids_.size()));
    layer.buttons = player_buttons(profile, player, layer.name);
    for (const PlayerButton& button : layer.buttons)
      if (button.key().count() == 1) layer.singles.add(button.key().first());
    add_motors(layer, player_motors(profile, player, layer.name));
    for (const auto& stick : layer.bindings.sticks)
      if (stick) add_list(stick->menu);
    for (const auto& surface : layer.bindings.surfaces)
      if (surface) add_list(surface->menu);
  }
}

void LayerTable::add_list(const ActionList& list) {
  if (list && std::ranges::count(action_lists_, list.get()) == 0) action_lists_.push_back(list.get());
}

bool LayerTable::takes(LayerId layer, Stick stick) const {
  static const Bindings kNothing;
  const Layer& own = layers_[index_of(layer)];
  const bool is_base = layer == LayerId::base;
  const Axes fed = is_base ? numbering_.with_twins(own.sources).axes : own.fed.axes;
  return fed.meets(controls_of(stick).axes) ||
         retargets(own.bindings, is_base ? kNothing : (*this)[LayerId::base], stick);
}

void LayerTable::add_motors(Layer& layer, std::vector<PlayerMotor> motors) {
  layer.motors = std::move(motors);
  const std::vector<PlayerMotor>& in_base = layers_.front().motors;
  for (const PlayerMotor& line : layer.motors) {
    const Motor motor = tuned(line);
    add_list(motor.zones);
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
