#include "config/service_config.h"

#include <algorithm>

#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {

void fields(auto& visit, PadRule& rule) {
  visit("id", rule.picks.id, {}, "Vendor and product.");
  visit("serial", rule.picks.serial, {}, "Serial number or Bluetooth address.");
  visit("port", rule.picks.port, {}, "Where the pad is plugged in.");
  visit("player", rule.player, Range{1, kMaxPads}, "The pad's player. Pads that share one act as one.");
  visit("ignore", rule.ignore, {}, "Leaves the pad alone.");
  visit("force", rule.force, {}, "Takes a device that does not look like a pad.");
}

namespace {

PadRule read_pad_rule(const Entry& entry) {
  PadRule rule;
  if (!read_settings(entry, rule)) return rule;
  const auto halves = split(rule.picks.id, ':');
  const auto is_id = [](std::string_view half) { return half.size() == 4 && parse_number<unsigned>(half, 16); };
  if (!rule.picks.id.empty() && (halves.size() != 2 || !std::ranges::all_of(halves, is_id)))
    entry.reject(in_quotes(rule.picks.id) + " is not an id",
                 "write vendor and product as `stickmap status` shows them, as in \"045e:028e\"");
  if (rule.picks.id.empty() && rule.picks.serial.empty() && rule.picks.port.empty())
    entry.reject("this block picks no pad", "add an id, a serial or a port from `stickmap status`");
  const bool takes_it = rule.player || rule.force;
  if (takes_it && rule.ignore) entry.reject("this block both takes a pad and ignores it", "keep one of the two");
  if (!takes_it && !rule.ignore)
    entry.reject("this block does nothing", "give it a player, ignore = true or force = true");
  return rule;
}

}  // namespace

bool PadRule::matches(const PadIdentity& pad) const {
  const auto fits = [](const std::string& wanted, const std::string& actual) {
    return wanted.empty() || lower(wanted) == lower(actual);
  };
  // A port may be given without its "/input0".
  const bool on_port = fits(picks.port, pad.port) || fits(picks.port, pad.port.substr(0, pad.port.rfind('/')));
  return fits(picks.id, pad.id) && fits(picks.serial, pad.serial) && on_port;
}

const PadRule* ServiceConfig::rule_for(const PadIdentity& pad) const {
  const auto found = std::ranges::find_if(
      pads, [&](const PadRule& rule) { return (rule.player || rule.ignore) && rule.matches(pad); });
  return found != pads.end() ? &*found : nullptr;
}

bool ServiceConfig::forces(const PadIdentity& device) const {
  return std::ranges::any_of(pads, [&](const PadRule& rule) { return rule.force && rule.matches(device); });
}

ServiceConfig parse_service_config(std::string_view text, std::string_view file_name) {
  ServiceConfig config;
  read_document(text, file_name, [&](const Entry& root, toml::table& /*table*/) {
    TableReader reader(root);
    reader("default_profile", config.default_profile, {}, "");
    reader("pause_chord", config.pause_chord, {}, "");
    reader("reserve_pads", config.reserve_pads, Range{0, kMaxPads}, "");
    if (const auto pads = reader.take("pad")) {
      if (!pads->node->is_array()) pads->expect("a list of blocks", "start each with [[pad]], in double brackets");
      for (const Entry& pad : pads->elements()) config.pads.push_back(read_pad_rule(pad));
    }
    reader.finish();
    for (const Entry& entry : root.children())
      if (entry.name == "pause_chord" && config.pause_chord.meets(kTriggerButtons | kStickButtons))
        entry.reject("the pause chord cannot use a trigger or a stick's tilt", "pick buttons, as in \"guide+start\"");
  });
  return config;
}

}  // namespace stickmap
