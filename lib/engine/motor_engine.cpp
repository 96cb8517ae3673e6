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

// `side` is -1, 0 or 1.
void hold_side(const MotorTarget& target, int side_before, int side, OutputState& output) {
  if (side == 0) return;
  const Outputs& keys = side < 0 ? target.negative : target.positive;
  output.held |= keys;
  output.timed |= keys;
  if (side != side_before) output.wheel += notches_of(keys);
}

bool has_same_target(const Motor& one, const Motor& other) {
  return one.to == other.to && one.zones == other.zones && one.has_notches() == other.has_notches();
}

// A lever that is read another way has not moved.
bool is_read_alike(const Motor& one, const Motor& other) {
  return has_same_target(one, other) && one.from == other.from && one.range == other.range &&
         one.deadzone == other.deadzone && one.drive == other.drive;
}

void drive_target(MotorEngine::Running& running, double previous, Step& step) {
  const Motor& motor = *running.motor;
  const double value = running.drive.value();
  OutputState& output = step.output;
  switch (motor.to.output) {
    case MotorOutput::keys: {
      const bool has_key = value > 0 || motor.to.negative.any();
      const int side_before = running.pulse.side();
      hold_side(motor.to, side_before, running.pulse.step(has_key ? value : 0, motor.period, step.now), output);
      step.wake_at(running.pulse.deadline());
      break;
    }
    case MotorOutput::pad_axis:
      output.pad(motor.to.axis) += value;
      break;
    case MotorOutput::mouse_x:
    case MotorOutput::mouse_y: {
      const Vec2 along = motor.to.output == MotorOutput::mouse_x ? Vec2{1, 0} : Vec2{0, 1};
      output.mouse += along * (previous * motor.speed.value * seconds(step.elapsed));
      if (value != 0) step.keep_ticking();
      break;
    }
    case MotorOutput::rumble_strong:
      output.rumble.strong += std::abs(value);
      break;
    case MotorOutput::rumble_weak:
      output.rumble.weak += std::abs(value);
      break;
    case MotorOutput::zones:
    case MotorOutput::none:
      break;
  }
}

}  // namespace

MotorEngine::MotorEngine(const LayerTable& layers, Picks& picks) : layers_(layers), picks_(picks) {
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
  std::optional<Motor> motor;
  if (running.line != nullptr) motor = tuned(*running.line);
  if (!motor || !running.motor || !is_read_alike(*motor, *running.motor)) {
    running.notches = {};
    running.zones = {};
  }
  running.motor = std::move(motor);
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
    running.notches = {};
    running.zones = {};
  }
}

void MotorEngine::take_over(const MotorEngine& previous) {
  Controls fed_to_new_target;
  for (Running& running : motors_) {
    if (!running.motor) continue;
    const auto old = std::ranges::find(previous.motors_, running.name, &Running::name);
    if (old != previous.motors_.end() && old->motor && has_same_target(*old->motor, *running.motor)) {
      running.drive = old->drive;
      running.pulse = old->pulse;
      if (!is_read_alike(*old->motor, *running.motor)) continue;
      running.notches = old->notches;
      running.zones = old->zones;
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
    if (motor.reads_a_lever()) {
      drive_lever(running, knows_the_position(running, pad, pressed, up), step);
    } else {
      drive_target(running, previous, step);
    }
  }
}

// A lever that has not reported yet, or that a layer has taken, reads as 0 without having gone there.
bool MotorEngine::knows_the_position(const Running& running, const PadState& pad, const Buttons& pressed,
                                     const Vec3* up) const {
  return std::ranges::any_of(running.motor->from, [&](const MotorSource& source) {
    if (is_muted(running, source, pressed)) return false;
    if (const auto* axis = std::get_if<Axis>(&source.control)) return pad.reported.has(*axis);
    return std::holds_alternative<Button>(source.control) || up != nullptr;
  });
}

void MotorEngine::drive_lever(Running& running, bool is_known, Step& step) {
  const Motor& motor = *running.motor;
  const double value = running.drive.value();
  const double position = motor.range == MotorRange::unsigned_travel ? value : (value + 1) / 2;
  if (motor.has_notches()) {
    if (is_known) running.notches.follow(position, motor.notches);
    const int side_before = running.notches.side();
    hold_side(motor.to, side_before, running.notches.step(motor.period, step.now), step.output);
    step.wake_at(running.notches.deadline());
  } else if (is_known) {
    if (const auto zone = running.zones.step(position, static_cast<int>(motor.zones->size()), step.now))
      picks_.add((*motor.zones)[index_of(*zone)]);
    step.wake_at(running.zones.deadline());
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
    if (!moved_.has(axis) && !motor.reads_a_lever() && (motor.to.output == MotorOutput::keys || motor.to.is_mouse()))
      return 0;
  }
  const bool as_lever = motor.range == MotorRange::unsigned_travel && !is_trigger(axis);
  const bool thumbstick = !pad.centers_well && !as_lever && (axis < Axis::left_trigger || axis >= Axis::first_numbered);
  const double usual_deadzone = thumbstick ? kThumbstickDeadzone : kPreciseDeadzone;
  const bool has_equal_parts = motor.reads_a_lever() && !thumbstick;
  return without_deadzone(as_lever ? (pad[axis] + 1) / 2 : pad[axis],
                          motor.deadzone.value_or(has_equal_parts ? 0 : usual_deadzone));
}

}  // namespace stickmap
