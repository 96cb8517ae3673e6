#include "system/hid_device.h"

#include <algorithm>

#include "system/sysfs.h"

namespace stickmap {
namespace {

// The folder's name reads "0003:28DE:1205.0007": bus, vendor, product and a count.
bool has_ids(const Path& folder, std::string_view ids) { return folder.stem().string().ends_with(ids); }

// hid-steam makes a second device for the hidraw node, in a group of its own.
bool is_twin(const Path& folder) { return read_attribute(folder / "modalias").find("g0103v") != std::string::npos; }

}  // namespace

std::string HidDevice::driver() const { return folder.empty() ? Path() : resolved(folder / "driver").filename(); }

bool HidDevice::is_steam_deck() const { return has_ids(folder, "28DE:1205") && is_valves(); }

std::vector<Path> HidDevice::hidraw_nodes() const {
  if (is_present(folder / "hidraw")) return list_folder(folder / "hidraw");
  // The twin is made right after the device itself.
  for (const Path& sibling : list_folder(folder.parent_path()))
    if (sibling > folder && sibling.stem() == folder.stem() && is_twin(sibling)) return list_folder(sibling / "hidraw");
  return {};
}

std::vector<WithdrawnPad> withdrawn_pads() {
  std::vector<WithdrawnPad> pads;
  for (const Path& link : list_folder("/sys/bus/hid/drivers/hid-steam")) {
    const HidDevice device{resolved(link)};
    const bool has_nodes = is_present(device.folder / "hidraw") || !list_folder(device.folder / "input").empty();
    if (!device.is_valves() || has_nodes) continue;
    for (const Path& node : device.hidraw_nodes())
      pads.push_back({.name = device.is_steam_deck() ? "Steam Deck" : "Steam Controller",
                      .hidraw = device_file_of(node),
                      .may_be_absent = has_ids(device.folder, "28DE:1142")});
  }
  return pads;
}

}  // namespace stickmap
