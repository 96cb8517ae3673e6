#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "config/json.h"
#include "core/pad_state.h"

// What the service says, as both ends see it. docs/socket.md has the details. Players count from 1.
namespace stickmap {

// It goes up only when a member goes or changes its meaning. A reader skips members that it does not know, and takes
// the default for those that are missing.
inline constexpr int kProtocolVersion = 1;

// Left out of the JSON when it is empty, where a plain optional is null.
template <typename Value>
struct IfAny : std::optional<Value> {
  using std::optional<Value>::optional;
};

struct HolderStatus {
  std::string name;
  // "default", "use", "run" or "watch".
  std::string holder;
  uid_t uid = 0;
  std::optional<int> player;
  std::optional<std::string> origin;
  std::vector<std::string> parents;
  bool stands_aside = false;
  bool lacks_overlay = false;
  bool client_file = false;
  std::string summary;
  // Each path with the value as it was typed.
  Json set = Json::object();
  std::optional<std::string> error;
  // Only in the list of holders.
  IfAny<bool> active;

  bool is_active() const { return active.value_or(false); }
};

struct BatteryStatus {
  std::optional<int> percent;
  std::optional<std::string> level;
  bool charging = false;

  // Such as "40%, charging".
  std::string in_words() const;
};

struct ForcesStatus {
  std::vector<std::string> effects;
  bool passed_on = false;
};

struct PadStatus {
  std::optional<int> player;
  std::string name;
  std::string id;
  std::optional<std::string> serial;
  std::optional<std::string> port;
  std::string node;
  std::vector<std::string> all_nodes;
  std::size_t axes = 0;
  std::size_t buttons = 0;
  bool rumble = false;
  std::optional<ForcesStatus> forces;
  bool gyro = false;
  std::optional<std::string> layout;
  bool calibrated = false;
  std::optional<BatteryStatus> battery;
  // "ignored", "paused", "grabbed" or "free".
  std::string state;
  bool hidden = false;
  std::optional<std::string> profile;
  std::optional<std::string> problem;
  // "gamepad", "wheel" or "other".
  std::string kind = "gamepad";
  // Each by its name, or by its number if it has none. Empty until the pad has been opened.
  std::vector<std::string> controls;
};

struct OutputStatus {
  std::string device;
  std::string node;
  IfAny<int> player;
};

struct PadRuleStatus {
  std::optional<std::string> id;
  std::optional<std::string> serial;
  std::optional<std::string> port;
  std::optional<int> player;
  bool ignore = false;
  bool force = false;
};

struct ConfigStatus {
  std::optional<std::string> default_profile;
  std::string pause_chord;
  int reserve_pads = 0;
  std::vector<PadRuleStatus> pads;
};

struct Status {
  std::string version;
  int protocol = kProtocolVersion;
  // The first player's.
  std::optional<HolderStatus> profile;
  // The oldest first.
  std::vector<HolderStatus> holders;
  bool overlay = false;
  bool off = false;
  std::vector<PadStatus> pads;
  std::vector<OutputStatus> outputs;
  bool realtime = false;
  ConfigStatus config;
  std::vector<std::string> problems;
};

Json as_json(HolderStatus holder);
Json as_json(Status status);

// These throw Failure: for a member of the wrong type, and for a status of another protocol.
HolderStatus parse_holder(const Json& reply);
Status parse_status(const Json& reply);

// The buttons and axes of a `frame` event.
struct PadFrame {
  int player = 0;
  PadState pad;
};
// Nothing for any other event.
std::optional<PadFrame> parse_frame(const Json& event);

}  // namespace stickmap
