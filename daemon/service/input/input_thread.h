#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "devices/virtual_devices.h"
#include "service/input/source.h"

namespace stickmap {

class InputLoop;
struct Taps;

// The path that a frame takes: read, decode, remap, write. It never waits for the control thread, which does
// all that can take milliseconds. Each call here returns once the input thread has carried it out.
class InputThread {
 public:
  InputThread();
  ~InputThread();

  void run(const std::function<void()>& job);
  void with_remapper(const std::function<void(Remapper&, Time)>& use);

  // Takes `state` as the truth about the source, or else rest.
  void load(Source& source, const std::optional<RawState>& state);
  // Reads on from what was loaded.
  void read(Source& source);
  // Leaves the player's controls as they are.
  void stop_reading(Source& source);
  void route(Source& source, Routing routing);
  void forget(Source& source);
  // -1 takes the device away. `player` and `kind` matter for pads.
  void set_output(OutputDevice device, int player, int fd, VirtualPad kind);
  // Bit N asks for snapshots of player N, starting with one now.
  void set_monitored(std::uint32_t players);

  // Readable when a source needs attention or a player has paused or resumed.
  int news_fd() const;
  // Answers the ring.
  std::uint32_t take_paused_players();
  Taps& taps();
  bool is_realtime() const { return realtime_; }

 private:
  std::unique_ptr<InputLoop> loop_;
  std::thread thread_;
  bool realtime_ = false;
};

}  // namespace stickmap
