#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "devices/virtual_devices.h"
#include "service/input/force_feedback.h"
#include "service/input/source.h"

namespace stickmap {

class InputLoop;
struct Taps;

// A virtual pad as the input thread knows it.
struct ServedPad {
  int fd = -1;
  VirtualPad kind = VirtualPad::xbox360;
  UploadedEffects* uploaded = nullptr;
  // With none, nothing is sent to it, and its effects move no motor.
  std::optional<int> player;

  FeedbackReader feedback() const { return {fd, model_of(kind).feedback, uploaded}; }
};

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
  // For the keyboard, the mouse and the pointer. -1 takes the device away.
  void set_output(OutputDevice device, int fd);
  // Also for one that it serves already, to give it another player or none.
  void serve_virtual_pad(const ServedPad& pad);
  void forget_virtual_pad(int fd);
  // Some program has closed this virtual wheel.
  void note_close(const ServedPad& wheel, bool was_the_last);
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
