#pragma once

#include <condition_variable>
#include <mutex>

#include "service/timer.h"

namespace stickmap {

// Lets the control thread ask whether another thread is stuck in a driver.
class StallWatch {
 public:
  void begin_call() { set_busy_since(clock_now()); }
  void end_call() { set_busy_since(kNever); }

  // Gives a call that is under way a moment to end.
  bool is_stalled() {
    std::unique_lock lock(mutex_);
    const Time since = busy_since_;
    return since != kNever && !changed_.wait_until(lock, since + kStalledCall, [&] { return busy_since_ != since; });
  }

 private:
  static constexpr Duration kStalledCall = 100ms;

  void set_busy_since(Time time) {
    const std::scoped_lock lock(mutex_);
    busy_since_ = time;
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  Time busy_since_ = kNever;
};

}  // namespace stickmap
