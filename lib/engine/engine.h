#pragma once

#include <memory>

#include "engine/button_engine.h"
#include "engine/gyro_runner.h"
#include "engine/motor_engine.h"
#include "engine/opposite_outputs.h"
#include "engine/snapshot.h"
#include "engine/stick_engine.h"
#include "profile/needs.h"
#include "profile/steering.h"

namespace stickmap {

// One player's profile at work. It says what should be held now, and never emits a press or a release.
// Only the constructor and the destructor touch the heap.
class Engine {
 public:
  Engine(std::shared_ptr<const Profile> profile, int player);

  // Begins afresh: nothing is pressed until its control moves.
  void start(const PadState& whole_pad, Time now);
  // As start, but what is bound the same in both goes on undisturbed.
  void take_over(const Engine& previous, const PadState& pad, Time now);

  // Adds to `output`, and returns when to step again if the pad sends nothing. `pausing` has the members of the
  // pause chord while all of them are down.
  Time step(const PadState& pad, const Buttons& pausing, Time now, OutputState& output) {
    if (doubles_) return step_pad(without_doubles(pad), pausing, now, output);
    return step_pad(pad, pausing, now, output);
  }

  // These take effect at the next step.
  void add_gyro(const GyroSample& sample, Time now) { gyro_.add(sample, now); }
  void add_shake(double amount) { pending_shake_ = std::max(pending_shake_, amount); }
  void hear_game_rumble(Rumble rumble);
  void set_targets(const AimTargets& targets, Time now);

  const OppositeOutputs& opposites() const { return opposites_; }
  // With the layers that are active now.
  Steering steering() const;
  void describe(Snapshot& snapshot) const;
  // These three never change, so any thread may read them.
  const Needs& needs() const { return needs_; }
  std::vector<std::string> layer_names(const LayerSet& layers) const;
  std::vector<std::string> motor_names() const;

 private:
  Time step_pad(const PadState& pad, const Buttons& pausing, Time now, OutputState& output);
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
  Needs needs_;
  LayerTable layers_;
  OppositeOutputs opposites_;
  ButtonEngine buttons_;
  StickEngine sticks_;
  MotorEngine motors_;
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
