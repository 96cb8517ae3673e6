#pragma once

#include "engine/aim_runner.h"
#include "engine/stick_filter.h"

namespace stickmap {

// Runs one two-axis control: snapback and smoothing -> invert and rotate -> wedges or analog shape -> target.
class StickRunner {
 public:
  enum class Rings : bool { if_bound, always };

  // The target may come from another binding: a d-pad's from the stick that it follows. Null switches off.
  // The previous binding must still exist.
  void select(const StickBinding* binding, const StickTarget* target, Rings rings = Rings::if_bound);
  // Forgets everything, and waits for the stick to move from `position`.
  void start(Vec2 position);

  // Returns the directions asked for, which are the caller's to hold.
  Directions step(Vec2 position, bool springs, const AimTargets& targets, Step& step) {
    if (position == settled_at_) return state_.wedge;
    return follow(position, springs, targets, step);
  }

  const StickBinding* binding() const { return binding_; }
  const StickTarget* target() const { return target_; }
  // Or began at center, from where any push is a movement.
  bool has_moved() const { return !unmoved_at_; }
  bool has_wedges() const { return has_wedges_; }
  // The ring that the stick is in, if any. It is the caller's to hold too.
  const Outputs* ring() const {
    if (!state_.live) return nullptr;
    return state_.outer ? &binding_->outer_ring : &binding_->inner_ring;
  }
  bool is_tilted() const { return state_.live; }
  bool is_at_the_rim() const { return state_.live && state_.outer; }
  const Orientation& orientation() const { return orientation_; }
  Time snapback_ends() const { return filter_.snapback_ends(); }
  // What the stick drives with, for the live view.
  Vec2 push() const { return state_.push; }
  std::optional<double> flick_bearing() const { return state_.flick.bearing(); }
  bool snapped() const { return state_.aim.snapped(); }

 private:
  Directions follow(Vec2 position, bool springs, const AimTargets& targets, Step& step);
  Directions pick_wedge(Vec2 stick, double tilt);
  void pick_ring(double tilt);
  void drive_pad_stick(Stick stick, const AimTargets& targets, Step& step);
  void travel(Vec2& total, Vec2 speed, Vec2 previous_push, Step& step);
  void flick(Vec2 stick, Step& step);

  const StickBinding* binding_ = nullptr;
  const StickTarget* target_ = nullptr;
  Orientation orientation_;
  Wedges wedges_;
  bool has_wedges_ = false;
  bool has_rings_ = false;
  bool aims_ = false;

  std::optional<Vec2> unmoved_at_;
  // Most steps are for another control or a timer. Directions that were picked here hold until the stick moves.
  std::optional<Vec2> settled_at_;
  StickFilter filter_;
  // What belongs to one target, and ends with it.
  struct State {
    Directions wedge = 0;
    bool live = false;
    bool outer = false;
    Vec2 push;
    Vec2 velocity;
    AimRunner aim;
    FlickStick flick;
  } state_;
};

}  // namespace stickmap
