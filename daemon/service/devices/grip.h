#pragma once

#include <cstdint>
#include <string>

#include "core/units.h"

namespace stickmap {

// How far the service has one event node in hand, and what it should do next. It makes no system call.
//
//   closed -> open -> awaiting_release -> grabbed
//      |                     |
//   unopenable           contested, until the rival lets go
class Grip {
 public:
  enum class Want : std::uint8_t { nothing, open, grabbed };
  enum class Phase : std::uint8_t { closed, unopenable, open, awaiting_release, contested, grabbed };
  enum class Move : std::uint8_t { none, open, grab, ungrab, close };

  Move next_move(Want want, bool buttons_are_down, Time now);
  // `error` is 0, or the error number.
  void finish(Move move, int error);

  Phase phase() const { return phase_; }
  bool is_open() const { return phase_ != Phase::closed && phase_ != Phase::unopenable; }
  // When `next_move` may have another answer to the same question.
  Time retry_at(Time now) const;
  // With the fix. Empty if there is none.
  std::string problem() const;

 private:
  Move next_move_to_grab(bool buttons_are_down, Time now);

  Phase phase_ = Phase::closed;
  int open_error_ = 0;
  Time awaiting_since_;
};

}  // namespace stickmap
