#include "service/control/status.h"

#include <fmt/core.h>

namespace stickmap {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json counted_from_one(std::optional<int> index) { return index ? Json(*index + 1) : Json(); }

std::string_view state_of(const Rig& rig, const Pad& pad) {
  const auto player = rig.roster().player_of(pad);
  if (!player) return "ignored";
  if (rig.paused(*player)) return "paused";
  return pad.is_grabbed() ? "grabbed" : "free";
}

Json describe_pad(const Rig& rig, Holders& holders, const Pad& pad) {
  const auto player = rig.roster().player_of(pad);
  const bool ignored = rig.roster().seating().is_ignored(pad.key());
  const Holder* holder = player && rig.engine(*player) != nullptr ? holders.active(*player) : nullptr;
  const auto has_gyro = [](const InputNode& node) {
    return node.kind == NodeKind::motion && MotionSensor::has_gyro(node.description);
  };
  Json nodes = Json::array();
  for (const Path& door : rig.roster().doors_to(pad)) {
    const std::string name = door.filename();
    nodes.push_back((name.starts_with("hidraw") ? "/dev/" : "/dev/input/") + name);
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
          {"gyro", std::ranges::any_of(rig.roster().companions_of(pad), has_gyro)},
          {"layout", pad.layout().routes.empty() ? Json() : Json(name_of(pad.layout().source))},
          {"calibrated", pad.calibration() != Calibration{}},
          {"state", state_of(rig, pad)},
          {"hidden", Hiding::is_hidden(pad.node().devnode)},
          {"profile", holder != nullptr ? Json(holder->name) : Json()},
          {"problem",
           or_null(player || ignored ? pad.problem()
                                     : fmt::format("it is past the limit of {} pads; unplug another", kMaxPads))}};
}

Json describe_outputs(const VirtualOutputs& outputs) {
  Json list = Json::array();
  for (const auto which : {OutputDevice::keyboard, OutputDevice::mouse, OutputDevice::pointer})
    if (const UinputDevice* device = outputs.device(which, 0))
      list.push_back({{"device", kOutputDeviceNames[index_of(which)]}, {"node", device->node().string()}});
  for (int player = 0; player < kMaxPads; ++player)
    if (const UinputDevice* device = outputs.device(OutputDevice::pad, player))
      list.push_back({{"device", outputs.pad_kind(player) == VirtualPad::xbox360 ? "xbox360" : "joystick"},
                      {"node", device->node().string()},
                      {"player", player + 1}});
  return list;
}

Json describe_config(const ServiceConfig& config) {
  Json pads = Json::array();
  for (const PadRule& rule : config.pads)
    pads.push_back({{"id", or_null(rule.picks.id)},
                    {"serial", or_null(rule.picks.serial)},
                    {"port", or_null(rule.picks.port)},
                    {"player", rule.player ? Json(*rule.player) : Json()},
                    {"ignore", rule.ignore}});
  return {{"default_profile", or_null(config.default_profile)},
          {"pause_chord", config.pause_chord.any() ? name_of(config.pause_chord) : "none"},
          {"reserve_pads", config.reserve_pads},
          {"pads", pads}};
}

}  // namespace

Json describe_holder(const Holder& holder) {
  Json changes = Json::object();
  for (const auto& [path, value] : holder.overrides) changes[path] = value;
  return {{"name", holder.name},
          {"holder", name_of(holder.kind)},
          {"uid", holder.uid},
          {"player", counted_from_one(holder.player)},
          {"origin", or_null(holder.origin)},
          {"client_file", !holder.own_file && !holder.origin.empty()},
          {"summary", holder.summary},
          {"set", changes},
          {"error", or_null(holder.broken_save)}};
}

Json describe_status(Rig& rig, Holders& holders, const ServiceConfig& config, std::vector<std::string> problems) {
  if (const std::string problem = uinput_problem().value_or(rig.output_problem()); !problem.empty())
    problems.push_back(problem);
  Json pads = Json::array();
  bool in_plain_sight = false;
  for (const auto& pad : rig.roster().pads()) {
    pads.push_back(describe_pad(rig, holders, *pad));
    in_plain_sight = in_plain_sight || (pad->is_grabbed() && !Hiding::is_hidden(pad->node().devnode));
  }
  if (in_plain_sight && rig.is_settled())
    problems.push_back(
        rig.hiding_problem().empty()
            ? "games still see the real pads, since 72-stickmap.rules is not installed; install the package"
            : rig.hiding_problem());

  Json all = Json::array();
  for (const Holder& holder : holders.all()) {
    all.push_back(describe_holder(holder));
    bool active = false;
    for (int player = 0; player < kMaxPads; ++player) active = active || holders.active(player) == &holder;
    all.back()["active"] = active;
  }
  const Holder* first = holders.active(0);
  return {{"version", STICKMAP_VERSION},
          {"profile", first != nullptr ? describe_holder(*first) : Json()},
          {"holders", all},
          {"off", holders.suspended()},
          {"pads", pads},
          {"outputs", describe_outputs(rig.outputs())},
          {"realtime", rig.input().is_realtime()},
          {"config", describe_config(config)},
          {"problems", problems}};
}

}  // namespace stickmap
