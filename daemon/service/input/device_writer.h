#pragma once

#include <unistd.h>

#include <vector>

#include "devices/encoder.h"
#include "service/feedback/rumbler.h"
#include "service/input/input_thread.h"

namespace stickmap {

// Where the mixer's output leaves the input thread: one write for each frame, and motor speeds to the real pads.
class DeviceWriter final : public Encoder {
 public:
  explicit DeviceWriter(const std::vector<Source*>& sources) : sources_(sources) { fds_.fill(-1); }

  int& fd(OutputDevice device, int player) {
    return fds_[index_of(device) + (device == OutputDevice::pad ? index_of(player) : 0)];
  }

  void rumble(int player, MotorSpeeds speeds) override {
    speeds_[index_of(player)] = speeds;
    for (const Source* source : sources_)
      if (source->routing.player == player) bring_up_to_speed(*source);
  }

  void bring_up_to_speed(const Source& source) {
    if (source.rumbler != nullptr) source.rumbler->set(speeds_[index_of(source.routing.player)]);
  }

 private:
  void write(OutputDevice device, int player, std::span<const input_event> frame) override {
    // uinput takes every whole frame, and signals go to the control thread, so this cannot fail halfway.
    if (const int to = fd(device, player); to >= 0) std::ignore = ::write(to, frame.data(), frame.size_bytes());
  }

  const std::vector<Source*>& sources_;
  std::array<int, index_of(OutputDevice::pad) + kMaxPads> fds_{};
  std::array<MotorSpeeds, kMaxPads> speeds_{};
};

}  // namespace stickmap
