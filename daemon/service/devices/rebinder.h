#pragma once

#include <map>

#include "service/slow_call.h"
#include "system/hid_device.h"

namespace stickmap {

// Takes a HID device from its driver and hands it back. That is the only way to end another program's handle on a
// hidraw node. The pad stays connected, and its nodes come back as new ones.
class Rebinder {
 public:
  // Finishes what an earlier service left halfway.
  static void recover();

  void start(const HidDevice& device);
  // Whether any is still under way. It logs those that have failed.
  bool is_busy();

 private:
  // Each gives its problem.
  std::map<Path, SlowCall<std::string>> calls_;
};

}  // namespace stickmap
