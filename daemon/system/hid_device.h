#pragma once

#include <string>
#include <vector>

#include "system/files.h"

namespace stickmap {

// A HID device by its folder in sysfs: what a driver binds to, and the parent of a pad's nodes.
struct HidDevice {
  Path folder;

  // Empty while it has none.
  std::string driver() const;
  bool is_valves() const { return driver() == "hid-steam"; }
  bool is_steam_deck() const;
  // Their folders in sysfs.
  std::vector<Path> hidraw_nodes() const;
};

// Valve's driver removes a pad's input nodes for as long as a program has its hidraw node open.
struct WithdrawnPad {
  std::string name;
  Path hidraw;
  // A wireless receiver's slot looks the same when it is merely empty.
  bool may_be_absent = false;
};
std::vector<WithdrawnPad> withdrawn_pads();

}  // namespace stickmap
