#pragma once

#include <map>
#include <optional>
#include <set>

#include "config/json.h"
#include "service/control/control_server.h"
#include "service/devices/rig.h"
#include "service/input/taps.h"

namespace stickmap {

// Feeds `monitor` and `record` clients from the input thread's taps.
class Streams {
 public:
  Streams(EventLoop& loop, ControlServer& server, Rig& rig);

  // Nothing for every player.
  void add_monitor(std::uint64_t client, std::optional<int> player);
  // Returns the start of the recording. Throws Failure.
  Json add_recorder(std::uint64_t client, const Pad& pad, bool exclusive);
  void remove(std::uint64_t client);
  // To be called after pads or players have changed.
  void follow_rig();

 private:
  struct Monitor {
    std::optional<int> player;
    Time began;
    std::array<Buttons, kMaxPads> down{};
  };
  struct Recorder {
    int pad = 0;
    bool exclusive = false;
    Time began;
  };

  Demands demands() const;
  void drain();
  void send_frame(const Taps::Frame& frame, bool has_edge);
  void send_events(const std::vector<Taps::RawEvent>& events, bool lost);

  ControlServer& server_;
  Rig& rig_;
  Alarm refresh_;
  Alarm drain_;
  Time drained_at_;
  std::map<std::uint64_t, Monitor> monitors_;
  std::map<std::uint64_t, Recorder> recorders_;
  std::array<std::pair<Buttons, Outputs>, kMaxPads> last_levels_{};
};

}  // namespace stickmap
