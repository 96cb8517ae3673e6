#include "service/control/status.h"

#include <fmt/core.h>

#include "core/text.h"
#include "system/profile_text.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json counted_from_one(std::optional<int> index) { return index ? Json(*index + 1) : Json(); }

std::string_view state_of(const Rig& rig, const Pad& pad) {
  const auto player = rig.roster().player_of(pad);
  if (!player) return "ignored";
  if (rig.players().is_paused(*player)) return "paused";
  return pad.is_grabbed() ? "grabbed" : "free";
}

Json describe_battery(const std::optional<Battery::Charge>& charge) {
  if (!charge) return {};
  return {{"percent", charge->percent ? Json(*charge->percent) : Json()},
          {"level", or_null(printable(charge->level))},
          {"charging", charge->charging}};
}

// "constant" for FF_CONSTANT.
Json names_of_forces(const Codes& effects) {
  Json names = Json::array();
  effects.for_each([&](int code) { names.push_back(lower(code_name(EV_FF, code).substr(3))); });
  return names;
}

Json describe_forces(const Rig& rig, const Pad& pad) {
  if (!has_forces(pad.description())) return {};
  const auto player = rig.roster().player_of(pad);
  const bool passed_on = player && pad.is_grabbed() && rig.players().outputs().pad_kind(*player) == VirtualPad::wheel;
  return {{"effects", names_of_forces(pad.controls().force_offer().effects)}, {"passed_on", passed_on}};
}

// `exposed` are its nodes that someone other than root may open.
std::string problem_of(const Rig& rig, const Pad& pad, const std::vector<std::string>& exposed) {
  if (!rig.roster().player_of(pad) && !rig.roster().seating().is_ignored(pad.key()))
    return fmt::format("it is past the limit of {} pads; unplug another", kMaxPads);
  const auto player = rig.roster().player_of(pad);
  if (pad.problem().empty() && player && has_forces(pad.description()) && rig.players().wheel_came_late(*player))
    return "it came after the game had started, so the game has an Xbox 360 pad and no forces; start the game again";
  if (!pad.problem().empty() || exposed.empty() || !rig.should_be_hidden(pad)) return pad.problem();
  return fmt::format("games can still open {}, so they may see it twice; connect it again", join(exposed, ", "));
}

Json describe_pad(const Rig& rig, Holders& holders, const Pad& pad) {
  const auto player = rig.roster().player_of(pad);
  const Holder* holder = player && rig.players().has_profile(*player) ? holders.active(*player) : nullptr;
  const auto has_gyro = [](const InputNode& node) {
    return node.kind == NodeKind::motion && MotionSensor::has_gyro(node.description);
  };
  std::vector<std::string> nodes;
  std::vector<std::string> exposed;
  for (const Path& node : rig.roster().nodes_of(pad)) {
    nodes.push_back(device_file_of(node));
    if (!Hiding::is_hidden(node)) exposed.push_back(nodes.back());
  }
  const DeviceDescription& device = pad.description();
  const PadIdentity& identity = pad.node().identity;
  return {{"player", counted_from_one(player)},
          {"name", printable(device.name)},
          {"id", identity.id},
          {"serial", or_null(printable(identity.serial))},
          {"port", or_null(printable(identity.port))},
          {"node", pad.node().devnode.string()},
          {"all_nodes", nodes},
          {"axes", device.axes.size()},
          {"buttons", device.keys.count()},
          {"rumble", device.can_rumble()},
          {"forces", describe_forces(rig, pad)},
          {"gyro", std::ranges::any_of(rig.roster().companions_of(pad), has_gyro)},
          {"layout", pad.layout().routes.empty() ? Json() : Json(name_of(pad.layout().source))},
          {"calibrated", pad.calibration() != Calibration{}},
          {"battery", describe_battery(pad.battery().charge())},
          {"state", state_of(rig, pad)},
          {"hidden", exposed.empty()},
          {"profile", holder != nullptr ? Json(holder->name) : Json()},
          {"problem", or_null(problem_of(rig, pad, exposed))}};
}

Json describe_outputs(const VirtualOutputs& outputs) {
  Json list = Json::array();
  for (const auto which : {OutputDevice::keyboard, OutputDevice::mouse, OutputDevice::pointer})
    if (const UinputDevice* device = outputs.device(which, 0))
      list.push_back({{"device", kOutputDeviceNames[index_of(which)]}, {"node", device->node().string()}});
  for (int player = 0; player < kMaxPads; ++player)
    if (const UinputDevice* device = outputs.device(OutputDevice::pad, player))
      list.push_back({{"device", words_for(outputs.pad_kind(player).value_or(VirtualPad{})).name},
                      {"node", device->node().string()},
                      {"player", player + 1}});
  return list;
}

// A profile that leaves the kind of virtual pad open may have been given a wheel.
Needs needs_with_its_pad(const Rig& rig, const Holder& holder) {
  Needs needs = holder.needs;
  const int player = holder.player.value_or(0);
  if (rig.players().outputs().pad_kind(player) == VirtualPad::wheel && suits_a_wheel(*holder.profile, player))
    needs.pad = VirtualPad::wheel;
  return needs;
}

Json describe_config(const ServiceConfig& config) {
  Json pads = Json::array();
  for (const PadRule& rule : config.pads)
    pads.push_back({{"id", or_null(rule.picks.id)},
                    {"serial", or_null(rule.picks.serial)},
                    {"port", or_null(rule.picks.port)},
                    {"player", rule.player ? Json(*rule.player) : Json()},
                    {"ignore", rule.ignore},
                    {"force", rule.force}});
  return {{"default_profile", or_null(config.default_profile)},
          {"pause_chord", config.pause_chord.any() ? name_of(config.pause_chord) : "none"},
          {"reserve_pads", config.reserve_pads},
          {"pads", pads}};
}

}  // namespace

Json describe_holder(const Rig& rig, const Holder& holder) {
  Json changes = Json::object();
  for (const auto& [path, value] : holder.overrides) changes[path] = value;
  return {{"name", holder.name},
          {"holder", name_of(holder.kind)},
          {"uid", holder.uid},
          {"player", counted_from_one(holder.player)},
          {"origin", or_null(holder.origin)},
          {"parents", names_of_parents(holder.text)},
          {"stands_aside", holder.stands_aside()},
          {"lacks_overlay", holder.needs.screens && !rig.players().has_overlay()},
          {"client_file", !holder.own_file && !holder.origin.empty()},
          {"summary", summary(needs_with_its_pad(rig, holder))},
          {"set", changes},
          {"error", or_null(holder.broken_save)}};
}

Json describe_status(Rig& rig, Holders& holders, const ServiceConfig& config, std::vector<std::string> problems) {
  std::ranges::copy(rig.problems(), std::back_inserter(problems));
  Json pads = Json::array();
  for (const auto& pad : rig.roster().pads()) pads.push_back(describe_pad(rig, holders, *pad));

  Json all = Json::array();
  for (const Holder& holder : holders.all()) {
    all.push_back(describe_holder(rig, holder));
    bool active = false;
    for (int player = 0; player < kMaxPads; ++player)
      active = active || std::ranges::count(holders.in_play(player), &holder) > 0;
    all.back()["active"] = active;
  }
  const Holder* first = holders.active(0);
  return {{"version", STICKMAP_VERSION},
          {"profile", first != nullptr ? describe_holder(rig, *first) : Json()},
          {"holders", all},
          {"overlay", rig.players().has_overlay()},
          {"off", holders.suspended()},
          {"pads", pads},
          {"outputs", describe_outputs(rig.players().outputs())},
          {"realtime", rig.input().is_realtime()},
          {"config", describe_config(config)},
          {"problems", problems}};
}

}  // namespace stickmap
