#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/report.h"

// AntiMicroX and QJoyPad treat each direction of a stick as a button. This turns that into sticks and motors.
namespace stickmap {

// What one button, or one direction, does in the original.
struct Press {
  ButtonBinding binding;
  // Pixels a second at full tilt, with up positive.
  Vec2 mouse;
  Curve curve;
  // What takes the place of `binding` from this share of the travel on.
  std::optional<double> deep_from;
  Outputs deep;
  // Keys are pulsed in step with the tilt, once in this time.
  std::optional<Duration> pulse;
  // Its turbo is a wheel that turns in step with the tilt.
  bool scrolls = false;

  Outputs outputs() const { return binding.press.to.value_or(Outputs{}); }
  bool empty() const { return binding == ButtonBinding{} && mouse == Vec2{} && deep.none(); }
  bool is_analog() const { return mouse != Vec2{} || pulse || scrolls; }
};

struct StickPresses {
  Press up, down, left, right;
  DirectionOutputs diagonals;
  // Held with every direction.
  Press modifier;
  // With the deadzone, the outer zone and the wedges.
  StickBinding tuning;
};

// Whether each of the four moves the mouse along its own axis, and opposite ones oppositely.
bool moves_mouse(const StickPresses& stick);

// The part of an axis that counts.
struct Travel {
  double deadzone = 0;
  double outer = 1;
  MotorRange range{};
};

// Both programs have a squared curve that jumps to one and a half times the speed at 95% of the travel.
void make_quadratic_extreme(Press& press);

class Draft : public Report {
 public:
  void add_button(Bindings& bindings, Button button, const Press& press);
  void add_trigger(Bindings& bindings, Button trigger, Press press, Travel travel);
  void add_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, Travel travel);
  void add_stick(Bindings& bindings, Stick stick, const StickPresses& presses);
  // The first two axes of a device that goes by numbers.
  void add_first_axes(Bindings& bindings, const StickPresses& presses);
  void note_following_dpad(const Bindings& bindings);

 private:
  void add_mouse_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, Travel travel);
  void add_key_axis(Bindings& bindings, Axis axis, const Press& negative, const Press& positive, Travel travel);
  void add_motor(Bindings& bindings, std::string name, Motor motor);
  void aim_mouse(StickBinding& stick, const StickPresses& presses);
  void add_directions(Bindings& bindings, Stick stick, const StickPresses& presses, StickBinding& binding);
  void add_rings(StickBinding& stick, const StickPresses& presses, const std::vector<const Press*>& directions);

  std::vector<std::string> motor_names_;
};

}  // namespace stickmap
