#include "service/control/status.h"

#include <fmt/core.h>

#include "core/text.h"
#include "devices/route_text.h"
#include "protocol/replies.h"
#include "system/profile_text.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

std::optional<std::string> if_any(const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); }
std::optional<int> counted_from_one(std::optional<int> index) { return index ? std::optional(*index + 1) : index; }

std::string state_of(const Rig& rig, const Pad& pad) {
  const auto player = rig.roster().player_of(pad);
  if (!player) return "ignored";
  if (rig.players().is_paused(*player)) return "paused";
  return pad.is_grabbed() ? "grabbed" : "free";
}

std::string kind_of(const DeviceDescription& device) {
  if (is_wheel(device)) return "wheel";
  return is_gamepad(device) ? "gamepad" : "other";
}

std::optional<BatteryStatus> describe_battery(const std::optional<Battery::Charge>& charge) {
  if (!charge) return {};
  return BatteryStatus{charge->percent, if_any(printable(charge->level)), charge->charging};
}

// "constant" for FF_CONSTANT.
std::vector<std::string> names_of_forces(const Codes& effects) {
  std::vector<std::string> names;
  effects.for_each([&](int code) { names.push_back(lower(code_name(EV_FF, code).substr(3))); });
  return names;
}

std::optional<ForcesStatus> describe_forces(const Rig& rig, const Pad& pad) {
  if (!has_forces(pad.description())) return {};
  const auto player = rig.roster().player_of(pad);
  const bool passed_on = player && pad.is_grabbed() && rig.players().outputs().pad_kind(*player) == VirtualPad::wheel;
  return ForcesStatus{names_of_forces(pad.controls().force_offer().effects), passed_on};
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

PadStatus describe_pad(const Rig& rig, Holders& holders, const Pad& pad) {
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
  const bool has_layout = !pad.layout().routes.empty();
  const PadIdentity& identity = pad.node().identity;
  return {.player = counted_from_one(player),
          .name = printable(device.name),
          .id = identity.id,
          .serial = if_any(printable(identity.serial)),
          .port = if_any(printable(identity.port)),
          .node = pad.node().devnode.string(),
          .all_nodes = nodes,
          .axes = device.axes.size(),
          .buttons = index_of(device.keys.count()),
          .rumble = device.can_rumble(),
          .forces = describe_forces(rig, pad),
          .gyro = std::ranges::any_of(rig.roster().companions_of(pad), has_gyro),
          .layout = if_any(has_layout ? std::string(name_of(pad.layout().source)) : ""),
          .calibrated = pad.calibration() != Calibration{},
          .battery = describe_battery(pad.battery().charge()),
          .state = state_of(rig, pad),
          .hidden = exposed.empty(),
          .profile = if_any(holder != nullptr ? holder->name : ""),
          .problem = if_any(problem_of(rig, pad, exposed)),
          .kind = kind_of(device),
          .controls = has_layout ? control_names(device, pad.layout()) : std::vector<std::string>{}};
}

std::vector<OutputStatus> describe_outputs(const VirtualOutputs& outputs) {
  std::vector<OutputStatus> list;
  for (const auto which : {OutputDevice::keyboard, OutputDevice::mouse, OutputDevice::pointer})
    if (const UinputDevice* device = outputs.device(which, 0))
      list.push_back({.device = std::string(kOutputDeviceNames[index_of(which)]), .node = device->node().string()});
  for (int player = 0; player < kMaxPads; ++player)
    if (const UinputDevice* device = outputs.device(OutputDevice::pad, player))
      list.push_back({.device = std::string(words_for(outputs.pad_kind(player).value_or(VirtualPad{})).name),
                      .node = device->node().string(),
                      .player = player + 1});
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

ConfigStatus describe_config(const ServiceConfig& config) {
  std::vector<PadRuleStatus> pads;
  pads.reserve(config.pads.size());
  for (const PadRule& rule : config.pads)
    pads.push_back({.id = if_any(rule.picks.id),
                    .serial = if_any(rule.picks.serial),
                    .port = if_any(rule.picks.port),
                    .player = rule.player,
                    .ignore = rule.ignore,
                    .force = rule.force});
  return {.default_profile = if_any(config.default_profile),
          .pause_chord = config.pause_chord.any() ? name_of(config.pause_chord) : "none",
          .reserve_pads = config.reserve_pads,
          .pads = pads};
}

HolderStatus holder_status(const Rig& rig, const Holder& holder) {
  Json changes = Json::object();
  for (const auto& [path, value] : holder.overrides) changes[path] = value;
  return {.name = holder.name,
          .holder = std::string(name_of(holder.kind)),
          .uid = holder.uid,
          .player = counted_from_one(holder.player),
          .origin = if_any(holder.origin),
          .parents = names_of_parents(holder.text),
          .stands_aside = holder.stands_aside(),
          .lacks_overlay = holder.needs.screens && !rig.players().has_overlay(),
          .client_file = !holder.own_file && !holder.origin.empty(),
          .summary = summary(needs_with_its_pad(rig, holder)),
          .set = changes,
          .error = if_any(holder.broken_save)};
}

}  // namespace

Json describe_holder(const Rig& rig, const Holder& holder) { return as_json(holder_status(rig, holder)); }

Json describe_status(Rig& rig, Holders& holders, const ServiceConfig& config, std::vector<std::string> problems) {
  std::ranges::copy(rig.problems(), std::back_inserter(problems));
  std::vector<PadStatus> pads;
  for (const auto& pad : rig.roster().pads()) pads.push_back(describe_pad(rig, holders, *pad));

  std::vector<HolderStatus> all;
  for (const Holder& holder : holders.all()) {
    all.push_back(holder_status(rig, holder));
    bool active = false;
    for (int player = 0; player < kMaxPads; ++player)
      active = active || std::ranges::count(holders.in_play(player), &holder) > 0;
    all.back().active = active;
  }
  const Holder* first = holders.active(0);
  return as_json(Status{.version = STICKMAP_VERSION,
                        .profile = first != nullptr ? std::optional(holder_status(rig, *first)) : std::nullopt,
                        .holders = all,
                        .overlay = rig.players().has_overlay(),
                        .off = holders.suspended(),
                        .pads = pads,
                        .outputs = describe_outputs(rig.players().outputs()),
                        .realtime = rig.input().is_realtime(),
                        .config = describe_config(config),
                        .problems = problems});
}

}  // namespace stickmap
