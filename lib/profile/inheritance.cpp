#include "profile/inheritance.h"

#include <algorithm>

#include "profile/needs.h"

namespace stickmap {
namespace {

void drop_shared_targets(Action& action) {
  const bool has_shared_outputs = !kPadOutputs.contains(outputs_of(action)) || moves_the_pointer(action);
  if (!has_shared_outputs && !action.turns()) return;
  action.turn = {};
  action.pointer.reset();
  if (has_shared_outputs) {
    action.cycle = {};
    action.macro = {};
    action.text = {};
  }
  if (!action.cycle && !action.macro) action.to = action.to.value_or(Outputs{}) & kPadOutputs;
  if (outputs_of(action).none() && !action.acts_on_other_buttons()) action.label = {};
}

// A list that is left with nothing to do is dropped whole.
void drop_shared_targets(ActionList& list) {
  if (!list) return;
  std::vector<Action> actions = *list;
  for (Action& action : actions) drop_shared_targets(action);
  if (actions == *list) return;
  const auto acts = [](const Action& action) { return outputs_of(action).any() || action.acts_on_other_buttons(); };
  list = std::ranges::any_of(actions, acts) ? Shared(std::move(actions)) : ActionList{};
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
    if (tuned.press.emits() || tuned.press.acts_on_other_buttons() || std::ranges::any_of(kGestureActions, has))
      continue;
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
  drop_shared_targets(stick.menu);
  const bool lost_its_menu = stick.to.output == StickOutput::menu && !stick.menu;
  if (moves_mouse || lost_its_menu || !kPadOutputs.contains(stick.to.directions.all())) {
    drop_targets(stick);
    stick.to = {StickOutput::none};
  }
  stick.inner_ring &= kPadOutputs;
  stick.outer_ring &= kPadOutputs;
}

void drop_shared_targets(GyroBinding& gyro) {
  if (is_shared(traits_of(gyro.to).moves)) drop_targets(gyro);
}

void drop_shared_targets(Motor& motor) {
  drop_shared_targets(motor.zones);
  const bool lost_its_zones = motor.to.output == MotorOutput::zones && !motor.zones;
  if (motor.to.is_mouse() || lost_its_zones || !kPadOutputs.contains(motor.to.negative | motor.to.positive))
    drop_targets(motor);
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
            .debounce = button.debounce,
            .threshold = button.threshold,
            .rapid = button.rapid};
}

void drop_targets(StickBinding& stick) {
  stick.to = {};
  stick.menu = {};
  stick.pick.reset();
  stick.label = {};
}

void drop_targets(GyroBinding& gyro) {
  gyro.to = {};
  gyro.label = {};
}

void drop_targets(Motor& motor) {
  motor.to = {};
  motor.zones = {};
  motor.label = {};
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
