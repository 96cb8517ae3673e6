#pragma once

#include <optional>

#include "engine/layer_table.h"
#include "engine/macro_player.h"

namespace stickmap {

// What actions do besides holding outputs.
struct SideEffects {
  LayerStack layers;
  // The largest spike, and the wheel's notches and the degrees to turn, since the engine last looked.
  double shake = 0;
  Vec2 notches;
  double turn = 0;
  bool unlatch = false;
};

// What the running actions want now.
struct Wanted {
  Outputs outputs;
  // Those whose presses are not the player's own timing.
  Outputs timed;
  Shortcuts shortcuts;
  LayerSet layers;
  // In shares of the area.
  std::optional<Vec2> pointer;
  // The stroke of a text. Any other modifier would change what it types.
  std::optional<Outputs> typed;
  Time deadline = kNever;
};

// How a press came to begin.
enum class Onset : std::uint8_t {
  // The moment that its own button went down.
  direct,
  // When another button completed a chord, or ended the wait for one.
  joined,
  // After the fact. It stays down for a tap's length, however soon it is released.
  late,
};

// Runs one action as a chain, so that its settings compose: press -> toggle -> turbo -> target, cycle, macro or
// text.
//
//   button  _‾‾______‾‾__      on  _‾‾‾‾‾‾‾‾____      down  _‾‾__‾‾______     (toggle and turbo)
class ActionRunner {
 public:
  ActionRunner(const Action& action, const LayerTable& layers);

  // In place of the action's `to`. It must outlive this.
  void set_target(const Outputs& target) { to_ = &target; }

  void press(Time now, SideEffects& effects, Onset onset);
  void release(Time now);
  void advance(Time now, SideEffects& effects);
  // Ends what it holds and plays. A layer stays.
  void let_go();
  void unlatch() {
    if (action_->toggle) stop();
  }
  void add_to(Wanted& wanted) const;

  const Action& action() const { return *action_; }
  bool types() const;
  bool busy() const { return state_.on || state_.macro.playing(); }
  // Whether `other` is latched on the same target that this would latch.
  bool would_unlatch(const ActionRunner& other) const;
  bool fresh() const { return !busy() && state_.shots == 0; }
  void copy_state(const ActionRunner& other) { state_ = other.state_; }

 private:
  Outputs held() const;
  void shoot(Time now, SideEffects& effects);
  void play_macro(Time now, SideEffects& effects);
  void stop();
  Time next_flip(Time now) const;

  const Action* action_;
  const Outputs* to_;
  std::optional<LayerId> layer_;
  std::optional<LayerId> toggle_layer_;
  std::optional<LayerId> switch_layer_;
  std::optional<LayerId> once_layer_;

  struct State {
    bool on = false;
    bool down = false;
    Onset onset = Onset::direct;
    // Counted only for a cycle.
    std::uint32_t shots = 0;
    Time earliest_release;
    Time release_at = kNever;
    Time flip_at = kNever;
    MacroPlayer macro;
  } state_;
};

}  // namespace stickmap
