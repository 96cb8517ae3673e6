#include "cli/connection.h"
#include "cli/rivals.h"
#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

void show_holder(const HolderStatus& holder) {
  const std::string player = holder.player ? fmt::format(" for player {}", *holder.player) : "";
  const std::string by =
      holder.holder == "default" ? "the default" : fmt::format("held by `{}` of uid {}", holder.holder, holder.uid);
  say(fmt::format("{} {}{}, {}", holder.is_active() ? "Profile" : "Waiting:", holder.name, player, by),
      holder.is_active() ? Tone::strong : Tone::plain);
  if (holder.is_active()) say("  " + holder.summary);
  if (holder.stands_aside) say("  It stands aside while another window than the game's has the focus.");
  for (const auto& change : holder.set.items())
    say(fmt::format("  set {} {}", change.key(), change.value().get<std::string>()));
  if (holder.error) say("  The last save is broken, so the one before it is in use:\n" + *holder.error, Tone::bad);
}

// Those of them that are there.
std::vector<std::string> ids_in_words(const std::optional<std::string>& id, const std::optional<std::string>& serial,
                                      const std::optional<std::string>& port) {
  std::vector<std::string> parts;
  if (id) parts.push_back("id " + *id);
  if (serial) parts.push_back("serial " + *serial);
  if (port) parts.push_back("port " + *port);
  return parts;
}

void show_pad(const PadStatus& pad, std::size_t number) {
  const std::string player = pad.player ? fmt::format("player {}", *pad.player) : "no player";
  say(fmt::format("\nPad {}, {}: {}", number, player, pad.name), Tone::strong);
  say(fmt::format("  {}{}{}", pad.state, pad.hidden ? " and hidden" : "",
                  pad.profile ? ", profile " + *pad.profile : ""));
  say(fmt::format("  {}, node {}", join(ids_in_words(pad.id, pad.serial, pad.port), ", "), pad.node));
  say(fmt::format("  {} axes, {} buttons, {}rumble, {}gyro{}{}", pad.axes, pad.buttons, pad.rumble ? "" : "no ",
                  pad.gyro ? "" : "no ", pad.layout ? "; layout from " + *pad.layout : "",
                  pad.calibrated ? "; calibrated" : ""));
  if (pad.forces)
    say(fmt::format("  forces: {}{}", join(pad.forces->effects, ", "),
                    pad.forces->passed_on ? "; games reach them through a virtual wheel" : ""));
  if (pad.battery) say("  battery " + pad.battery->in_words());
  if (pad.problem) say("  " + *pad.problem, Tone::bad);
}

void show_config(const ConfigStatus& config) {
  say(fmt::format("\nDefault profile {}, pause chord {}, {} reserved pads", config.default_profile.value_or("none"),
                  config.pause_chord, config.reserve_pads));
  for (const PadRuleStatus& rule : config.pads) {
    std::vector<std::string> parts = ids_in_words(rule.id, rule.serial, rule.port);
    if (rule.player) parts.push_back(fmt::format("player {}", *rule.player));
    if (rule.ignore) parts.emplace_back("ignored");
    if (rule.force) parts.emplace_back("forced");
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
  const Status now = parse_status(reply);
  if (std::ranges::none_of(now.holders, &HolderStatus::is_active))
    say("No profile is active, so the pads are left alone. Start one with `stickmap use PROFILE`.");
  std::for_each(now.holders.rbegin(), now.holders.rend(), show_holder);
  const std::vector<std::string> withdrawn = withdrawn_pad_problems();
  if (now.pads.empty() && withdrawn.empty()) say("\nNo pad is plugged in.");
  for (std::size_t i = 0; i < now.pads.size(); ++i) show_pad(now.pads[i], i + 1);
  show_config(now.config);
  for (const std::string& problem : now.problems) say("\nProblem: " + problem, Tone::bad);
  for (const std::string& problem : withdrawn) say("\nProblem: " + problem, Tone::bad);
  return 0;
}

}  // namespace stickmap::cli
