// stickmap-watchdog: ends its parent, the service, once that has written nothing to its standard input for ten seconds.
// systemd's own watchdog goes by the clock, which can run on while a suspend has everything frozen, and so fires on
// waking. This one counts waits. However long a suspend lasts, it uses up only one.
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>

#include "watchdog/heartbeat.h"

namespace {

constexpr int kShortWaitMs = 250;
constexpr int kShortWaits = 16;
constexpr int kUsualWaitMs = stickmap::kHeartbeat.count() + 1000;

bool hears_within(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, milliseconds) > 0;
}

bool hears_in_time() {
  if (hears_within(kUsualWaitMs)) return true;
  for (int wait = 0; wait < kShortWaits; ++wait)
    if (hears_within(kShortWaitMs)) return true;
  return false;
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1 || isatty(STDIN_FILENO) != 0) {
    std::fputs("stickmapd starts this program by itself\n", stderr);
    return 2;
  }
  const pid_t service = getppid();
  std::array<char, 64> beats{};
  while (hears_in_time())
    if (read(STDIN_FILENO, beats.data(), beats.size()) == 0) return 0;
  std::fputs("stickmap-watchdog: the service hangs; ending it\n", stderr);
  kill(service, SIGKILL);
  return 1;
}
