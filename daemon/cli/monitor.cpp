#include <sys/signalfd.h>

#include <csignal>

#include "cli/connection.h"
#include "cli/screen.h"
#include "core/limits.h"

namespace stickmap::cli {
namespace {

int stream_json(Connection& service) {
  const Fd signals = catch_signals({SIGINT, SIGTERM});
  while (std::fflush(stdout) == 0 && (service.has_events() || !wait_for({service.fd(), signals.get()}, -1)[1]))
    for (const Json& event : service.take_events()) print_json(event);
  return 0;
}

int next_player(int player, const Status& status) {
  for (int step = 1; step <= kMaxPads; ++step) {
    const int other = (player - 1 + step) % kMaxPads + 1;
    if (std::ranges::count(status.pads, std::optional(other), &PadStatus::player) > 0) return other;
  }
  return player;
}

int show_live(Connection& service, int player) {
  // Long enough to tell a mouse that has stopped from one between two frames.
  constexpr int kStillMs = 100;
  Status status = parse_status(service.ask({{"command", "subscribe"}}));
  const Fd signals = catch_signals({SIGINT, SIGTERM, SIGHUP, SIGWINCH});
  const Screen screen;
  std::map<int, Json> frames;
  std::map<int, Json> earlier;
  for (;;) {
    screen.show(draw_live_view(player, status, frames[player], earlier[player]));
    const auto ready = wait_for({service.fd(), signals.get(), STDIN_FILENO}, service.has_events()        ? 0
                                                                             : earlier[player].is_null() ? -1
                                                                                                         : kStillMs);
    earlier[player] = ready[0] ? frames[player] : Json();
    for (Json& event : service.take_events()) {
      if (event["event"] == "frame") {
        frames[event["player"].get<int>()].swap(event);
      } else {
        status = parse_status(event);
      }
    }
    for (signalfd_siginfo signal{}; read(signals.get(), &signal, sizeof signal) > 0; Screen::follow_resize())
      if (signal.ssi_signo != SIGWINCH) return 0;
    for (int key = 0; (key = Screen::take_key()) >= 0;) {
      // A q or Tab that the profile itself is sending is no command.
      const Json held = frames[player].is_null() ? Json::array() : frames[player]["output"]["held"];
      if (key == 'q' && std::ranges::count(held, "q") == 0) return 0;
      if (key == '\t' && std::ranges::count(held, "tab") == 0) player = next_player(player, status);
    }
  }
}

}  // namespace

int monitor(const Arguments& arguments) {
  if (!arguments.json && (isatty(STDOUT_FILENO) == 0 || isatty(STDIN_FILENO) == 0))
    throw Failure("the live view needs a terminal; for a stream, add --json");
  Connection service(arguments.places.socket);
  service.ask(arguments.json ? request("monitor", arguments) : Json{{"command", "monitor"}});
  return arguments.json ? stream_json(service) : show_live(service, arguments.player.value_or(1));
}

}  // namespace stickmap::cli
