#include "cli/connection.h"

#include <sys/signalfd.h>

#include <csignal>

#include "cli/terminal.h"

namespace stickmap::cli {

Json request(std::string_view command, const Arguments& arguments, const Json& members) {
  Json json{{"command", command}};
  if (arguments.player) json["player"] = *arguments.player;
  if (arguments.pad) json["pad"] = *arguments.pad;
  json.update(members);
  return json;
}

void let_go(Connection& service) {
  try {
    service.ask({{"command", "let_go"}});
  } catch (const Disconnected&) {
    throw;
  } catch (const Failure&) {
    // It refuses while another user has the seat, and nothing of ours is held then.
    return;
  }
}

void print_json(const Json& json) {
  // Escaping all but ASCII keeps control characters of any kind away from the terminal.
  emit(json.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n");
}

Fd catch_signals(std::initializer_list<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
  return Fd(checked(signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK), "cannot catch signals"));
}

}  // namespace stickmap::cli
