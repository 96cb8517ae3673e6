#include "engine/engine.h"

#include "shaping/gravity.h"

namespace stickmap {
namespace {

// Whatever moves is stepped every tick, so a longer gap is a stall, and the mouse must not leap to make up for it.
constexpr Duration kLongestStep = 50ms;
constexpr std::array kShakeLevels{0.0, 0.5, 1.0, 1.5};

// The first that a stick or a surface names stands for the whole profile, unless that has its own.
std::optional<Area> area_of(const Profile& profile) {
  std::optional<Area> area = profile.area;
  for (const auto& stick : profile.everyone.base.sticks)
    if (!area && stick) area = stick->ring.area;
  for (const auto& surface : profile.everyone.base.surfaces)
    if (!area && surface) area = surface->ring.area;
  return area;
}

void keep_only_the_mouse(OutputState& output) {
  output.held &= kMouseOutputs;
  output.pad_axes = {};
}

}  // namespace

Engine::Engine(std::shared_ptr<const Profile> profile, int player, Scope scope)
    : profile_(std::move(profile)),
      scope_(scope),
      needs_(needs_of(*profile_)),
      layers_(*profile_, player),
      opposites_(layers_),
      buttons_(layers_, needs_),
      sticks_(layers_, needs_.passes_unbound),
      stick_buttons_(layers_, needs_.buttons),
      menus_(layers_, picks_),
      motors_(layers_, picks_) {
  set_surroundings({});
}

void Engine::start(const PadState& whole_pad, Time now) {
  layers_.set_numbering(whole_pad.numbering, {needs_.buttons, needs_.axes});
  doubles_.reset();
  if (whole_pad.trackpads_double_as_controls && needs_.touch) doubles_ = doubles_of_bound_trackpads();
  has_captures_ = doubles_ || needs_.menus || needs_.buttons.meets(kStickButtons);
  const PadState pad = without_doubles(whole_pad);
  buttons_.start(pad);
  gyro_ = {};
  menus_.forget();
  screen_.close();
  select_bindings();
  sticks_.start(pad);
  stick_buttons_.start(pad);
  menus_.start(pad);
  motors_.start(pad);
  pointed_until_ = {};
  camera_ = {};
  shake_ = {};
  last_step_ = now;
}

void Engine::take_over(const Engine& previous, const PadState& pad, Time now) {
  start(pad, now);
  buttons_.take_over(previous.buttons_, previous.needs_.passes_unbound || !needs_.passes_unbound);
  gyro_ = previous.gyro_;
  select_bindings();
  sticks_.take_over(previous.sticks_);
  stick_buttons_.take_over(previous.stick_buttons_);
  menus_.start(pad);
  menus_.take_over(previous.menus_);
  if (needs_.screens) screen_ = previous.screen_;
  motors_.take_over(previous.motors_);
  if (profile_->shake.to == previous.profile_->shake.to) shake_ = previous.shake_;
  if (needs_.camera) camera_ = previous.camera_;
  game_rumble_ = previous.game_rumble_;
  dpad_ = previous.dpad_;
  targets_ = previous.targets_;
  last_step_ = previous.last_step_;
}

Time Engine::step(const PadState& pad, const Buttons& pausing, Time now, OutputState& output) {
  Step step{now, std::min(now - last_step_, kLongestStep), output, camera_, viewport_};
  last_step_ = now;
  if (has_captures_ || (needs_.screens && (screen_.is_at_work() || buttons_.captured().any()))) {
    step_with_captures(without_doubles(pad), pausing, step);
  } else {
    step_buttons(pad, pausing, step);
    step_outputs(pad, step);
  }
  if (needs_.screens && screen_.follow_targets(output.held)) step.wake_at(now);
  if (scope_ == Scope::only_the_mouse) keep_only_the_mouse(output);
  if (picks_.empty()) return step.deadline;
  for (const Action* action : picks_.take()) buttons_.tap(*action, now);
  // What they hold shows in the next step.
  return now;
}

void Engine::step_with_captures(PadState pad, const Buttons& pausing, Step& step) {
  const std::array sticks{pad.stick(Stick::left), pad.stick(Stick::right)};
  if (needs_.menus) menus_.step(pad, step);
  hold_back(pad);
  pad.buttons |= stick_buttons_.step(pad, sticks, step);
  if (has_views()) buttons_.capture(menus_.pick_buttons() | screen_.buttons());
  const Buttons captured_before = buttons_.captured();
  const LayerSet layers_before = buttons_.layers().active();
  step_buttons(pad, pausing, step);
  // A stick that holds still sends nothing, and the new layer has yet to see it.
  if (buttons_.layers().active() != layers_before) step.wake_at(step.now);

  const Buttons captured_presses = buttons_.captured() - captured_before;
  if (captured_presses.any()) menus_.pick_by(captured_presses);
  const Outputs typed = screen_.step(captured_presses, buttons_.captured(), sticks[index_of(Stick::left)], step);
  hold_back(pad);
  stick_buttons_.take_from_axes(pad);
  step_outputs(pad, step);
  if (typed.any()) type_exactly(typed, step.output);
  step.output.timed |= typed;
}

void Engine::hold_back(PadState& pad) const {
  if (needs_.menus) menus_.hold_back(pad);
  if (screen_.has_the_stick()) pad.center(layers_.numbering().with_twins(controls_of(Stick::left)).axes);
}

inline void Engine::step_buttons(const PadState& pad, const Buttons& pausing, Step& step) {
  buttons_.step(pad, pausing, step.now);
  if (buttons_.take_change()) follow_buttons(step.output);
  step.output.held = buttons_.wanted().outputs;
  step.output.shortcuts = buttons_.wanted().shortcuts;
  step.wake_at(buttons_.deadline());
}

inline void Engine::step_outputs(const PadState& pad, Step& step) {
  if (pad.buttons.meets(taken_from_axes_)) {
    step_axes(without_taken_buttons(pad), step);
  } else {
    step_axes(pad, step);
  }
  if (needs_.gyro) gyro_.step(buttons_.pressed(), step);
  if (needs_.camera) step_camera(step);
  if (pending_shake_ > 0 || shake_.moving()) step_shake(step);
  if (needs_.pointer) step_pointer(step);
  if (const auto& stroke = buttons_.wanted().typed) type_exactly(*stroke, step.output);
}

void Engine::type_exactly(const Outputs& stroke, OutputState& output) {
  lifted_modifiers_ |= output.held & kModifierKeys;
  output.timed |= lifted_modifiers_;
  output.held = (output.held - kModifierKeys) | stroke;
}

// The pointer stays a moment longer than its action, so that a click also ends where it began.
void Engine::step_pointer(Step& step) {
  if (const auto& wanted = buttons_.wanted().pointer) {
    pointed_at_ = *wanted;
    pointed_until_ = kNever;
  } else if (pointed_until_ == kNever) {
    pointed_until_ = step.now + kTapLength;
  }
  if (step.now >= pointed_until_) return;
  step.output.pointer = desktop_position(area_of(*profile_).value_or(viewport_.area), pointed_at_);
  step.wake_at(pointed_until_);
}

void Engine::follow_buttons(OutputState& output) {
  const Directions dpad = buttons_.unbound().bits(Button::dpad_up, 4);
  const bool dpad_is_held = (dpad_ & dpad) != 0;
  dpad_ = dpad;
  if (buttons_.unbound_timed().meets(kDpadButtons)) sticks_.note_timed_dpad();
  if (buttons_.take_layer_change() || (sticks_.dpad_is_behind() && !dpad_is_held)) {
    const Buttons passed = passing_buttons_;
    select_bindings(dpad_is_held);
    output.timed |= on_the_pad((passed - passing_buttons_) | (passing_buttons_ - passed));
  }
  output.timed |= buttons_.wanted().timed | on_the_pad(buttons_.unbound_timed() & passing_buttons_);
  output.timed |= std::exchange(lifted_modifiers_, {});
  output.wheel += buttons_.take_notches();
  add_shake(buttons_.take_shake());
}

void Engine::step_axes(const PadState& pad, Step& step) {
  if (needs_.pad) {
    route_triggers(pad, step.output);
    pass_unbound(pad, step.output);
  }
  sticks_.step(pad, dpad_ & ~dpad_fed_to_motors_, targets_, step);
  if (!motors_.motors().empty()) step_motors(pad, step);
}

void Engine::step_motors(const PadState& pad, Step& step) {
  const Vec3* up = needs_.tilt ? gyro_.up(step.now) : nullptr;
  motors_.step(pad, buttons_.pressed(), up, step);
  if (up != nullptr) step.wake_at(gyro_.stale_at());
}

PadState Engine::without_taken_buttons(const PadState& pad) const {
  PadState rest = pad;
  (pad.buttons & taken_from_axes_).for_each([&](Button number) {
    rest.center(layers_.numbering().names_of(number).axes);
  });
  return rest;
}

// In every layer alike, so that a finger never turns into a stick halfway through a stroke.
Controls Engine::doubles_of_bound_trackpads() const {
  Controls doubles;
  for (const Surface surface : kSurfaces) {
    const bool is_left = surface == Surface::left_trackpad;
    const bool is_bound = sticks_.ever_binds(surface);
    if (is_bound && !is_left) doubles |= controls_of(Stick::right);
    if (is_bound || needs_.buttons.has(click_button(surface)))
      doubles.buttons |= is_left ? kDpadButtons : Buttons{Button::right_stick_click};
  }
  doubles = layers_.numbering().with_twins(doubles);
  doubles.buttons -= kTouchButtons;
  return doubles;
}

PadState Engine::without_doubles(const PadState& pad) const {
  PadState rest = pad;
  if (!doubles_) return rest;
  rest.buttons -= doubles_->buttons;
  rest.center(doubles_->axes);
  return rest;
}

void Engine::hear_game_rumble(Rumble rumble) {
  const double level = std::min(1.0, std::max(rumble.strong, rumble.weak));
  if (profile_->shake.from_game) add_shake(level - game_rumble_);
  game_rumble_ = level;
}

void Engine::set_targets(const AimTargets& targets, Time now) {
  targets_ = targets;
  targets_.received_at(now);
}

void Engine::set_surroundings(const Surroundings& surroundings) {
  viewport_ = profile_->area ? Viewport{.area = *profile_->area} : surroundings.window.value_or(Viewport{});
  screen_.set_overlay(surroundings.has_overlay && scope_ == Scope::everything);
}

void Engine::select_bindings(bool dpad_is_held) {
  const LayerStack& stack = buttons_.layers();
  sticks_.select(stack, dpad_is_held);
  stick_buttons_.select(stack);
  for (const Stick stick : kThumbsticks) sticks_.give_up(stick, stick_buttons_.taken_from_keys(stick));
  if (needs_.menus) menus_.select(stack);
  motors_.select(stack);
  gyro_.select(layers_.newest<GyroBinding>(stack, [](const Bindings& layer) { return layer.gyro.get(); }),
               profile_->full_turn);

  const Controls feed_motors = layers_.numbering().with_twins(motors_.bound());
  dpad_fed_to_motors_ = dpad_directions_fed_to_motors(feed_motors);
  taken_from_axes_ = layers_.taken_from_axes(stack);
  Buttons spoken_for = feed_motors.buttons;
  if (sticks_[Stick::dpad].binding() != nullptr) spoken_for |= layers_.numbering().with_twins(kDpadButtons);
  buttons_.set_spoken_for(spoken_for);
  if (!needs_.passes_unbound) return;
  passing_buttons_ = Buttons::range(Button::south, kPositionalButtons) - kTriggerButtons - spoken_for;
  passing_axes_ = Axes::range(Axis::left_x, kPositionalAxes) - feed_motors.axes;
  for (const Stick stick : {Stick::left, Stick::right})
    if (sticks_[stick].binding() != nullptr) passing_axes_ -= {x_axis(stick), y_axis(stick)};
}

// A d-pad with a target of its own shares its directions with a motor beside it that reads them by number.
Directions Engine::dpad_directions_fed_to_motors(const Controls& feed_motors) const {
  const StickRunner& dpad = sticks_[Stick::dpad];
  Buttons fed = feed_motors.buttons;
  if (dpad.binding() != nullptr && dpad.target() != sticks_[Stick::left].target())
    fed &= motors_.bound().buttons | sticks_.taken_from(Stick::dpad, buttons_.layers()).buttons;
  return fed.bits(Button::dpad_up, 4);
}

// A trigger that is bound to a trigger stays analog.
void Engine::route_triggers(const PadState& pad, OutputState& output) const {
  for (const Button trigger : {Button::left_trigger, Button::right_trigger}) {
    const auto& route = buttons_.route_of(trigger);
    const Axis axis = trigger_axis(trigger);
    if (route.unbound && passing_axes_.has(axis)) output.pad(axis) += pad[axis];
    if (!route.to) continue;
    output.pad(trigger_axis(*route.to)) += pad[axis];
    if (!buttons_.is_held_by_other(pad_button(*route.to), trigger)) output.held.reset(pad_button(*route.to));
  }
}

void Engine::pass_unbound(const PadState& pad, OutputState& output) const {
  output.held |= on_the_pad(buttons_.unbound() & passing_buttons_);
  (passing_axes_ - Axes{Axis::left_trigger, Axis::right_trigger}).for_each([&](Axis axis) {
    output.pad(axis) += pad[axis];
  });
}

void Engine::step_camera(Step& step) {
  const double turn = buttons_.take_turn();
  if (turn != 0) camera_.add({turn, 0}, step.now, kDefaultFlickTime);
  step.output.mouse += step.play(camera_) * (profile_->full_turn.value / 360);
}

void Engine::step_shake(Step& step) {
  const ShakeSettings& settings = profile_->shake;
  shake_.advance(step.elapsed, settings.times);
  shake_.spike(std::exchange(pending_shake_, 0) * kShakeLevels[index_of(settings.level)], settings.times);
  if (shake_.moving()) step.keep_ticking();
  if (settings.to == ShakeOutput::rumble) {
    step.output.rumble = step.output.rumble + Rumble{shake_.size(), shake_.size()};
  } else if (settings.to == ShakeOutput::mouse) {
    step.output.mouse_shake = shake_.offset() * settings.distance.value;
  } else if (const auto stick = traits_of(settings.to).pad_stick) {
    step.output.push_stick(*stick, shake_.offset());
  }
}

Steering Engine::steering() const {
  SteeringSum sum(needs_.passes_unbound);
  for (const LayerId layer : buttons_.layers().newest_first()) {
    if (const auto& stick = layers_[layer].sticks[index_of(Stick::left)]) sum.add(*stick);
    for (const MotorEngine::Running& running : motors_.motors())
      if (running.motor && running.layer == layer) sum.add(*running.motor);
    if (sum.decides()) break;
  }
  return sum.steering();
}

void Engine::describe(Snapshot& snapshot) const {
  for (const Stick stick : {Stick::left, Stick::right}) {
    const StickRunner& runner = sticks_[stick];
    if (runner.binding() == nullptr) continue;
    snapshot.sticks[index_of(stick)] = {true, runner.binding()->shape.deadzone,
                                        runner.has_wedges() ? runner.binding()->wedges.diagonal_degrees() : -1,
                                        runner.push()};
    snapshot.snapped = snapshot.snapped || runner.snapped();
    if (runner.target()->output != StickOutput::flick) continue;
    snapshot.sticks[index_of(stick)].flick_tilt = flick_tilt(runner.binding()->shape);
    snapshot.sticks[index_of(stick)].flick_bearing = runner.flick_bearing();
  }
  for (const Surface surface : kSurfaces) {
    const TouchBinding* binding = sticks_.binding_on(surface);
    if (binding == nullptr) continue;
    Snapshot::SurfaceView& view = snapshot.surfaces[index_of(surface)];
    view.output = binding->to.output;
    if (binding->touch() == Touch::tilts) view.shaped = sticks_[surface].push();
    snapshot.snapped = snapshot.snapped || sticks_[surface].snapped();
  }
  if (const Vec3* up = gyro_.up(last_step_)) snapshot.tilt = lean_of(*up);
  std::ranges::transform(motors_.motors(), snapshot.motors.begin(),
                         [](const auto& motor) { return motor.drive.value(); });
  snapshot.layers = buttons_.layers().active();
}

ScreenState Engine::screen() const {
  if (screen_.is_open()) return screen_.state();
  if (screen_.shows_help()) return {ScreenState::Help{buttons_.layers()}};
  if (const auto menu = menus_.open_menu()) return {*menu};
  return screen_.state();
}

std::vector<std::string> Engine::layer_names(const LayerStack& layers) const {
  std::vector<std::string> names;
  for (const LayerId layer : layers.newest_first())
    if (layer != LayerId::base && index_of(layer) < layers_.size()) names.push_back(layers_.name(layer));
  return names;
}

std::vector<std::string> Engine::layer_names(const LayerSet& layers) const {
  std::vector<std::string> names;
  layers.for_each([&](LayerId layer) {
    if (layer != LayerId::base && index_of(layer) < layers_.size()) names.push_back(layers_.name(layer));
  });
  return names;
}

std::vector<std::string> Engine::motor_names() const {
  std::vector<std::string> names;
  for (const auto& motor : motors_.motors()) names.push_back(motor.name);
  return names;
}

}  // namespace stickmap
