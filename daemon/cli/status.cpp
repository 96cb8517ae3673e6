#include "cli/connection.h"
#include "cli/rivals.h"
#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

std::string text_of(const Json& value) { return value.is_string() ? value.get<std::string>() : to_text(value); }

void show_holder(const Json& holder) {
  const std::string player = holder["player"].is_null() ? "" : " for player " + text_of(holder["player"]);
  const std::string by = holder["holder"] == "default"
                             ? "the default"
                             : fmt::format("held by `{}` of uid {}", text_of(holder["holder"]), text_of(holder["uid"]));
  const bool active = holder["active"];
  say(fmt::format("{} {}{}, {}", active ? "Profile" : "Waiting:", text_of(holder["name"]), player, by),
      active ? Tone::strong : Tone::plain);
  if (active) say("  " + text_of(holder["summary"]));
  if (holder.value("stands_aside", false)) say("  It stands aside while another window than the game's has the focus.");
  for (const auto& change : holder["set"].items())
    say(fmt::format("  set {} {}", change.key(), text_of(change.value())));
  if (!holder["error"].is_null())
    say("  The last save is broken, so the one before it is in use:\n" + text_of(holder["error"]), Tone::bad);
}

std::string charge_of(const Json& battery) {
  const std::string amount =
      battery["percent"].is_null() ? text_of(battery["level"]) : text_of(battery["percent"]) + "%";
  return amount + (battery["charging"] ? ", charging" : "");
}

void show_pad(const Json& pad, std::size_t number) {
  const std::string player = pad["player"].is_null() ? "no player" : "player " + text_of(pad["player"]);
  say(fmt::format("\nPad {}, {}: {}", number, player, text_of(pad["name"])), Tone::strong);
  say(fmt::format("  {}{}{}", text_of(pad["state"]), pad["hidden"] ? " and hidden" : "",
                  pad["profile"].is_null() ? "" : ", profile " + text_of(pad["profile"])));
  std::string ids = "  id " + text_of(pad["id"]);
  for (const char* key : {"serial", "port", "node"})
    if (!pad[key].is_null()) ids += fmt::format(", {} {}", key, text_of(pad[key]));
  say(ids);
  say(fmt::format("  {} axes, {} buttons, {}rumble, {}gyro{}{}", text_of(pad["axes"]), text_of(pad["buttons"]),
                  pad["rumble"] ? "" : "no ", pad["gyro"] ? "" : "no ",
                  pad["layout"].is_null() ? "" : "; layout from " + text_of(pad["layout"]),
                  pad["calibrated"] ? "; calibrated" : ""));
  if (!pad.value("forces", Json()).is_null())
    say(fmt::format("  forces: {}{}", join(pad["forces"]["effects"].get<std::vector<std::string>>(), ", "),
                    pad["forces"]["passed_on"] ? "; games reach them through a virtual wheel" : ""));
  if (!pad.value("battery", Json()).is_null()) say("  battery " + charge_of(pad["battery"]));
  if (!pad["problem"].is_null()) say("  " + text_of(pad["problem"]), Tone::bad);
}

void show_config(const Json& config) {
  say(fmt::format("\nDefault profile {}, pause chord {}, {} reserved pads",
                  config["default_profile"].is_null() ? "none" : text_of(config["default_profile"]),
                  text_of(config["pause_chord"]), text_of(config["reserve_pads"])));
  for (const Json& rule : config["pads"]) {
    std::vector<std::string> parts;
    for (const char* key : {"id", "serial", "port", "player"})
      if (!rule[key].is_null()) parts.push_back(fmt::format("{} {}", key, text_of(rule[key])));
    if (rule["ignore"]) parts.emplace_back("ignored");
    if (rule.value("force", false)) parts.emplace_back("forced");
    say("[[pad]] " + join(parts, ", "));
  }
}

}  // namespace

int status(const Arguments& arguments) {
  const Json reply = Connection(arguments.places.socket).ask({{"command", "status"}});
  if (arguments.json) {
    print_json(reply);
    return 0;
  }
  const Json& holders = reply["holders"];
  if (std::ranges::none_of(holders, [](const Json& holder) { return holder["active"] == true; }))
    say("No profile is active, so the pads are left alone. Start one with `stickmap use PROFILE`.");
  for (auto holder = holders.rbegin(); holder != holders.rend(); ++holder) show_holder(*holder);
  const std::vector<std::string> withdrawn = withdrawn_pad_problems();
  if (reply["pads"].empty() && withdrawn.empty()) say("\nNo pad is plugged in.");
  for (std::size_t i = 0; i < reply["pads"].size(); ++i) show_pad(reply["pads"][i], i + 1);
  show_config(reply["config"]);
  for (const Json& problem : reply["problems"]) say("\nProblem: " + text_of(problem), Tone::bad);
  for (const std::string& problem : withdrawn) say("\nProblem: " + problem, Tone::bad);
  return 0;
}

}  // namespace stickmap::cli
