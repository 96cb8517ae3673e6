#pragma once

#include <functional>

#include "service/event_loop.h"
#include "service/watchdog_process.h"

namespace stickmap {

// Starts stickmap-watchdog, which ends this process if it hangs, and gives it a sign of life every few seconds.
class Watchdog {
 public:
  // `check` returns only if the other threads are alive. Throws Failure.
  Watchdog(EventLoop& loop, std::function<void()> check);

 private:
  void beat();

  std::function<void()> check_;
  WatchdogProcess process_;
  Alarm alarm_;
};

}  // namespace stickmap
