#include "engine/motor_engine.h"

#include "shaping/gravity.h"

namespace stickmap {
namespace {

constexpr double kThumbstickDeadzone = 0.25;
constexpr double kPreciseDeadzone = 0.05;

double read_tilt(const Motor& motor, Tilt tilt, Vec3 up) {
  const Vec2 lean = lean_of(up);
  const double value = tilt == Tilt::x ? lean.x : lean.y;
  return without_deadzone(motor.range == MotorRange::unsigned_travel ? (value + 1) / 2 : value,
                          motor.deadzone.value_or(kPreciseDeadzone));
}

void drive_target(MotorEngine::Running& running, double previous, Step& step) {
  const Motor& motor = *running.motor;
  const double value = running.drive.value();
  OutputState& output = step.output;
  switch (motor.to.output) {
    case MotorOutput::keys: {
      const bool has_key = value > 0 || motor.to.negative.any();
      const int side_before = running.pulse.side();
      const int side = running.pulse.step(has_key ? value : 0, motor.period, step.now);
      step.wake_at(running.pulse.deadline());
      if (side == 0) break;
      const Outputs& keys = side < 0 ? motor.to.negative : motor.to.positive;
      output.held |= keys;
      output.timed |= keys;
      if (side != side_before) output.wheel += notches_of(keys);
      break;
    }
    case MotorOutput::pad_axis:
      output.pad(motor.to.axis) += value;
      break;
    case MotorOutput::mouse_x:
    case MotorOutput::mouse_y:
      (motor.to.output == MotorOutput::mouse_x ? output.mouse.x : output.mouse.y) +=
          previous * motor.speed.value * seconds(step.elapsed);
      if (value != 0) step.keep_ticking();
      break;
    case MotorOutput::rumble_strong:
      output.rumble.strong += std::abs(value);
      break;
    case MotorOutput::rumble_weak:
      output.rumble.weak += std::abs(value);
      break;
    case MotorOutput::none:
      break;
  }
}

}  // namespace

MotorEngine::MotorEngine(const LayerTable& layers) : layers_(layers) {
  for (const LayerId layer : layers.all()) {
    for (const PlayerMotor& line : layers.motors(layer)) {
      auto running = std::ranges::find(motors_, line.key(), &Running::name);
      if (running == motors_.end())
        running = motors_.insert(running, {line.key(), std::vector<const PlayerMotor*>(layers.size())});
      running->in_layer[index_of(layer)] = &line;
    }
  }
}

void MotorEngine::select(Running& running, const LayerStack& stack) const {
  const PlayerMotor* before = std::exchange(running.line, nullptr);
  running.muted = {};
  for (const LayerId layer : stack.newest_first()) {
    running.line = running.in_layer[index_of(layer)];
    running.layer = layer;
    if (running.line != nullptr) break;
    running.muted |= layers_.bound_by(layer);
  }
  if (running.line == before) return;
  running.motor.reset();
  if (running.line != nullptr) running.motor = tuned(*running.line);
}

void MotorEngine::select(const LayerStack& stack) {
  bound_ = {};
  for (Running& running : motors_) {
    select(running, stack);
    if (!running.motor || running.motor->to.output != MotorOutput::keys) running.pulse = {};
    if (!running.motor) running.drive = {};
    if (!running.motor) continue;
    // Rumble only listens in, so it neither takes a control nor loses one.
    if (running.motor->to.is_rumble()) running.muted = {};
    for (const MotorSource& source : running.motor->from)
      if (!running.motor->to.is_rumble() && !has_source(running.muted, source)) add_source(bound_, source);
  }
}

void MotorEngine::start(const PadState& pad) {
  at_start_ = pad;
  moved_ = {};
  for (Running& running : motors_) {
    running.drive = {};
    running.pulse = {};
  }
}

void MotorEngine::take_over(const MotorEngine& previous) {
  Controls fed_to_new_target;
  for (Running& running : motors_) {
    if (!running.motor) continue;
    const auto old = std::ranges::find(previous.motors_, running.name, &Running::name);
    if (old != previous.motors_.end() && old->motor && old->motor->to == running.motor->to) {
      running.drive = old->drive;
      running.pulse = old->pulse;
      continue;
    }
    for (const MotorSource& source : running.motor->from) add_source(fed_to_new_target, source);
  }
  moved_ = previous.moved_ - fed_to_new_target.axes;
}

void MotorEngine::step(const PadState& pad, const Buttons& pressed, const Vec3* up, Step& step) {
  for (Running& running : motors_) {
    if (!running.motor) continue;
    const Motor& motor = *running.motor;
    double sum = 0;
    for (const MotorSource& source : motor.from) {
      if (is_muted(running, source, pressed)) continue;
      if (const auto* axis = std::get_if<Axis>(&source.control)) {
        sum += source.factor * read_axis(motor, *axis, pad);
      } else if (const auto* button = std::get_if<Button>(&source.control)) {
        if (pressed.has(*button)) sum += source.factor;
      } else if (up != nullptr) {
        sum += source.factor * read_tilt(motor, std::get<Tilt>(source.control), *up);
      }
    }
    const double previous = running.drive.value();
    const double lowest = motor.range == MotorRange::unsigned_travel ? 0 : -1;
    running.drive.step(motor.drive, std::clamp(sum, lowest, 1.0), step.elapsed);
    if (running.drive.moving()) step.keep_ticking();
    drive_target(running, previous, step);
  }
}

bool MotorEngine::is_muted(const Running& running, const MotorSource& source, const Buttons& pressed) const {
  if (has_source(running.muted, source)) return true;
  // A layer can take just one side of a hat.
  const auto* axis = std::get_if<Axis>(&source.control);
  return axis != nullptr && *axis >= Axis::first_numbered &&
         layers_.numbering().names_of(*axis).buttons.meets(running.muted.buttons & pressed);
}

double MotorEngine::read_axis(const Motor& motor, Axis axis, const PadState& pad) {
  if (!pad.reported.has(axis)) return 0;
  if (!moved_.has(axis)) {
    moved_.set(axis, !at_start_.reported.has(axis) || std::abs(pad[axis] - at_start_[axis]) > kFirstMovement);
    if (!moved_.has(axis) && (motor.to.output == MotorOutput::keys || motor.to.is_mouse())) return 0;
  }
  const bool as_lever = motor.range == MotorRange::unsigned_travel && !is_trigger(axis);
  const bool thumbstick = !pad.centers_well && !as_lever && (axis < Axis::left_trigger || axis >= Axis::first_numbered);
  return without_deadzone(as_lever ? (pad[axis] + 1) / 2 : pad[axis],
                          motor.deadzone.value_or(thumbstick ? kThumbstickDeadzone : kPreciseDeadzone));
}

}  // namespace stickmap
