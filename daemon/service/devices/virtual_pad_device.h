#pragma once

#include <memory>

#include "service/devices/opener_count.h"
#include "service/devices/virtual_pad_choice.h"
#include "service/fd_store.h"
#include "service/input/input_thread.h"
#include "system/uinput_device.h"

namespace stickmap {

// One virtual pad. A game opens it once, so it is kept in the descriptor store, and outlives this object and this
// process unless it is `unplug`ged.
class VirtualPadDevice {
 public:
  // These throw Failure. The second takes over the one that the last service kept under that name.
  VirtualPadDevice(InputThread& input, FdStore& store, OpenerCount& openers, const PadDesign& design, int player);
  VirtualPadDevice(InputThread& input, FdStore& store, OpenerCount& openers, VirtualPad kind, const std::string& name);
  VirtualPadDevice(const VirtualPadDevice&) = delete;
  VirtualPadDevice& operator=(const VirtualPadDevice&) = delete;
  ~VirtualPadDevice();

  static void unplug(std::unique_ptr<VirtualPadDevice> pad);

  // With no player it is at rest, and still answers its games.
  void connect(std::optional<int> player);

  VirtualPad kind() const { return kind_; }
  PadDesign design() const { return {kind_, effects_->offer}; }
  // Whether a game has forces uploaded.
  bool holds_forces() const;
  const UinputDevice& device() const { return device_; }
  std::string name() const;

 private:
  struct Unmap {
    void operator()(UploadedEffects* effects) const;
  };

  ServedPad served() const { return {device_.fd(), kind_, effects_.get(), player_}; }
  void map_effects();
  void watch_for_closes(bool counts_every_opener);
  void come_to_rest() const;

  InputThread& input_;
  FdStore& store_;
  OpenerCount& openers_;
  std::optional<int> watch_;
  std::optional<int> player_;
  VirtualPad kind_;
  UinputDevice device_;
  std::unique_ptr<UploadedEffects, Unmap> effects_;
};

}  // namespace stickmap
