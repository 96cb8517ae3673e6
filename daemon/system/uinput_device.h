#pragma once

#include <optional>
#include <string>

#include "devices/description.h"
#include "system/fd.h"
#include "system/files.h"

namespace stickmap {

// A device made through /dev/uinput, with raw ioctls: libevdev would fix the number of effects and set no phys.
// It ends by close alone, since UI_DEV_DESTROY can deadlock with a game's rumble request on older kernels.
class UinputDevice {
 public:
  // Throws Failure, saying what is missing and how to get it.
  UinputDevice(const DeviceDescription& description, const std::string& phys, const RawState& initial = {});
  // Takes over one that another process made.
  explicit UinputDevice(Fd existing);

  int fd() const { return fd_.get(); }
  // The folder of its event node in sysfs, and that node.
  const Path& syspath() const { return syspath_; }
  Path node() const { return Path("/dev/input") / syspath_.filename(); }

 private:
  void find_node();

  Fd fd_;
  Path syspath_;
};

// Why no device can be made, with the fix. Nothing if one can.
std::optional<std::string> uinput_problem();

}  // namespace stickmap
