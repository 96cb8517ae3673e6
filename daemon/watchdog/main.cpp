// stickmap-watchdog: ends its parent, the service, once that has written nothing to its standard input for ten seconds.
// systemd's own watchdog goes by the clock, which can run on while a suspend has everything frozen, and so fires on
// waking. This one counts waits. However long a suspend lasts, it uses up only one.
//
// With --wheel, its standard output is a wheel whose gain or autocenter the service has set. The kernel keeps those
// when a process dies, so this one waits for the end of its input, however long that takes, and then resets them.
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <string_view>

#include "watchdog/heartbeat.h"
#include "watchdog/wheel_reset.h"

namespace {

constexpr int kForever = -1;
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

int end_the_service_if_it_hangs() {
  const pid_t service = getppid();
  std::array<char, 64> beats{};
  while (hears_in_time())
    if (read(STDIN_FILENO, beats.data(), beats.size()) == 0) return 0;
  std::fputs("stickmap-watchdog: the service hangs; ending it\n", stderr);
  kill(service, SIGKILL);
  return 1;
}

int reset_the_wheel_once_the_service_ends() {
  while (!hears_within(kForever)) {
  }
  return stickmap::reset_gain_and_autocenter(STDOUT_FILENO) ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (isatty(STDIN_FILENO) == 0) {
    if (argc == 1) return end_the_service_if_it_hangs();
    if (argc == 2 && argv[1] == std::string_view("--wheel")) return reset_the_wheel_once_the_service_ends();
  }
  std::fputs("stickmapd starts this program by itself\n", stderr);
  return 2;
}
