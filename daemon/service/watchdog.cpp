#include "service/watchdog.h"

#include "watchdog/heartbeat.h"

namespace stickmap {

Watchdog::Watchdog(EventLoop& loop, std::function<void()> check)
    : check_(std::move(check)), alarm_(loop, [this] { beat(); }) {
  beat();
}

void Watchdog::beat() {
  check_();
  process_.beat();
  alarm_.set(clock_now() + kHeartbeat);
}

}  // namespace stickmap
