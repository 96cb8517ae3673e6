#include "protocol/replies.h"

#include <fmt/core.h>

#include "core/failure.h"

namespace stickmap {
namespace {

void members(auto& visit, HolderStatus& holder) {
  visit("name", holder.name);
  visit("holder", holder.holder);
  visit("uid", holder.uid);
  visit("player", holder.player);
  visit("origin", holder.origin);
  visit("parents", holder.parents);
  visit("stands_aside", holder.stands_aside);
  visit("lacks_overlay", holder.lacks_overlay);
  visit("client_file", holder.client_file);
  visit("summary", holder.summary);
  visit("set", holder.set);
  visit("error", holder.error);
  visit("active", holder.active);
}

void members(auto& visit, BatteryStatus& battery) {
  visit("percent", battery.percent);
  visit("level", battery.level);
  visit("charging", battery.charging);
}

void members(auto& visit, ForcesStatus& forces) {
  visit("effects", forces.effects);
  visit("passed_on", forces.passed_on);
}

void members(auto& visit, PadStatus& pad) {
  visit("player", pad.player);
  visit("name", pad.name);
  visit("id", pad.id);
  visit("serial", pad.serial);
  visit("port", pad.port);
  visit("node", pad.node);
  visit("all_nodes", pad.all_nodes);
  visit("axes", pad.axes);
  visit("buttons", pad.buttons);
  visit("rumble", pad.rumble);
  visit("forces", pad.forces);
  visit("gyro", pad.gyro);
  visit("layout", pad.layout);
  visit("calibrated", pad.calibrated);
  visit("battery", pad.battery);
  visit("state", pad.state);
  visit("hidden", pad.hidden);
  visit("profile", pad.profile);
  visit("problem", pad.problem);
  visit("kind", pad.kind);
  visit("controls", pad.controls);
}

void members(auto& visit, OutputStatus& output) {
  visit("device", output.device);
  visit("node", output.node);
  visit("player", output.player);
}

void members(auto& visit, PadRuleStatus& rule) {
  visit("id", rule.id);
  visit("serial", rule.serial);
  visit("port", rule.port);
  visit("player", rule.player);
  visit("ignore", rule.ignore);
  visit("force", rule.force);
}

void members(auto& visit, ConfigStatus& config) {
  visit("default_profile", config.default_profile);
  visit("pause_chord", config.pause_chord);
  visit("reserve_pads", config.reserve_pads);
  visit("pads", config.pads);
}

void members(auto& visit, Status& status) {
  visit("version", status.version);
  visit("protocol", status.protocol);
  visit("profile", status.profile);
  visit("holders", status.holders);
  visit("overlay", status.overlay);
  visit("off", status.off);
  visit("pads", status.pads);
  visit("outputs", status.outputs);
  visit("realtime", status.realtime);
  visit("config", status.config);
  visit("problems", status.problems);
}

template <typename Value>
concept IsOptional = requires(Value value) {
  value.has_value();
};
template <typename Value>
concept IsList = std::is_same_v<Value, std::vector<typename Value::value_type>>;
template <typename Value>
concept IsPlain = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string> || std::is_same_v<Value, Json>;

template <typename Value>
bool is_left_out(const IfAny<Value>& value) {
  return !value;
}
bool is_left_out(const auto& /*value*/) { return false; }

template <typename Value>
Json written_reply(Value& value) {
  if constexpr (IsPlain<Value>) {
    return value;
  } else if constexpr (IsOptional<Value>) {
    return value ? written_reply(*value) : Json();
  } else if constexpr (IsList<Value>) {
    Json list = Json::array();
    for (auto& element : value) list.push_back(written_reply(element));
    return list;
  } else {
    Json object = Json::object();
    const auto add = [&](const char* name, auto& member) {
      if (!is_left_out(member)) object[name] = written_reply(member);
    };
    members(add, value);
    return object;
  }
}

template <typename Value>
void read_reply(const Json& json, Value& value) {
  if constexpr (IsPlain<Value>) {
    value = json.get<Value>();
  } else if constexpr (IsOptional<Value>) {
    if (!json.is_null()) read_reply(json, value.emplace(typename Value::value_type{}));
  } else if constexpr (IsList<Value>) {
    for (const Json& element : json.get_ref<const Json::array_t&>()) read_reply(element, value.emplace_back());
  } else {
    const auto& object = json.get_ref<const Json::object_t&>();
    const auto take = [&](const char* name, auto& member) {
      if (const auto found = object.find(name); found != object.end()) read_reply(found->second, member);
    };
    members(take, value);
  }
}

template <typename Reply>
Reply parse_reply(const Json& json) try {
  Reply reply;
  read_reply(json, reply);
  return reply;
} catch (const Json::exception& error) {
  throw Failure(fmt::format("the service's reply is not understood ({})", error.what()));
}

}  // namespace

std::string BatteryStatus::in_words() const {
  return (percent ? fmt::format("{}%", *percent) : level.value_or("unknown")) + (charging ? ", charging" : "");
}

Json as_json(HolderStatus holder) { return written_reply(holder); }
Json as_json(Status status) { return written_reply(status); }

HolderStatus parse_holder(const Json& reply) { return parse_reply<HolderStatus>(reply); }

Status parse_status(const Json& reply) {
  if (reply.contains("protocol") && reply["protocol"] != kProtocolVersion)
    throw Failure(
        fmt::format("the service speaks protocol {} and this program {}; after an update, log in again, or restart the "
                    "service: sudo systemctl restart stickmap",
                    to_text(reply["protocol"]), kProtocolVersion));
  return parse_reply<Status>(reply);
}

std::optional<PadFrame> parse_frame(const Json& event) try {
  if (event.at("event") != "frame") return std::nullopt;
  PadFrame frame{event.at("player").get<int>()};
  for (const Json& name : event.at("buttons"))
    if (const auto button = button_named(name.get<std::string>())) frame.pad.buttons.set(*button);
  // The triggers are axes.
  frame.pad.buttons = frame.pad.buttons - kTriggerButtons;
  for (const auto& [name, value] : event.at("axes").items())
    if (const auto axis = axis_named(name)) frame.pad[*axis] = value.get<double>();
  return frame;
} catch (const Json::exception&) {
  return std::nullopt;
}

}  // namespace stickmap
