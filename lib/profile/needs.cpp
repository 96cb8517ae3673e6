#include "profile/needs.h"

#include "core/text.h"
#include "profile/bindings.h"

namespace stickmap {
namespace {

class Survey {
 public:
  explicit Survey(const Profile& profile) {
    add(profile.everyone);
    for (const auto& [player, entry] : profile.players) add(entry.own);
    add(traits_of(profile.shake.to).moves);

    const bool has_pad_target = drives_pad_ || outputs_.meets(kPadOutputs);
    const bool passes_by_default = has_pad_target || profile.virtual_pad || !binds_;
    needs.passes_unbound = profile.unbound ? *profile.unbound == Unbound::pass : passes_by_default;
    if (needs.passes_unbound || has_pad_target || profile.virtual_pad || profile.shake.from_game)
      needs.pad = profile.virtual_pad.value_or(VirtualPad::xbox360);
    needs.touch = needs.touch || needs.buttons.meets(kTouchButtons);
    needs.screens = outputs_.meets(kScreenOutputs);
    needs.debounce = needs.debounce || profile.debounce > Duration::zero();
    needs.keyboard = outputs_.meets(kKeyOutputs) || outputs_.has(Output::screen_keyboard);
    needs.mouse = needs.mouse || outputs_.meets(kMouseOutputs);
    needs.rumble = needs.rumble || (shakes_ && profile.shake.to == ShakeOutput::rumble);
  }

  Needs needs;

 private:
  void add(const PlayerBindings& player) {
    add(player.base);
    for (const auto& [name, layer] : player.layers) add(layer);
  }

  void add(const Bindings& bindings) {
    for_each_action(bindings, [&](const Action& action) { add(action); });
    for (const auto& [buttons, binding] : bindings.buttons) {
      needs.buttons |= buttons;
      needs.debounce = needs.debounce || binding->debounce;
    }
    for (const Stick stick : kSticks) {
      if (!bindings.sticks[index_of(stick)]) continue;
      add(*bindings.sticks[index_of(stick)]);
      needs.buttons |= controls_of(stick).buttons;
      needs.axes |= controls_of(stick).axes;
    }
    for (const auto& surface : bindings.surfaces) {
      if (!surface || !surface->acts()) continue;
      add(*surface);
      needs.touch = true;
    }
    if (bindings.gyro) add(*bindings.gyro);
    for (const auto& [name, motor] : bindings.motors) add(*motor);
  }

  void add(const Action& action) {
    outputs_ |= outputs_of(action);
    binds_ = binds_ || action.emits();
    if (action.turns()) add(Moves::camera);
    if (moves_the_pointer(action)) add(Moves::pointer);
    shakes_ = shakes_ || action.shake > 0;
  }

  void add(const StickBinding& stick) {
    needs.menus = needs.menus || stick.menu;
    if (stick.pick) needs.buttons.set(*stick.pick);
    const StickOutput output = stick.to.output;
    outputs_ |= stick.to.directions.all() | stick.outer_ring | stick.inner_ring;
    binds_ = binds_ || output != StickOutput::unset || (stick.outer_ring | stick.inner_ring).any();
    add(traits_of(output).moves);
  }

  void add(Moves moves) {
    drives_pad_ = drives_pad_ || moves == Moves::pad;
    needs.mouse = needs.mouse || moves == Moves::mouse || moves == Moves::camera;
    needs.camera = needs.camera || moves == Moves::camera;
    needs.pointer = needs.pointer || moves == Moves::pointer;
  }

  void add(const GyroBinding& gyro) {
    if (gyro.to == GyroOutput::none) return;
    binds_ = needs.gyro = true;
    add(traits_of(gyro.to).moves);
    if (gyro.while_held) needs.buttons.set(*gyro.while_held);
    if (gyro.unless_held) needs.buttons.set(*gyro.unless_held);
  }

  void add(const Motor& motor) {
    for (const MotorSource& source : motor.from) {
      if (const auto* axis = std::get_if<Axis>(&source.control)) needs.axes.set(*axis);
      if (const auto* button = std::get_if<Button>(&source.control)) needs.buttons.set(*button);
      if (std::holds_alternative<Tilt>(source.control)) needs.gyro = needs.tilt = true;
    }
    outputs_ |= motor.to.negative | motor.to.positive;
    binds_ = binds_ || !motor.to.is_rumble();
    drives_pad_ = drives_pad_ || motor.to.output == MotorOutput::pad_axis;
    needs.mouse = needs.mouse || motor.to.is_mouse();
    needs.rumble = needs.rumble || motor.to.is_rumble();
  }

  Outputs outputs_;
  bool binds_ = false;
  bool drives_pad_ = false;
  bool shakes_ = false;
};

}  // namespace

Needs needs_of(const Profile& profile) { return Survey(profile).needs; }

std::string summary(const Needs& needs) {
  std::vector<std::string> emitted;
  if (needs.keyboard) emitted.emplace_back("keys");
  if (needs.mouse) emitted.emplace_back("mouse");
  if (needs.pointer) emitted.emplace_back("an absolute pointer");
  if (needs.pad) emitted.emplace_back(words_for(*needs.pad).in_a_sentence);
  if (needs.rumble) emitted.emplace_back("rumble");
  return "emits " + (emitted.empty() ? "nothing" : join(emitted, ", ")) + "; unbound controls " +
         (needs.passes_unbound ? "pass to the virtual pad" : "are ignored");
}

}  // namespace stickmap
