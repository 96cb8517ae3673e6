#include "engine/opposite_outputs.h"

#include <linux/input-event-codes.h>

#include <algorithm>

namespace stickmap {
namespace {

// From an up that is followed by its down, left and right.
DirectionOutputs directions_from(Output up) {
  return {.up = {up}, .down = {after(up, 1)}, .left = {after(up, 2)}, .right = {after(up, 3)}};
}

Outputs target_of(std::span<const PlayerButton> bound, Button button) {
  const auto found = std::ranges::find(bound, Buttons{button}, &PlayerButton::key);
  return found != bound.end() ? found->untuned().press.to.value_or(Outputs{}) : Outputs{};
}

}  // namespace

OppositeOutputs::OppositeOutputs(const LayerTable& layers) {
  add_pair({key(KEY_UP)}, {key(KEY_DOWN)});
  add_pair({key(KEY_LEFT)}, {key(KEY_RIGHT)});
  for (const Output up : {pad_button(Button::dpad_up), Output::pad_left_stick_up, Output::pad_right_stick_up})
    add(directions_from(up));
  for (const LayerId layer : layers.all()) {
    add(layers[layer]);
    for (const Stick stick : kSticks) add_buttons(layers.buttons(layer), up_button(stick));
    for (const PlayerMotor& line : layers.motors(layer)) {
      const MotorTarget target = tuned(line).to;
      add_pair(target.negative, target.positive);
    }
  }
}

Outputs OppositeOutputs::against(const Outputs& outputs) const {
  Outputs found;
  for (const auto& [one, other] : pairs_) {
    if (outputs.meets(one)) found |= other;
    if (outputs.meets(other)) found |= one;
  }
  return found;
}

void OppositeOutputs::add(const Bindings& bindings) {
  for (const auto& stick : bindings.sticks)
    if (stick) add(stick->to.directions);
  for (const auto& surface : bindings.surfaces)
    if (surface) add(surface->to.directions);
}

// From an up that is followed by its down, left and right.
void OppositeOutputs::add_buttons(std::span<const PlayerButton> bound, Button up) {
  add_pair(target_of(bound, up), target_of(bound, after(up, 1)));
  add_pair(target_of(bound, after(up, 2)), target_of(bound, after(up, 3)));
}

void OppositeOutputs::add(const DirectionOutputs& directions) {
  const auto& [up, down, left, right, up_left, up_right, down_left, down_right] = directions;
  add_pair(up | up_left | up_right, down | down_left | down_right);
  add_pair(left | up_left | down_left, right | up_right | down_right);
}

// A key on both sides, as in "shift+a" and "shift+d", is on neither.
void OppositeOutputs::add_pair(const Outputs& one, const Outputs& other) {
  const std::pair pair{one - other, other - one};
  if (pair.first.any() && pair.second.any() && std::ranges::count(pairs_, pair) == 0) pairs_.push_back(pair);
}

}  // namespace stickmap
