#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "devices/classify.h"
#include "devices/pad_identity.h"
#include "system/files.h"

struct udev;
struct udev_monitor;

namespace stickmap {

// An event node as sysfs shows it, without opening it: closing a node costs milliseconds.
struct InputNode {
  Path syspath;
  Path devnode;
  // Without axis ranges.
  DeviceDescription description;
  NodeKind kind = NodeKind::other;
  PadIdentity identity;
  // Empty for a device that is not HID.
  Path hid_parent;
  // Rises with each device that the kernel makes.
  unsigned long sequence = 0;

  // Whether some stickmap made it.
  bool is_ours() const;
  // Whether the two are parts of one piece of hardware.
  bool shares_device_with(const InputNode& other) const;
};

// Events that were written to nodes' uevent files: each node's folder, and the action.
using Replays = std::map<Path, std::string>;

class Udev {
 public:
  struct Event {
    Path syspath;
    std::string subsystem;
    std::string action;
    // Written to a uevent file, as by `udevadm trigger`, and not by the kernel itself.
    bool synthetic = false;
  };

  Udev();

  // In order of arrival, without those that udev has yet to set up.
  std::vector<Path> event_nodes() const;
  std::optional<InputNode> describe(const Path& syspath) const;
  // Whether the last run of the rules gave the device this tag.
  bool has_tag(const Path& syspath, const char* tag) const;
  std::vector<Path> nodes_with_tag(const char* tag) const;

  // Starts listening for input, hidraw and HID devices. The descriptor is readable when there are events.
  int listen();
  std::vector<Event> take_events();

  static bool is_running();

 private:
  std::unique_ptr<udev, udev* (*)(udev*)> udev_;
  std::unique_ptr<udev_monitor, udev_monitor* (*)(udev_monitor*)> monitor_;
};

}  // namespace stickmap
