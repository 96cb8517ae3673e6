#pragma once

#include <optional>

#include "core/units.h"

// A lever's position, from 0 to 1, as taps. Both take the lever as they first find it, and tap nothing for that.
namespace stickmap {

// One tap for each notch that the lever crosses. Taps that it outruns are made up for.
//
//   notch  0  3  3  3  3  3  3  2  2
//   side   0  1  0  1  0  1  0  -1 0
class Notches {
 public:
  void follow(double position, int count);
  // Returns -1, 0 or 1: which key of the pair is down.
  int step(Duration period, Time now);

  int side() const { return side_; }
  Time deadline() const { return side_ != 0 || owed_ != 0 ? phase_ends_ : kNever; }

 private:
  int count_ = 0;
  int notch_ = 0;
  int owed_ = 0;
  int side_ = 0;
  Time phase_ends_;
};

// Tells when the lever has come to rest in another of equal zones. Those that it passes through do not count.
class Zones {
 public:
  // Returns the zone that it has just settled in.
  std::optional<int> step(double position, int count, Time now);

  Time deadline() const { return zone_ != settled_ ? settles_at_ : kNever; }

 private:
  int count_ = 0;
  int zone_ = 0;
  int settled_ = 0;
  double resting_at_ = 0;
  Time settles_at_;
};

}  // namespace stickmap
