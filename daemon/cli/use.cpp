#include "cli/connection.h"
#include "cli/profile_source.h"
#include "cli/rivals.h"
#include "cli/terminal.h"

namespace stickmap::cli {

int use(const Arguments& arguments) {
  const Json profile = profile_for_service(arguments.profile, arguments.places);
  Connection service(arguments.places.socket);
  const Json reply = service.ask(request("use", arguments, profile));
  if (arguments.json) {
    print_json(reply);
  } else {
    say(reply.value("name", "") + ": " + reply.value("summary", ""));
  }
  if (reply.value("lacks_overlay", false)) complain(kLacksOverlay);
  for (const std::string& problem : all_pad_problems(service.status())) complain(problem);
  return 0;
}

int off(const Arguments& arguments) {
  const Json reply = Connection(arguments.places.socket).ask({{"command", "off"}});
  arguments.json ? print_json(reply) : say("Remapping is off until the next `use`, `run` or newly started game.");
  return 0;
}

}  // namespace stickmap::cli
