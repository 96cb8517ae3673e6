#include "profile/inheritance.h"

#include <algorithm>

#include "profile/needs.h"

namespace stickmap {
namespace {

void drop_shared_targets(Action& action) {
  if (action.turns() && !action.cycle && !action.macro) action.to = action.to.value_or(Outputs{});
  action.turn = {};
  if (kPadOutputs.contains(outputs_of(action))) return;
  action.to = action.to.value_or(Outputs{}) & kPadOutputs;
  action.cycle = {};
  action.macro = {};
}

template <typename Binding>
void drop_shared_targets(Shared<Binding>& shared) {
  if (!shared) return;
  Binding binding = *shared;
  drop_shared_targets(binding);
  if (binding != *shared) shared = Shared(std::move(binding));
}

void drop_shared_targets(Bindings& bindings) {
  for (auto& [buttons, binding] : bindings.buttons) drop_shared_targets(binding);
  for (auto& stick : bindings.sticks) drop_shared_targets(stick);
  for (auto& surface : bindings.surfaces) drop_shared_targets(surface);
  drop_shared_targets(bindings.gyro);
  for (auto& [name, motor] : bindings.motors) drop_shared_targets(motor);
}

// Each entry that inherits a gesture has just been given its own copy of it, which need not be kept.
void share_gestures(Shared<ButtonBinding>& in_layer, const ButtonBinding& top) {
  ButtonBinding binding = *in_layer;
  for (const auto gesture : kGestureActions)
    if (binding.*gesture == top.*gesture) binding.*gesture = top.*gesture;
  in_layer = Shared(std::move(binding));
}

void pass_tuned_buttons(Bindings& bindings) {
  for (auto& [buttons, binding] : bindings.buttons) {
    const ButtonBinding& tuned = *binding;
    const auto has = [&](auto gesture) { return static_cast<bool>(tuned.*gesture); };
    if (tuned.press.emits() || tuned.press.changes_layer() || std::ranges::any_of(kGestureActions, has)) continue;
    ButtonBinding passing = tuned;
    passing.press.to.emplace().add_bits(Output::first_pad_button,
                                        buttons.bits(Button::south, index_of(Button::first_spare)));
    passing.wording.has_no_target = true;
    binding = Shared(std::move(passing));
  }
}

}  // namespace

void drop_shared_targets(ButtonBinding& button) {
  drop_shared_targets(button.press);
  for (const auto gesture : kGestureActions) drop_shared_targets(button.*gesture);
}

void drop_shared_targets(StickBinding& stick) {
  const bool moves_mouse = is_shared(traits_of(stick.to.output).moves);
  if (moves_mouse || !kPadOutputs.contains(stick.to.directions.all())) stick.to = {StickOutput::none};
  stick.inner_ring &= kPadOutputs;
  stick.outer_ring &= kPadOutputs;
}

void drop_shared_targets(GyroBinding& gyro) {
  if (is_shared(traits_of(gyro.to).moves)) gyro.to = GyroOutput::none;
}

void drop_shared_targets(Motor& motor) {
  if (motor.to.is_mouse() || !kPadOutputs.contains(motor.to.negative | motor.to.positive)) motor.to = {};
}

PlayerBindings without_shared_targets(PlayerBindings player) {
  drop_shared_targets(player.base);
  for (auto& [name, layer] : player.layers) {
    drop_shared_targets(layer);
    for (auto& [buttons, binding] : layer.buttons)
      if (player.base.buttons.contains(buttons)) share_gestures(binding, *player.base.buttons.at(buttons));
  }
  return player;
}

void drop_targets(ButtonBinding& button) {
  const Action& old = button.press;
  button = {.press = {.toggle = old.toggle, .turbo = old.turbo, .shake = old.shake},
            .hold_time = button.hold_time,
            .threshold = button.threshold};
}

void pass_tuned_buttons(Profile& profile) {
  const auto pass_in = [](PlayerBindings& player) {
    pass_tuned_buttons(player.base);
    for (auto& [name, layer] : player.layers) pass_tuned_buttons(layer);
  };
  pass_in(profile.everyone);
  pass_in(profile.everyone_without_keys);
  for (auto& [number, entry] : profile.players) pass_in(entry.own);
}

}  // namespace stickmap
