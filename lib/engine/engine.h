#pragma once

#include <memory>

#include "engine/button_engine.h"
#include "engine/gyro_runner.h"
#include "engine/menu_engine.h"
#include "engine/motor_engine.h"
#include "engine/opposite_outputs.h"
#include "engine/screen_runner.h"
#include "engine/snapshot.h"
#include "engine/stick_buttons.h"
#include "engine/stick_engine.h"
#include "profile/needs.h"
#include "profile/steering.h"

namespace stickmap {

// What the desktop has told us.
struct Surroundings {
  // Of the player's game.
  std::optional<Viewport> window;
  bool has_overlay = false;
  bool operator==(const Surroundings&) const = default;
};

// One player's profile at work. It says what should be held now, and never emits a press or a release.
// Only the constructor and the destructor touch the heap.
class Engine {
 public:
  enum class Scope : bool { everything, only_the_mouse };

  Engine(std::shared_ptr<const Profile> profile, int player, Scope scope = Scope::everything);

  // Begins afresh: nothing is pressed until its control moves.
  void start(const PadState& whole_pad, Time now);
  // As start, but what is bound the same in both goes on undisturbed.
  void take_over(const Engine& previous, const PadState& pad, Time now);

  // Adds to `output`, and returns when to step again if the pad sends nothing. `pausing` has the members of the
  // pause chord while all of them are down.
  Time step(const PadState& pad, const Buttons& pausing, Time now, OutputState& output);

  // These take effect at the next step.
  void add_gyro(const GyroSample& sample, Time now) { gyro_.add(sample, now); }
  void add_shake(double amount) { pending_shake_ = std::max(pending_shake_, amount); }
  void hear_game_rumble(Rumble rumble);
  void set_targets(const AimTargets& targets, Time now);
  void set_surroundings(const Surroundings& surroundings);

  const OppositeOutputs& opposites() const { return opposites_; }
  // With the layers that are active now.
  Steering steering() const;
  void describe(Snapshot& snapshot) const;
  bool has_views() const { return needs_.menus || needs_.screens; }
  ScreenState screen() const;
  // These never change, so any thread may read them.
  const Needs& needs() const { return needs_; }
  std::vector<std::string> layer_names(const LayerSet& layers) const;
  std::vector<std::string> motor_names() const;
  const std::shared_ptr<const Profile>& profile() const { return profile_; }
  // Newest first, without the base.
  std::vector<std::string> layer_names(const LayerStack& layers) const;
  // Null if there is no such menu.
  const std::vector<Action>* entries_of(const ScreenState::Menu& menu) const { return menus_.entries_of(menu); }

 private:
  void step_buttons(const PadState& pad, const Buttons& pausing, Step& step);
  void step_outputs(const PadState& pad, Step& step);
  void step_with_captures(PadState pad, const Buttons& pausing, Step& step);
  void hold_back(PadState& pad) const;
  void type_exactly(const Outputs& stroke, OutputState& output);
  void step_pointer(Step& step);
  Controls doubles_of_bound_trackpads() const;
  PadState without_doubles(const PadState& pad) const;
  void select_bindings(bool dpad_is_held = false);
  Directions dpad_directions_fed_to_motors(const Controls& feed_motors) const;
  void follow_buttons(OutputState& output);
  void step_axes(const PadState& pad, Step& step);
  PadState without_taken_buttons(const PadState& pad) const;
  void route_triggers(const PadState& pad, OutputState& output) const;
  void pass_unbound(const PadState& pad, OutputState& output) const;
  void step_motors(const PadState& pad, Step& step);
  void step_camera(Step& step);
  void step_shake(Step& step);

  std::shared_ptr<const Profile> profile_;
  Scope scope_;
  Needs needs_;
  LayerTable layers_;
  OppositeOutputs opposites_;
  ButtonEngine buttons_;
  Picks picks_;
  StickEngine sticks_;
  StickButtons stick_buttons_;
  MenuEngine menus_;
  MotorEngine motors_;
  ScreenRunner screen_;
  // Some controls are not what the pad says they are: they are made from others, or captured.
  bool has_captures_ = false;
  // By typing. When they go down again, that is not the player's own timing.
  Outputs lifted_modifiers_;
  Viewport viewport_;
  // Where an action has put the pointer, and until when no ring may take it back.
  Vec2 pointed_at_;
  Time pointed_until_;
  GyroRunner gyro_;
  EaseOut camera_;
  Shake shake_;
  double pending_shake_ = 0;
  double game_rumble_ = 0;
  Buttons passing_buttons_;
  Axes passing_axes_;
  Buttons taken_from_axes_;
  // Controls that are only another name for a trackpad that the profile uses.
  std::optional<Controls> doubles_;
  Directions dpad_ = 0;
  Directions dpad_fed_to_motors_ = 0;
  Time last_step_;
  AimTargets targets_;
};

}  // namespace stickmap
