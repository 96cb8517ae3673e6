#pragma once

#include <array>
#include <optional>
#include <vector>

#include "service/input/input_thread.h"
#include "system/uinput_device.h"

namespace stickmap {

// The devices that the service has made. None exists before a profile needs it. The keyboard, mouse and pointer
// then stay, since a reader can lose the last releases of a device that vanishes.
class VirtualOutputs {
 public:
  explicit VirtualOutputs(InputThread& input) : input_(input) {}
  ~VirtualOutputs();

  // These throw Failure.
  void provide(const Needs& needs);
  void set_pad(int player, std::optional<VirtualPad> kind);

  std::optional<VirtualPad> pad_kind(int player) const;
  // Null if there is none.
  const UinputDevice* device(OutputDevice which, int player) const;

 private:
  struct Made {
    UinputDevice device;
    VirtualPad kind;
  };

  static std::size_t slot_of(OutputDevice which, int player) {
    return index_of(which) + (which == OutputDevice::pad ? index_of(player) : 0);
  }
  void create(OutputDevice which, int player, VirtualPad kind);
  void destroy(OutputDevice which, int player);

  InputThread& input_;
  std::array<std::optional<Made>, index_of(OutputDevice::pad) + kMaxPads> made_;
};

}  // namespace stickmap
