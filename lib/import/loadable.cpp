#include "import/loadable.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.h"
#include "import/parts.h"
#include "profile/settings.h"

namespace stickmap {
namespace {

// Visits the settings that profile/settings.h declares.
class RangeFitter {
 public:
  explicit RangeFitter(Report& report) : report_(report) {}

  void operator()(const char* name, auto& value, Range range, const char* /*help*/) {
    name_ = name;
    range_ = range;
    fit(value);
  }

 private:
  void fit(double& value) {
    const double fitted = std::clamp(value, range_.least, range_.most);
    if (std::abs(fitted - value) > 0.005)
      report_.differs(fmt::format("{} is {:g}, the nearest that stickmap has to {:.6g}", name_, fitted, value));
    const double steps = std::abs(fitted) >= 100 ? 1 : 100;
    value = std::round(fitted * steps) / steps;
  }
  void fit(Duration& time) {
    double count = milliseconds(time);
    fit(count);
    time = in_milliseconds(count);
  }
  void fit(Sensitivity& sensitivity) { fit(sensitivity.value); }
  void fit(Curve& curve) { fit(curve.exponent); }
  void fit(Span& span) {
    fit(span.from);
    fit(span.to);
  }
  template <Unit Kind>
  void fit(Quantity<Kind>& quantity) {
    fit(quantity.value);
  }
  template <typename Value>
  void fit(PerAxis<Value>& both) {
    fit(both.x);
    fit(both.y);
  }
  template <typename Value>
  void fit(std::optional<Value>& value) {
    if (value) fit(*value);
  }
  template <typename NoNumber>
  void fit(NoNumber& /*value*/) {}

  Report& report_;
  const char* name_ = "";
  Range range_;
};

class Settler {
 public:
  Settler(Profile& profile, Report& report) : report_(report), fitter_(report) {
    fields(fitter_, profile);
    usual_hold_time_ = profile.hold_time;
    settle(profile.everyone.base, "");
    for (auto& [name, layer] : profile.everyone.layers) settle(layer, "layer." + name + ".");
    for (auto& [number, player] : profile.players) settle(player.own.base, fmt::format("player.{}.", number + 1));
  }

 private:
  void settle(Bindings& bindings, const std::string& path) {
    for (auto& [buttons, binding] : bindings.buttons) settle_control(binding, path + name_of(buttons));
    for (const Stick stick : kSticks) settle_control(bindings.sticks[index_of(stick)], path + name_of(stick));
    for (const Surface surface : kSurfaces)
      settle_control(bindings.surfaces[index_of(surface)], path + name_of(surface));
    settle_control(bindings.gyro, path + "gyro");
    for (auto& [name, motor] : bindings.motors) settle_control(motor, fmt::format("{}motor.{}", path, name));
  }

  template <typename Binding>
  void settle_control(Shared<Binding>& shared, const std::string& path) {
    if (!shared) return;
    report_.at(path);
    Binding binding = *shared;
    fields(fitter_, binding);
    settle(binding);
    shared = Shared(std::move(binding));
  }

  void settle(Action& action) {
    fields(fitter_, action);
    if (action.to) action.to = report_.sendable(*action.to);
    if (action.cycle) {
      std::vector<Outputs> turns = *action.cycle;
      for (Outputs& turn : turns) turn = report_.sendable(turn);
      action.cycle = Shared(std::move(turns));
    }
    if (action.macro) {
      Macro steps = *action.macro;
      for (MacroStep& step : steps) {
        step.outputs = report_.sendable(step.outputs);
        fitter_("a macro's step", step.length, Range{1, 600'000}, "");
      }
      action.macro = Shared(std::move(steps));
    }
    // A change for good outlasts the hold.
    if (action.layer == action.switch_layer || action.layer == action.toggle_layer) action.layer = {};
    if (!action.emits()) action.turbo = {};
    if (action.toggle && action.steps() != nullptr && action.turbo.value == 0) {
      report_.lose("toggle, on a sequence that ends by itself");
      action.toggle = false;
    }
    if (!action.emits() && action.layer.empty()) action.toggle = false;
  }

  void settle_gesture(Action& action) {
    settle(action);
    if (!acts(action)) action.to = Outputs{};
  }

  void settle(ButtonBinding& button) {
    if (button.tap && button.press.emits()) move_tap(button);
    // A hold that does nothing only serves to end the time for a tap.
    if (button.hold && !button.tap && !acts(*button.hold)) button.hold = {};
    settle(button.press);
    bool has_gestures = false;
    for (const auto gesture : kGestureActions) {
      if (!(button.*gesture)) continue;
      has_gestures = true;
      Action action = *(button.*gesture);
      settle_gesture(action);
      button.*gesture = Shared(std::move(action));
    }
    if (!has_gestures) settle_gesture(button.press);
    const bool is_timed = button.tap || button.hold || button.double_tap;
    if (!is_timed || button.hold_time == usual_hold_time_) button.hold_time.reset();
    if (button.full_pull) button.threshold = std::min(button.threshold, kFullPull - 0.05);
  }

  // A button cannot both act at once and wait for a tap.
  void move_tap(ButtonBinding& button) {
    if (!sends(button.press)) {
      button.press.to.reset();
      return;
    }
    const Action tap = *std::exchange(button.tap, {});
    if (!acts(tap)) return;
    if (join_gesture(button.on_release, tap)) {
      report_.differs("on a button that also acts at once, a tap fires after a long press too");
    } else {
      report_.lose("the tap of " + summary_of(tap));
    }
  }

  void settle(StickBinding& stick) {
    constexpr double kLeastTravel = 0.1;
    const double least = std::min(1.0, hundredths(stick.shape.deadzone + kLeastTravel));
    DirectionOutputs& keys = stick.to.directions;
    for (Outputs* outputs : {&keys.up, &keys.down, &keys.left, &keys.right, &keys.up_left, &keys.up_right,
                             &keys.down_left, &keys.down_right, &stick.inner_ring, &stick.outer_ring})
      *outputs = report_.sendable(*outputs);
    if (stick.to.output == StickOutput::directions && keys.all().none()) stick.to = {StickOutput::none};
    const bool has_rings = (stick.inner_ring | stick.outer_ring).any();
    if (stick.shape.outer < least || (has_rings && stick.ring_at < least))
      report_.differs("a stick's ring and its full tilt lie at least 0.1 past its deadzone");
    stick.shape.outer = std::max(stick.shape.outer, least);
    if (has_rings) stick.ring_at = std::max(stick.ring_at, least);
    if (!stick.menu) return;
    std::vector<Action> entries = *stick.menu;
    for (Action& entry : entries) {
      if (!entry.layer.empty() && !entry.toggle) {
        report_.lose("a menu entry cannot hold the layer " + std::string(entry.layer.name()));
        entry.layer = {};
      }
      settle_gesture(entry);
    }
    stick.menu = Shared(std::move(entries));
  }

  static void settle(GyroBinding& gyro) {
    if (gyro.while_held && gyro.while_held == gyro.unless_held) gyro = {};
  }

  void settle(Motor& motor) {
    motor.to.negative = report_.sendable(motor.to.negative);
    motor.to.positive = report_.sendable(motor.to.positive);
  }

  Report& report_;
  RangeFitter fitter_;
  Duration usual_hold_time_{};
};

}  // namespace

void make_loadable(Profile& profile, Report& report) { const Settler settler(profile, report); }

}  // namespace stickmap
