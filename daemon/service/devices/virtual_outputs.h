#pragma once

#include <sys/types.h>

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "service/devices/virtual_pad_device.h"

namespace stickmap {

// The devices that the service has made. None exists before a profile needs it. The keyboard, mouse and pointer
// then stay, since a reader can lose the last releases of a device that vanishes. They end with the process, which
// releases their keys.
class VirtualOutputs {
 public:
  // What the next service needs to take a pad over.
  struct KeptPad {
    std::string name;
    VirtualPad kind = VirtualPad::xbox360;
    int player = 0;
    std::optional<uid_t> set_aside_for;
  };

  VirtualOutputs(InputThread& input, FdStore& store) : input_(input), store_(store) {}
  ~VirtualOutputs();

  // These throw Failure.
  void provide(const Needs& needs);
  void set_pad(int player, const std::optional<PadDesign>& design);
  void take_over(const KeptPad& kept);

  // While another user has the seat, the pads that a user's games have open wait for them, at rest.
  void set_pads_aside(uid_t user);
  void bring_pads_back(uid_t user);
  void drop_pads_of(uid_t user);
  // The sysfs folders of those pads' nodes.
  std::vector<Path> nodes_set_aside() const;

  std::optional<VirtualPad> pad_kind(int player) const;
  // Null if the player has none.
  const VirtualPadDevice* pad(int player) const { return pads_.contains(player) ? pads_.at(player).get() : nullptr; }
  // Null if there is none.
  const UinputDevice* device(OutputDevice which, int player) const;
  std::vector<KeptPad> kept_pads() const;
  OpenerCount& openers() { return openers_; }

 private:
  // By player.
  using Pads = std::map<int, std::unique_ptr<VirtualPadDevice>>;

  void plug_in(int player, std::unique_ptr<VirtualPadDevice> pad);
  void unplug(int player);

  InputThread& input_;
  FdStore& store_;
  OpenerCount openers_;
  std::map<OutputDevice, UinputDevice> shared_;
  Pads pads_;
  std::map<uid_t, Pads> set_aside_;
};

}  // namespace stickmap
