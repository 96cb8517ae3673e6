#pragma once

#include <functional>
#include <string_view>

#include "devices/encoder.h"
#include "engine/remapper.h"

namespace stickmap {

struct OutputEvent {
  Time time;
  int player = 0;
  // keyboard, mouse, pointer, pad or rumble.
  std::string_view device;
  std::string_view code;
  std::int32_t value = 0;
};

// A Remapper whose output is told to a listener, one event at a time, in place of being written to devices.
class LoggedRemapper : private Encoder {
 public:
  using Listener = std::function<void(const OutputEvent&)>;

  explicit LoggedRemapper(Listener listener) : listener_(std::move(listener)) {}

  // Says what the player holds, which decides the virtual pad where a profile does not.
  void set_device(int player, const DeviceDescription& device);
  // Null switches the player off.
  void use(int player, const std::shared_ptr<const Profile>& profile, Time now);
  Remapper& remapper() { return remapper_; }

 private:
  void write(OutputDevice device, int player, std::span<const input_event> frame) override;
  void rumble(int player, MotorSpeeds speeds) override;

  Listener listener_;
  std::array<MotorSpeeds, kMaxPads> speeds_{};
  std::array<bool, kMaxPads> has_force_wheel_{};
  Remapper remapper_{*this};
};

}  // namespace stickmap
