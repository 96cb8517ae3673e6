#include "import/draft.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/profile_file.h"
#include "core/limits.h"
#include "core/text.h"
#include "profile/needs.h"

namespace stickmap {
namespace {

double rounded(double value) { return std::round(value * 100) / 100; }
PixelSpeed speed_of(Vec2 mouse) { return {std::clamp(std::round(mouse.length()), 1.0, 50'000.0)}; }
bool repeats(const Press& press) { return press.binding.press.turbo.value > 0; }
bool needs_motor(const Press& press) { return press.mouse != Vec2{} || press.gradual || repeats(press); }

std::string motor_name(std::string control) {
  std::ranges::replace(control, '.', '_');
  return control;
}

// Whether each of the four moves the mouse along its own axis, and opposite ones oppositely.
bool moves_mouse(const StickPresses& stick) {
  return stick.up.mouse.y * stick.down.mouse.y < 0 && stick.left.mouse.x * stick.right.mouse.x < 0 &&
         std::ranges::all_of(std::array{&stick.up, &stick.down, &stick.left, &stick.right}, [](const Press* press) {
           return press->outputs().none() && press->mouse.x * press->mouse.y == 0;
         });
}

}  // namespace

void Draft::lose(const std::string& what) {
  const std::string line = printable(place_ + ": " + what);
  if (result_.losses.empty() || result_.losses.back() != line) result_.losses.push_back(line);
}

void Draft::differs(const std::string& what) {
  if (std::ranges::count(result_.feel, what) == 0) result_.feel.push_back(what);
}

Outputs Draft::sendable(Outputs outputs) {
  Outputs refused = ((outputs & kKeyOutputs) - allowed_keys()) | system_shortcut_keys(outputs);
  if (outputs.count() > kMaxKeysAtOnce || system_shortcut_keys(outputs).any()) refused = outputs;
  if (refused.any()) lose(name_of(refused) + " is never sent by stickmap");
  return outputs - refused;
}

void Draft::add_button(Bindings& bindings, Button button, const Press& press) {
  ButtonBinding binding = press.binding;
  if (press.deep_from && kTriggerButtons.has(button) && press.deep.contains(press.outputs())) {
    binding.full_pull = Shared(Action{.to = press.deep - press.outputs()});
    differs("a trigger's second stage comes at the end of its travel");
  } else if (press.deep_from) {
    lose("the distance zone with " + name_of(press.deep));
  }
  if (binding != ButtonBinding{.threshold = binding.threshold}) bindings.buttons[{button}] = Shared(binding);

  const auto source = kTriggerButtons.has(button) ? decltype(MotorSource::control)(trigger_axis(button)) : button;
  for (const auto& [speed, output] :
       {std::pair{press.mouse.x, MotorOutput::mouse_x}, {press.mouse.y, MotorOutput::mouse_y}})
    if (speed != 0)
      add_motor(bindings, name_of(button) + (output == MotorOutput::mouse_x ? "_x" : "_y"),
                {.from = {{source, speed < 0 ? -1.0 : 1.0}}, .to = {output}, .speed = speed_of({speed, 0})});
}

void Draft::add_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, double deadzone,
                     MotorRange range) {
  const std::string name = motor_name(name_of(axis));
  const Motor base{.from = {{axis}}, .range = range, .deadzone = rounded(std::clamp(deadzone, 0.0, 0.9))};
  for (const auto output : {MotorOutput::mouse_x, MotorOutput::mouse_y}) {
    const auto along = [&](const Press& press) {
      return output == MotorOutput::mouse_x ? press.mouse.x : press.mouse.y;
    };
    const double speed = along(positive) != 0 ? along(positive) : -along(negative);
    if (speed == 0) continue;
    if (along(positive) * along(negative) >= 0 && range == MotorRange::signed_travel)
      lose("its two sides moved the mouse unalike; now they mirror each other");
    Motor motor = base;
    motor.from = {{axis, speed < 0 ? -1.0 : 1.0}};
    motor.to = {output};
    motor.speed = speed_of({speed, 0});
    motor.drive.curve.exponent = along(positive) != 0 ? positive.curve : negative.curve;
    add_motor(bindings, name + (output == MotorOutput::mouse_x ? "_mouse_x" : "_mouse_y"), motor);
  }

  Motor keys = base;
  keys.to = {MotorOutput::keys, plain_outputs(negative), plain_outputs(positive)};
  for (const Press* press : {&negative, &positive})
    if (press->deep_from) lose("the distance zone with " + name_of(press->deep));
  if ((keys.to.negative | keys.to.positive).none()) return;
  const double hertz = std::max(negative.binding.press.turbo.value, positive.binding.press.turbo.value);
  if (negative.outputs().any() && positive.outputs().any() && repeats(negative) != repeats(positive))
    lose("only one side repeated; now both do");
  if (hertz > 0) {
    // Half the time down, at any tilt.
    keys.drive.curve.points = {{0, 0.5}, {1, 0.5}};
    keys.period = std::chrono::milliseconds(std::lround(std::clamp(1000 / hertz, 34.0, 5000.0)));
  } else if (!negative.gradual && !positive.gradual) {
    // Fully down from just past the deadzone.
    keys.drive = {.curve = {.points = {{0.1, 1}}}, .steps = 1};
  }
  add_motor(bindings, name, keys);
}

void Draft::add_stick(Bindings& bindings, Stick stick, const StickPresses& presses) {
  StickBinding binding = presses.tuning;
  std::vector<const Press*> directions;
  if (moves_mouse(presses)) {
    const bool flips_x = presses.right.mouse.x < 0;
    const bool flips_y = presses.up.mouse.y < 0;
    binding.to = {StickOutput::mouse};
    binding.shape.invert = static_cast<Invert>((flips_x ? 1 : 0) + (flips_y ? 2 : 0));
    binding.shape.curve.exponent = presses.right.curve;
    binding.speed = {speed_of(presses.right.mouse), speed_of(presses.up.mouse)};
    binding.wedges = {};
  } else {
    DirectionOutputs& keys = (binding.to = {StickOutput::directions, presses.diagonals}).directions;
    const auto add_pair = [&](Axis axis, const Press& negative, const Press& positive, Outputs& negative_keys,
                              Outputs& positive_keys) {
      if (stick != Stick::dpad && (needs_motor(negative) || needs_motor(positive)))
        return add_axis(bindings, axis, negative, positive, binding.shape.deadzone);
      for (const auto& [press, outputs] : {std::pair{&negative, &negative_keys}, {&positive, &positive_keys}}) {
        if (needs_motor(*press)) lose("repeating or moving the mouse from one direction");
        *outputs = press->deep_from && press->deep.meets(press->outputs()) ? plain_outputs(*press) & press->deep
                                                                           : plain_outputs(*press) | press->deep;
        if (!press->empty()) directions.push_back(press);
      }
    };
    add_pair(x_axis(stick), presses.left, presses.right, keys.left, keys.right);
    add_pair(y_axis(stick), presses.down, presses.up, keys.down, keys.up);
    if (keys.all().none()) binding.to = {StickOutput::none};
  }
  add_rings(binding, presses, directions);
  if (binding.to.output != StickOutput::none || (binding.inner_ring | binding.outer_ring).any())
    bindings.sticks[index_of(stick)] = Shared(binding);
}

// What every direction adds at light or at full tilt is a ring.
void Draft::add_rings(StickBinding& stick, const StickPresses& presses, const std::vector<const Press*>& directions) {
  std::optional<double> from = presses.modifier.deep_from;
  if (presses.modifier.mouse != Vec2{}) lose("the modifier's mouse movement");
  stick.inner_ring = plain_outputs(presses.modifier);
  stick.outer_ring = from ? presses.modifier.deep : stick.inner_ring;

  const auto only_light = [](const Press* press) {
    return press->deep_from ? press->outputs() - press->deep : Outputs{};
  };
  const auto only_deep = [](const Press* press) { return press->deep - press->outputs(); };
  Outputs light = directions.empty() ? Outputs{} : only_light(directions.front());
  Outputs deep = directions.empty() ? Outputs{} : only_deep(directions.front());
  for (const Press* press : directions) {
    light &= only_light(press);
    deep &= only_deep(press);
  }
  for (const Press* press : directions) {
    if (const Outputs lost = (only_light(press) - light) | (only_deep(press) - deep); lost.any())
      lose("the distance zone with " + name_of(lost) + ", which only some directions have");
    if ((light | deep).any()) from = press->deep_from;
  }
  stick.inner_ring = sendable(stick.inner_ring | light);
  stick.outer_ring = sendable(stick.outer_ring | deep);
  if ((stick.inner_ring | stick.outer_ring).none()) return;
  const double at = from ? std::lerp(stick.shape.deadzone, stick.shape.outer, *from) : stick.ring_at;
  stick.ring_at = rounded(std::clamp(at, std::min(1.0, stick.shape.deadzone + 0.1), 1.0));
}

// A direction can only hold things.
Outputs Draft::plain_outputs(const Press& press) {
  const ButtonBinding plain{.press = {.to = press.binding.press.to, .turbo = press.binding.press.turbo}};
  if (press.binding != plain) lose("a direction can hold keys, but not toggle, time them or change set");
  return press.outputs();
}

void Draft::add_motor(Bindings& bindings, const std::string& name, Motor motor) {
  if (std::ranges::count(motor_names_, name) == 0) {
    if (motor_names_.size() == kMaxMotors)
      return lose(fmt::format("a profile has room for {} analog mappings", kMaxMotors));
    motor_names_.push_back(name);
  }
  bindings.motors[name] = Shared(std::move(motor));
}

Imported Draft::finish(Profile profile, std::string_view origin) {
  constexpr std::size_t kMostListed = 50;
  if (needs_of(profile).passes_unbound) profile.unbound = Unbound::ignore;
  result_.toml = fmt::format("# Imported from {}.\n", origin);
  for (const std::string& loss : std::span(result_.losses).first(std::min(result_.losses.size(), kMostListed)))
    result_.toml += "# Lost: " + loss + "\n";
  result_.toml += "\n" + write_profile(profile);
  // What is handed out must load.
  parse_profile(result_.toml, "the converted profile");
  return std::move(result_);
}

}  // namespace stickmap
