#pragma once

#include <string>
#include <vector>

#include "core/pad_state.h"
#include "engine/layer_table.h"
#include "engine/picks.h"
#include "engine/step.h"
#include "shaping/lever.h"
#include "shaping/pulse.h"

namespace stickmap {

// The profile's motors: each sums its sources, shapes the sum and drives one target.
class MotorEngine {
 public:
  struct Running {
    std::string name;
    // By LayerId.
    std::vector<const PlayerMotor*> in_layer;
    // The line in effect, where it stands, and what it comes to.
    const PlayerMotor* line = nullptr;
    LayerId layer = LayerId::base;
    std::optional<Motor> motor;
    // Sources that a newer layer has bound to something else.
    Controls muted;
    Drive drive;
    Pulse pulse;
    Notches notches;
    Zones zones;
  };

  MotorEngine(const LayerTable& layers, Picks& picks);

  void select(const LayerStack& stack);
  void start(const PadState& pad);
  // After start and select: continues each motor that `previous` had on the same target.
  void take_over(const MotorEngine& previous);
  // `up` is null while no motion sensor reports.
  void step(const PadState& pad, const Buttons& pressed, const Vec3* up, Step& step);

  const std::vector<Running>& motors() const { return motors_; }
  // Controls that count as bound because they feed a motor, by the names that the motors use.
  const Controls& bound() const { return bound_; }

 private:
  void select(Running& running, const LayerStack& stack) const;
  bool is_muted(const Running& running, const MotorSource& source, const Buttons& pressed) const;
  bool knows_the_position(const Running& running, const PadState& pad, const Buttons& pressed, const Vec3* up) const;
  void drive_lever(Running& running, bool is_known, Step& step);
  double read_axis(const Motor& motor, Axis axis, const PadState& pad);

  const LayerTable& layers_;
  Picks& picks_;
  std::vector<Running> motors_;
  Controls bound_;
  PadState at_start_;
  Axes moved_;
};

}  // namespace stickmap
