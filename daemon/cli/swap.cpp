#include "cli/connection.h"
#include "cli/terminal.h"

namespace stickmap::cli {

int swap(const Arguments& arguments) {
  if (arguments.players.size() == 1) throw WrongUsage("swap takes two players, as in: stickmap swap 1 2");
  const std::vector<int> players = arguments.players.empty() ? std::vector{1, 2} : arguments.players;
  const Json reply =
      Connection(arguments.places.socket).ask({{"command", "swap"}, {"player", players[0]}, {"with", players[1]}});
  if (arguments.json) {
    print_json(reply);
    return 0;
  }
  for (const Json& pad : reply["pads"])
    say(fmt::format("Player {}: {}", pad["player"].get<int>(), pad.value("name", "")));
  return 0;
}

}  // namespace stickmap::cli
