#include "service/devices/grip.h"

#include <cerrno>
#include <system_error>

namespace stickmap {
namespace {

// A press that began in another program should end there. But some devices hold a button forever.
constexpr Duration kLongestWaitForRelease = 1s;
constexpr Duration kReleasePoll = 10ms;
constexpr Duration kRivalRetry = 1s;

}  // namespace

Grip::Move Grip::next_move(Want want, bool buttons_are_down, Time now) {
  if (want == Want::nothing) return is_open() ? Move::close : Move::none;
  if (!is_open()) return Move::open;
  if (want == Want::grabbed) return next_move_to_grab(buttons_are_down, now);
  if (phase_ == Phase::grabbed) return Move::ungrab;
  phase_ = Phase::open;
  return Move::none;
}

Grip::Move Grip::next_move_to_grab(bool buttons_are_down, Time now) {
  if (phase_ == Phase::grabbed) return Move::none;
  if (phase_ == Phase::open) {
    phase_ = Phase::awaiting_release;
    awaiting_since_ = now;
  }
  const bool may_wait = phase_ == Phase::awaiting_release && now < awaiting_since_ + kLongestWaitForRelease;
  return buttons_are_down && may_wait ? Move::none : Move::grab;
}

void Grip::finish(Move move, int error) {
  switch (move) {
    case Move::open:
      phase_ = error == 0 ? Phase::open : Phase::unopenable;
      open_error_ = error;
      break;
    case Move::grab:
      // Any other error means that the device has gone, which its reader finds out too.
      if (error == 0) phase_ = Phase::grabbed;
      if (error == EBUSY) phase_ = Phase::contested;
      break;
    case Move::ungrab:
      phase_ = Phase::open;
      break;
    case Move::close:
      phase_ = Phase::closed;
      break;
    case Move::none:
      break;
  }
}

Time Grip::retry_at(Time now) const {
  if (phase_ == Phase::awaiting_release) return now + kReleasePoll;
  if (phase_ == Phase::contested) return now + kRivalRetry;
  return kNever;
}

std::string Grip::problem() const {
  if (phase_ == Phase::contested) return "another program has grabbed it; close the other remapper";
  if (phase_ != Phase::unopenable) return {};
  std::string problem = "it cannot be opened: " + std::generic_category().message(open_error_);
  if (open_error_ == EACCES) problem += "; use the system service: sudo systemctl enable --now stickmap";
  return problem;
}

}  // namespace stickmap
