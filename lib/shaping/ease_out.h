#pragma once

#include "core/units.h"
#include "core/vec2.h"

namespace stickmap {

// Hands out a distance over a time: fastest at first, and slowing evenly to a stop. Nothing is ever lost, since a new
// distance takes along what is left of the old.
class EaseOut {
 public:
  void add(Vec2 distance, Time now, Duration length) {
    due_ = take(now);
    left_ += distance;
    whole_ = left_;
    length_ = length;
    ends_ = now + length;
  }

  // At once, beside whatever is under way.
  void jump(Vec2 distance) { due_ += distance; }

  // The distance covered since the last call.
  Vec2 take(Time now) {
    const double time_left = now < ends_ ? seconds(ends_ - now) / seconds(length_) : 0;
    const Vec2 left = whole_ * (time_left * time_left);
    const Vec2 covered = due_ + left_ - left;
    left_ = left;
    due_ = {};
    return covered;
  }

  bool moving() const { return left_ != Vec2{}; }
  Time ends() const { return ends_; }

 private:
  Vec2 whole_;
  Vec2 left_;
  Vec2 due_;
  Duration length_{};
  Time ends_;
};

}  // namespace stickmap
