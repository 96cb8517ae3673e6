#pragma once

#include <optional>

#include "engine/layer_table.h"
#include "engine/macro_player.h"

namespace stickmap {

// What actions do besides holding outputs.
struct Effects {
  LayerStack layers;
  // The largest spike since the engine last looked.
  double shake = 0;
};

// What the running actions want now.
struct Wanted {
  Outputs outputs;
  LayerSet layers;
  Time deadline = kNever;
};

// Runs one action as a chain, so that its settings compose: press -> toggle -> turbo -> target, cycle or macro.
//
//   button  _‾‾______‾‾__      on  _‾‾‾‾‾‾‾‾____      down  _‾‾__‾‾______     (toggle and turbo)
class ActionRunner {
 public:
  ActionRunner() = default;
  ActionRunner(const Action* action, const LayerTable& layers);

  void set_target(const Outputs& target) { to_ = target; }

  // A press that began late stays down for a tap's length, however soon it is released.
  void press(Time now, Effects& effects, bool late);
  void release(Time now);
  void tap(Time now, Effects& effects);
  void advance(Time now, Effects& effects);
  void add_to(Wanted& wanted) const;

  bool exists() const { return action_ != nullptr; }
  bool busy() const { return state_.on || state_.macro.playing(); }
  bool latches() const { return exists() && action_->toggle; }
  bool latched() const { return latches() && state_.on; }
  bool fresh() const { return !busy() && state_.shots == 0; }
  void copy_state(const ActionRunner& other) { state_ = other.state_; }
  void reset() { state_ = {}; }

 private:
  void shoot(Time now, Effects& effects);
  void stop();
  Time next_flip(Time now) const;

  const Action* action_ = nullptr;
  Outputs to_;
  std::optional<LayerId> layer_;
  std::optional<LayerId> toggle_layer_;
  std::optional<LayerId> switch_layer_;

  struct State {
    bool on = false;
    bool down = false;
    // Counted only for a cycle.
    std::size_t shots = 0;
    Time earliest_release;
    Time release_at = kNever;
    Time flip_at = kNever;
    MacroPlayer macro;
  } state_;
};

}  // namespace stickmap
