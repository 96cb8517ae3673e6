#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>

#include "devices/decoder.h"
#include "devices/virtual_devices.h"
#include "engine/remapper.h"
#include "nodes/motion_sensor.h"

namespace stickmap {

class InputLoop;
class Rumbler;
struct Taps;

// A pad's node or its motion node, as the input thread reads it. The control thread owns it, and while it is being
// read touches only the atomics.
struct Source {
  int fd = -1;
  int pad = 0;
  int player = 0;
  // False while a client has the pad to itself.
  bool feeds_engine = true;
  Decoder* decoder = nullptr;
  MotionSensor* motion = nullptr;
  Rumbler* rumbler = nullptr;

  std::atomic<bool> recorded = false;
  // Set by the input thread, which then stops reading and rings.
  std::atomic<bool> gone = false;
  std::atomic<bool> dropped_events = false;
};

// The path that a frame takes: read, decode, remap, write. It never waits for the control thread, which does
// all that can take milliseconds. Each call here returns once the input thread has carried it out.
class InputThread {
 public:
  InputThread();
  ~InputThread();

  void with_remapper(const std::function<void(Remapper&, Time)>& use);

  // Takes `state` as the truth, or else rest, and reads on from there. Also for a source that dropped events.
  void read(Source& source, const std::optional<RawState>& state);
  // Leaves the player's controls as they are, until the next `read`.
  void stop_reading(Source& source);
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
