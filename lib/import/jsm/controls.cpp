#include "import/jsm/controls.h"

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "import/jsm/aiming.h"
#include "import/jsm/mapping.h"
#include "import/parts.h"

namespace stickmap::jsm {
namespace {

Lines lines_while(const Config& config, const std::string& chord) {
  Lines lines = config.plain;
  if (chord.empty()) return lines;
  for (const auto& [name, line] : config.chorded.at(chord))
    if (name != chord) lines[name] = line;
  return lines;
}

class ConfigBinder {
 public:
  ConfigBinder(const Config& config, const Shift& shift, Pixels full_turn, LayerMaker& layers, Report& report)
      : config_(config),
        lines_(lines_while(config, shift.chord)),
        report_(report),
        maker_(config, lines_, layers, report),
        buttons_(maker_.singles()) {
    for (const auto& [pair, line] : config.together) pairs_[pair] = maker_.binding_of(line);
    bind_thumbstick(Stick::left, "left");
    bind_thumbstick(Stick::right, "right");
    bind_four(Stick::dpad, "", {});
    bind_stages("zl");
    bind_stages("zr");
    bind_motion();
    bind_touchpad();
    if (const auto gyro = gyro_of(lines_, shift.gyro, full_turn, report)) bindings.gyro = Shared(*gyro);
    bind_pairs();
    for (const auto& [name, binding] : buttons_) bind_single(name, binding);

    const bool flicks = std::ranges::any_of(
        bindings.sticks, [](const auto& stick) { return stick && stick->to.output == StickOutput::flick; });
    if (flicks && full_turn_of(lines_) != full_turn) report.differs("flicks have one calibration in every layer");
    if (word_in(lines_, "virtual_controller") == "ds4") report.differs("games see an Xbox 360 pad, not a DualShock 4");
  }

  Bindings bindings;

 private:
  void report_at(std::string_view name) {
    const auto chorded = config_.chorded.find(std::string(name));
    if (const auto line = lines_.find(name); line != lines_.end()) {
      report_.at(line->second.place);
    } else if (chorded != config_.chorded.end() && !chorded->second.empty()) {
      report_.at(chorded->second.begin()->second.place);
    }
  }

  ButtonBinding take(const std::string& name) {
    const auto taken = buttons_.extract(name);
    if (!taken) return {};
    report_at(name);
    return taken.mapped();
  }

  FourBindings take_four(const std::string& prefix) {
    return {take(prefix + "up"), take(prefix + "down"), take(prefix + "left"), take(prefix + "right")};
  }

  void bind_four(Stick stick, const std::string& prefix, StickBinding tuning) {
    const FourBindings four = take_four(prefix);
    DirectionOutputs& keys = tuning.to.directions;
    for (const auto& [one, other, outputs] : {std::tuple{"left", "up", &keys.up_left},
                                              {"right", "up", &keys.up_right},
                                              {"down", "left", &keys.down_left},
                                              {"down", "right", &keys.down_right}}) {
      const auto diagonal = pairs_.find({prefix + one, prefix + other, '*'});
      if (diagonal == pairs_.end() || !only_holds(diagonal->second) || !std::ranges::all_of(four, only_holds)) continue;
      *outputs = outputs_of(diagonal->second.press);
      if (outputs->any()) pairs_.erase(diagonal);
    }
    bind_directions(bindings, stick, tuning, four);
  }

  std::vector<Action> take_menu(const std::string& side, bool is_in_use) {
    const double size = is_in_use ? number_in(lines_, side + "_stick_menu_size", 0) : 0;
    std::vector<Action> entries;
    for (std::size_t i = 1; i <= kMaxMenuEntries; ++i) {
      const ButtonBinding entry = take(side.substr(0, 1) + "m" + std::to_string(i));
      if (static_cast<double>(i) > size) continue;
      if (entry != ButtonBinding{.press = entry.press}) report_.lose("a menu entry's further gestures");
      entries.push_back(entry.tap ? *entry.tap : entry.press);
    }
    return entries;
  }

  void bind_thumbstick(Stick stick, const std::string& side) {
    const std::string prefix = side.substr(0, 1);
    const std::string mode = word_in(lines_, side + "_stick_mode", "no_mouse");
    StickBinding binding = tuning_of(lines_, side, report_);
    constexpr double kRingShare = 0.7;
    if (buttons_.contains(prefix + "ring")) {
      binding.ring_at = std::lerp(binding.shape.deadzone, binding.shape.outer, kRingShare);
      if (word_in(lines_, side + "_ring_mode") == "inner")
        binding.inner_ring = held_outputs(take(prefix + "ring"), report_);
    }
    const std::vector<Action> menu = take_menu(side, mode == "radial_menu");
    if (mode == "no_mouse") {
      // A direction counts while it is over half of the other one.
      binding.wedges.diagonal_width = {37};
      binding.shape.outer = StickShape{}.outer;
      bind_four(stick, prefix, binding);
      if (!bindings.sticks[index_of(stick)] && buttons_.contains(prefix + "ring"))
        bindings.sticks[index_of(stick)] = Shared(binding);
      return;
    }
    // In the other modes JoyShockMapper does not press the directions either.
    const FourBindings four = take_four(prefix);
    if (mode == "scroll_wheel") {
      const Outputs clockwise = held_outputs(four[3], report_);
      binding.to = in_place_of_circling(clockwise, held_outputs(four[2], report_), report_).to;
    } else if (mode == "radial_menu") {
      if (menu.size() >= 2)
        binding = {.to = {StickOutput::menu}, .inner_ring = binding.inner_ring, .menu = Shared(menu)};
      report_.differs("a menu's entry is tapped when the stick is let go, and not held while it points there");
    } else {
      report_at(side + "_stick_mode");
      aim_with(binding, lines_, mode, report_);
    }
    bindings.sticks[index_of(stick)] = Shared(binding);
  }

  void bind_stages(const std::string& name) {
    const std::string mode = word_in(lines_, name + "_mode", "no_full");
    ButtonBinding binding = take(name);
    ButtonBinding full = take(name + "f");
    std::optional<Button> analog;
    if (is_one_of("x_lt ps_l2", mode)) analog = Button::left_trigger;
    if (is_one_of("x_rt ps_r2", mode)) analog = Button::right_trigger;
    if (analog) {
      // Its bindings rest, but it still shifts others.
      binding = {.press = {.layer = binding.press.layer}};
      full = {.press = {.layer = full.press.layer}};
    } else if (mode == "no_full") {
      full = {};
    } else if (mode != "no_skip" && binding != ButtonBinding{} && full != ButtonBinding{}) {
      report_.differs("a full pull never skips or ends the soft pull");
    }
    if (binding != ButtonBinding{}) read_threshold(binding);
    bind_trigger(bindings, *button_for(name), {binding, full, analog}, report_);
  }

  void read_threshold(ButtonBinding& binding) {
    constexpr double kLightest = 0.1;
    const double threshold = number_in(lines_, "trigger_threshold", 0);
    binding.threshold = std::max(threshold, kLightest);
    if (threshold < kLightest) report_.differs("triggers press at 10% of their travel, and not at the first touch");
    if (threshold < 0) binding.rapid = 0.05;
  }

  void bind_motion() {
    // What a motor reads as full.
    constexpr double kFullLean = 45;
    const std::string mode = word_in(lines_, "motion_stick_mode", "no_mouse");
    const double inner = number_in(lines_, "motion_deadzone_inner", 15);
    const double full = std::max(1.0, 180 - number_in(lines_, "motion_deadzone_outer", 135));
    const Vec2 signs = signs_of(lines_, "motion");
    const FourBindings four = take_four("m");
    const ButtonBinding lean_left = take("lean_left");
    const ButtonBinding lean_right = take("lean_right");
    const Outputs left = held_outputs(lean_left, report_);
    const Outputs right = held_outputs(lean_right, report_);
    if ((left | right).any())
      bindings.motors["lean"] =
          Shared(switch_motor({Tilt::x}, left, right, number_in(lines_, "lean_threshold", 15) / kFullLean));

    if (mode == "no_mouse") {
      DirectionOutputs keys = held_directions(four, report_);
      if (signs.x < 0) std::swap(keys.left, keys.right);
      if (signs.y < 0) std::swap(keys.up, keys.down);
      if (keys.all().none()) return;
      lean_to_keys(bindings, keys, inner / kFullLean);
    } else if (is_one_of("left_stick right_stick left_steer_x right_steer_x", mode)) {
      Motor shape{.deadzone = inner / kFullLean};
      Vec2 factors = signs * (std::max(1.0, kFullLean - inner) / std::max(1.0, full - inner));
      if (mode.ends_with("steer_x")) {
        factors = {std::abs(factors.x), 0};
        shape.drive.curve.exponent = number_in(lines_, "stick_power", 1);
      }
      lean_to_stick(bindings, mode.starts_with("left") ? Stick::left : Stick::right, shape, factors);
    } else {
      report_at("motion_stick_mode");
      return report_.lose("the mode " + in_quotes(mode) + " for leaning the pad");
    }
    report_.differs("leaning counts from level, for each axis by itself, and with the pad facing forward");
  }

  void bind_touchpad() {
    const std::string mode = word_in(lines_, "touchpad_mode", "grid_and_stick");
    const std::string stick_mode = word_in(lines_, "touch_stick_mode", "no_mouse");
    const FourBindings four = take_four("t");
    TouchBinding touch{{.to = {StickOutput::directions}}};
    if (mode == "ps_touchpad") {
      report_at("touchpad_mode");
      return report_.lose("passing the touchpad on; the virtual pad has none");
    }
    if (mode == "mouse") {
      // One pixel for each of the touchpad's columns.
      constexpr double kColumns = 1920;
      const Vec2 sensitivity = pair_in(lines_, "touchpad_sens", 1);
      touch.to = {StickOutput::mouse};
      touch.swipe = {kColumns * std::abs(sensitivity.x)};
      touch.shape.invert = inverted(sensitivity.x < 0, sensitivity.y < 0);
      if (std::abs(sensitivity.x) != std::abs(sensitivity.y))
        report_.differs("the touchpad moves the mouse as fast up and down as sideways");
    } else {
      const Vec2 signs = signs_of(lines_, "touch");
      touch.shape.invert = inverted(signs.x < 0, signs.y < 0);
      if (is_one_of("left_stick right_stick flick", stick_mode)) {
        aim_with(touch, lines_, stick_mode, report_);
      } else if (stick_mode != "no_mouse") {
        report_at("touch_stick_mode");
        return report_.lose("the mode " + in_quotes(stick_mode) + " for the touchpad");
      } else {
        touch.to.directions = held_directions(four, report_);
        if (touch.to.directions.all().none()) return;
      }
      report_.differs("a touch stick's center is the middle of the touchpad, and not where the finger lands");
    }
    bindings.surfaces[index_of(Surface::touchpad)] = Shared(touch);
  }

  // Reports an input that stickmap lacks.
  std::optional<Button> button_of(const std::string& name) {
    const bool is_half = is_one_of("t1 t2", name);
    const bool has_halves = word_in(lines_, "grid_size", "2 1") == "2 1";
    if (name == "capture") report_.differs("CAPTURE is the touchpad's click; a Switch pad's needs its number");
    if (const auto button = button_for(name); button && !is_full_pull(name) && (!is_half || has_halves)) return button;
    report_.lose("what " + in_quotes(name) + " does here, as stickmap has no such button");
    return std::nullopt;
  }

  void bind_pairs() {
    for (const auto& [pair, binding] : pairs_) {
      const auto& [first, second, joint] = pair;
      report_.at(config_.together.at(pair).place);
      const auto one = button_of(first);
      const auto other = button_of(second);
      if (!one || !other) continue;
      if (joint == '*') report_.differs("the buttons of a diagonal with gestures are pressed within 50 ms");
      bindings.buttons[{*one, *other}] = Shared(binding);
    }
  }

  void bind_single(const std::string& name, const ButtonBinding& binding) {
    report_at(name);
    if (const auto button = button_of(name)) bindings.buttons[{*button}] = Shared(binding);
  }

  const Config& config_;
  const Lines lines_;
  Report& report_;
  ButtonMaker maker_;
  // Those that have no place yet.
  ButtonBindings buttons_;
  std::map<std::tuple<std::string, std::string, char>, ButtonBinding> pairs_;
};

}  // namespace

Bindings bindings_in(const Config& config, const Shift& shift, Pixels full_turn, LayerMaker& layers, Report& report) {
  return ConfigBinder(config, shift, full_turn, layers, report).bindings;
}

}  // namespace stickmap::jsm
