#include "import/draft.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.h"
#include "import/parts.h"

namespace stickmap {
namespace {

std::array<const Press*, 4> four_of(const StickPresses& stick) {
  return {&stick.up, &stick.down, &stick.left, &stick.right};
}

// Whether each of the four turns the wheel its own way, and all as fast.
bool turns_wheel(const StickPresses& stick) {
  const auto four = four_of(stick);
  for (std::size_t i = 0; i < four.size(); ++i) {
    const Action turning{.to = Outputs{after(Output::wheel_up, i)},
                         .turbo = stick.up.binding.press.turbo,
                         .label = four[i]->binding.press.label};
    if (!four[i]->scrolls || four[i]->mouse != Vec2{} || four[i]->binding != ButtonBinding{.press = turning})
      return false;
  }
  return true;
}

// A motor has no outer zone, so its curve gets there sooner.
Curve ending_at(const Curve& curve, Travel travel) {
  constexpr int kPoints = 5;
  const double end = (travel.outer - travel.deadzone) / (1 - travel.deadzone);
  if (!(end < 0.9)) return curve;
  std::vector<Vec2> points;
  for (int i = 1; i <= kPoints; ++i)
    points.push_back({hundredths(std::max(end, 0.1) * i / kPoints), hundredths(curve(1.0 * i / kPoints))});
  return {.points = SharedList(std::move(points))};
}

ButtonBinding without_turbo(ButtonBinding binding) {
  binding.press.turbo = {};
  return binding;
}

}  // namespace

bool moves_mouse(const StickPresses& stick) {
  return stick.up.mouse.y * stick.down.mouse.y < 0 && stick.left.mouse.x * stick.right.mouse.x < 0 &&
         std::ranges::all_of(four_of(stick), [](const Press* press) {
           return !acts(press->binding.press) && only_holds(press->binding) && press->mouse.x * press->mouse.y == 0;
         });
}

void make_quadratic_extreme(Press& press) {
  press.mouse = press.mouse * 1.5;
  press.curve = {.points = {{0.25, 0.042}, {0.5, 0.167}, {0.75, 0.375}, {0.94, 0.589}, {0.95, 0.903}}};
}

void Draft::add_button(Bindings& bindings, Button button, const Press& press) {
  ButtonBinding binding = press.binding;
  if (press.deep_from && kTriggerButtons.has(button) && press.deep.contains(press.outputs())) {
    binding.full_pull = Shared(holding(press.deep - press.outputs()));
    differs("a trigger's second stage comes at the end of its travel");
  } else if (press.deep_from) {
    lose("the distance zone with " + name_of(press.deep));
  }
  const ButtonBinding idle{.press = {.label = binding.press.label}, .threshold = binding.threshold};
  if (binding != idle) bindings.buttons[{button}] = Shared(binding);

  for (const auto& [speed, output] :
       {std::pair{press.mouse.x, MotorOutput::mouse_x}, {press.mouse.y, MotorOutput::mouse_y}})
    if (speed != 0)
      add_motor(bindings, name_of(button) + (output == MotorOutput::mouse_x ? "_x" : "_y"),
                {.from = {{button, speed < 0 ? -1.0 : 1.0}}, .to = {output}, .speed = {std::abs(speed)}});
}

void Draft::add_trigger(Bindings& bindings, Button trigger, Press press, Travel travel) {
  add_mouse_axis(bindings, trigger_axis(trigger), {}, press,
                 {travel.deadzone, travel.outer, MotorRange::unsigned_travel});
  press.mouse = {};
  if ((press.pulse || press.scrolls) && only_holds(without_turbo(press.binding)) && !press.deep_from)
    return add_key_axis(bindings, trigger_axis(trigger), {}, press, travel);
  if (press.is_analog()) differs("beside a toggle or a change of set, a trigger repeats at one rate");
  if (press.empty()) return;
  if (travel.deadzone < press.binding.threshold) differs("triggers press at 30% of their travel or later");
  press.binding.threshold = std::max(press.binding.threshold, travel.deadzone);
  add_button(bindings, trigger, press);
}

void Draft::add_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, Travel travel) {
  add_mouse_axis(bindings, axis, negative, positive, travel);
  add_key_axis(bindings, axis, negative, positive, travel);
}

void Draft::add_mouse_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, Travel travel) {
  for (const auto& [along, output] : {std::pair{&Vec2::x, MotorOutput::mouse_x}, {&Vec2::y, MotorOutput::mouse_y}}) {
    const double forward = positive.mouse.*along;
    const double back = -(negative.mouse.*along);
    const double speed = forward != 0 ? forward : back;
    if (speed == 0) continue;
    if (travel.range == MotorRange::signed_travel && forward * back <= 0) {
      lose("its two sides moved the mouse unalike; now they mirror each other");
    } else if (travel.range == MotorRange::signed_travel && (forward != back || positive.curve != negative.curve)) {
      differs("both sides of an axis move the mouse at the same speed");
    }
    // An unsigned motor never goes negative, and a trigger needs no help to stay positive.
    if (speed < 0 && travel.range == MotorRange::unsigned_travel && !is_trigger(axis)) {
      lose("moving the mouse left or down with a throttle");
      continue;
    }
    add_motor(bindings, name_of(axis) + (output == MotorOutput::mouse_x ? "_mouse_x" : "_mouse_y"),
              {.from = {{axis, speed < 0 ? -1.0 : 1.0}},
               .to = {output},
               .range = is_trigger(axis) ? MotorRange::signed_travel : travel.range,
               .deadzone = travel.deadzone,
               .drive = {.curve = ending_at(forward != 0 ? positive.curve : negative.curve, travel)},
               .speed = {std::abs(speed)}});
  }
}

void Draft::add_key_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, Travel travel) {
  const Outputs negative_keys = held_outputs(without_turbo(negative.binding), *this);
  Motor motor =
      switch_motor({axis}, negative_keys, held_outputs(without_turbo(positive.binding), *this), travel.deadzone);
  motor.range = travel.range;
  for (const Press* press : {&negative, &positive})
    if (press->deep_from) lose("the distance zone with " + name_of(press->deep));
  if ((motor.to.negative | motor.to.positive).none()) return;

  const Press& lead = motor.to.positive.any() ? positive : negative;
  const auto pace = [](const Press& press) {
    return std::tuple(press.binding.press.turbo, press.pulse, press.scrolls);
  };
  if (motor.to.negative.any() && pace(negative) != pace(lead)) lose("its two sides repeated unalike; now they do not");
  const double hertz = lead.binding.press.turbo.value;
  if (lead.scrolls) {
    // No pulse is shorter than a frame, so at the shortest period, a lower value means fewer notches.
    constexpr double kHalfTheTime = 0.5;
    const double share = hertz * seconds(kShortestPress);
    if (share > kHalfTheTime) differs("a wheel on one axis turns at most 29 notches a second");
    motor.drive = {.curve = {.points = {{1, hundredths(std::min(share, kHalfTheTime))}}}};
    motor.period = 2 * kShortestPress;
  } else if (lead.pulse) {
    motor.drive = {};
    motor.period = *lead.pulse;
    differs("a pulsed key is down for 17 ms at least, and its share of the time counts from the deadzone");
  } else if (hertz > 0) {
    // Half the time down, at any tilt.
    motor.drive = {.curve = {.points = {{0, 0.5}, {1, 0.5}}}};
    motor.period = in_milliseconds(1000 / hertz);
  } else {
    differs("a key on a single axis goes down a little past the deadzone");
  }
  add_motor(bindings, name_of(axis), motor);
}

void Draft::add_first_axes(Bindings& bindings, const StickPresses& presses) {
  // On a pad with no stick these axes are the d-pad, which follows a stick's plain keys and nothing else.
  const bool only_keys = std::ranges::all_of(four_of(presses), [](const Press* press) {
    return only_holds(press->binding) && !press->is_analog() && kKeyOutputs.contains(press->outputs());
  });
  if (only_keys) {
    add_stick(bindings, Stick::left, presses);
    differs("axes 1 and 2 act as one stick, with a round deadzone");
    return;
  }
  const Travel travel{presses.tuning.shape.deadzone, presses.tuning.shape.outer};
  if (presses.diagonals.all().any() || !presses.modifier.empty()) lose("its diagonals and modifier");
  add_axis(bindings, Axis::first_numbered, presses.left, presses.right, travel);
  add_axis(bindings, after(Axis::first_numbered, 1), presses.up, presses.down, travel);
}

void Draft::note_following_dpad(const Bindings& bindings) {
  const bool stick_holds_keys = bindings.sticks[index_of(Stick::left)].copy().to.directions.all().meets(kKeyOutputs);
  if (stick_holds_keys && !bindings.sticks[index_of(Stick::dpad)])
    differs(
        "an unbound d-pad presses the keys of axes 1 and 2, as a pad with no stick needs; dpad = \"none\" stops that");
}

void Draft::add_stick(Bindings& bindings, Stick stick, const StickPresses& presses) {
  StickBinding binding = presses.tuning;
  if (moves_mouse(presses)) {
    aim_mouse(binding, presses);
  } else if (turns_wheel(presses)) {
    binding.to = {StickOutput::wheel};
    binding.scroll_rate = presses.up.binding.press.turbo;
    binding.wedges = {};
  } else {
    return add_directions(bindings, stick, presses, binding);
  }
  for (const Press* press : four_of(presses))
    if (press->deep_from) lose("the distance zone with " + name_of(press->deep));
  if (presses.diagonals.all().any()) lose("the keys on its diagonals");
  add_rings(binding, presses, {});
  bindings.sticks[index_of(stick)] = Shared(binding);
}

void Draft::aim_mouse(StickBinding& stick, const StickPresses& presses) {
  stick.to = {StickOutput::mouse};
  stick.shape.invert = inverted(presses.right.mouse.x < 0, presses.up.mouse.y < 0);
  stick.shape.curve = presses.right.curve;
  stick.speed = {{presses.right.mouse.length()}, {presses.up.mouse.length()}};
  if (stick.wedges.directions != DirectionCount::automatic) differs("a stick moves the mouse in every direction");
  stick.wedges = {};
  differs("the mouse is as fast along a diagonal as along an axis");
  const bool has_one_curve =
      std::ranges::all_of(four_of(presses), [&](const Press* press) { return press->curve == stick.shape.curve; });
  if (!has_one_curve || presses.left.mouse + presses.right.mouse + presses.up.mouse + presses.down.mouse != Vec2{})
    differs("a stick has one mouse curve, and opposite directions have one speed: those of right and up");
}

// An analog pair is a motor, a direction with gestures is a button, and the rest are the stick's own keys.
void Draft::add_directions(Bindings& bindings, Stick stick, const StickPresses& presses, StickBinding& binding) {
  const auto four = four_of(presses);
  FourBindings digital;
  std::vector<const Press*> directions;
  for (const auto& [negative, positive, axis] : {std::tuple{1U, 0U, y_axis(stick)}, {2U, 3U, x_axis(stick)}}) {
    if (four[negative]->is_analog() || four[positive]->is_analog()) {
      add_axis(bindings, axis, *four[negative], *four[positive], {binding.shape.deadzone, binding.shape.outer});
      continue;
    }
    for (const std::size_t i : {negative, positive}) {
      const Press& press = *four[i];
      digital[i] = press.binding;
      if (press.deep_from) {
        const bool shares_keys = press.deep.meets(press.outputs());
        digital[i].press.to = shares_keys ? press.outputs() & press.deep : press.outputs() | press.deep;
        if (!shares_keys && press.outputs().any()) differs("keys of a light and a far push are held together");
      }
      if (!press.empty()) directions.push_back(&press);
    }
  }
  if (presses.diagonals.all().any() && !std::ranges::all_of(digital, only_holds))
    lose("the keys on its diagonals, beside directions with gestures");
  binding.to.directions = presses.diagonals;
  add_rings(binding, presses, directions);
  bind_directions(bindings, stick, binding, digital);
}

// What every direction adds at light or at full tilt is a ring.
void Draft::add_rings(StickBinding& stick, const StickPresses& presses, const std::vector<const Press*>& directions) {
  if (presses.modifier.mouse != Vec2{}) lose("the modifier's mouse movement");
  std::optional<double> from = presses.modifier.deep_from;
  const Outputs modifier = held_outputs(presses.modifier.binding, *this);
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
  stick.inner_ring = modifier | light;
  stick.outer_ring = (from ? presses.modifier.deep : modifier) | deep;
  for (const Press* press : directions) {
    if (const Outputs lost = (only_light(press) - light) | (only_deep(press) - deep); lost.any())
      lose("the distance zone with " + name_of(lost) + ", which only some directions have");
    if ((light | deep).none()) continue;
    if (from && from != press->deep_from) differs("all distance zones of a stick begin at the same tilt");
    from = press->deep_from;
  }
  if (from && (stick.inner_ring | stick.outer_ring).any())
    stick.ring_at = std::lerp(stick.shape.deadzone, stick.shape.outer, *from);
}

void Draft::add_motor(Bindings& bindings, std::string name, Motor motor) {
  std::ranges::replace(name, '.', '_');
  if (std::ranges::count(motor_names_, name) == 0) {
    if (motor_names_.size() == kMaxMotors)
      return lose(fmt::format("a profile has room for {} analog mappings", kMaxMotors));
    motor_names_.push_back(name);
  }
  bindings.motors[name] = Shared(std::move(motor));
}

}  // namespace stickmap
