#pragma once

#include "core/pad_state.h"
#include "engine/layer_table.h"
#include "engine/stick_runner.h"
#include "engine/touch_runner.h"

namespace stickmap {

// Both sticks, the d-pad and the touch surfaces: which binding each has now, and what is left when they ask for
// opposite directions.
class StickEngine {
 public:
  StickEngine(const LayerTable& layers, bool passes_unbound);

  // A d-pad that is being held keeps its target, as any button does, and falls behind the layers.
  void select(const LayerStack& stack, bool dpad_is_held);
  // Directions that are bound as buttons, and so hold none of the stick's keys.
  void give_up(Stick stick, Directions directions) { controls_[index_of(stick)].given_up = directions; }
  bool dpad_is_behind() const { return dpad_is_behind_; }
  void start(const PadState& pad);
  // After start and select: continues each stick that `previous` had on the same target.
  void take_over(const StickEngine& previous);
  // Says that the d-pad of the next step is not as the player's hand has timed it.
  void note_timed_dpad() { steps_timed_ = kThisStepAndNext; }
  void step(const PadState& pad, Directions dpad, const AimTargets& targets, Step& step);

  // What the layers above the stick's own feed to motors.
  Controls taken_from(Stick stick, const LayerStack& stack) const;
  const StickRunner& operator[](Stick stick) const { return controls_[index_of(stick)].runner; }
  const StickRunner& operator[](Surface surface) const { return controls_[place_of(surface)].runner; }
  const TouchBinding* binding_on(Surface surface) const { return touches_[index_of(surface)].binding(); }
  // Whether any layer gives the surface something to do.
  bool ever_binds(Surface surface) const;

 private:
  struct Control {
    StickRunner runner;
    // The first control with the same direction targets. It settles opposites for all of them.
    std::size_t leader = 0;
    OppositeResolver opposites;
    // 0 for an axis that a newer layer feeds to a motor.
    Vec2 axis_gain{1, 1};
    Directions given_up = 0;
    // What it holds, and the two things that this follows from.
    Outputs held;
    Directions directions = 0;
    const Outputs* ring = nullptr;
  };

  // Stickmap's hand shows when it takes hold of a direction, and again when it lets go.
  static constexpr int kThisStepAndNext = 2;

  static constexpr std::size_t kControls = kSticks.size() + kSurfaces.size();
  // By each control that leads.
  using Asked = std::array<Directions, kControls>;

  static constexpr std::size_t place_of(Surface surface) { return kSticks.size() + index_of(surface); }
  void select_surfaces(const LayerStack& stack);
  void find_leader(Control& control);
  void ask(const Control& control, Directions own, Asked& asked);
  void settle(Control& control, Directions asked, Step& step);
  void step_surfaces(const PadState& pad, const AimTargets& targets, Asked& asked, Step& step);
  std::pair<const StickBinding*, const StickTarget*> binding_of(Stick stick, const LayerStack& stack) const;
  Directions step_dpad(Directions dpad, const AimTargets& targets, Step& step);
  void hold(Control& control, Directions directions, Step& step);

  const LayerTable& layers_;
  bool passes_unbound_;
  bool dpad_may_follow_;
  bool dpad_is_behind_ = false;
  bool has_surfaces_;
  std::array<Control, kControls> controls_;
  OppositeResolver dpad_opposites_;
  Directions last_dpad_ = 0;
  Outputs held_;
  bool reselected_ = false;
  // For how many steps a change of what is held is not the player's own timing.
  int steps_timed_ = 0;
  std::array<TouchRunner, kSurfaces.size()> touches_;
};

}  // namespace stickmap
