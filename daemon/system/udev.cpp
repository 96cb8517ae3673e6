#include "system/udev.h"

#include <fmt/core.h>
#include <libudev.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>

#include "devices/virtual_devices.h"
#include "system/fd.h"

namespace stickmap {
namespace {

using Device = std::unique_ptr<udev_device, udev_device* (*)(udev_device*)>;
using Search = std::unique_ptr<udev_enumerate, udev_enumerate* (*)(udev_enumerate*)>;

// It stays behind when udevd is stopped.
constexpr std::string_view kControlSocket = "/run/udev/control";

std::string or_empty(const char* text) { return text != nullptr ? text : ""; }
std::string attribute(udev_device* device, const char* name) {
  return or_empty(udev_device_get_sysattr_value(device, name));
}

// sysfs prints a bitmap as hexadecimal longs, the highest first.
Codes bitmap(udev_device* device, const char* name) {
  const std::string text = attribute(device, name);
  const auto longs = words(text);
  Codes codes;
  for (std::size_t i = 0; i < longs.size(); ++i) {
    const auto bits = parse_number<unsigned long>(longs[longs.size() - 1 - i], 16).value_or(0);
    for (std::size_t bit = 0, code = i * sizeof(long) * 8; bit < sizeof(long) * 8 && code < KEY_CNT; ++bit, ++code)
      codes.set(static_cast<int>(code), (bits >> bit & 1) != 0);
  }
  return codes;
}

DeviceDescription description_of(udev_device* input) {
  const auto id = [&](const char* name) { return parse_number<std::uint16_t>(attribute(input, name), 16).value_or(0); };
  DeviceDescription description{.name = attribute(input, "name"),
                                .id = {id("id/bustype"), id("id/vendor"), id("id/product"), id("id/version")},
                                .properties = bitmap(input, "properties"),
                                .keys = bitmap(input, "capabilities/key"),
                                .relative = bitmap(input, "capabilities/rel"),
                                .effects = bitmap(input, "capabilities/ff")};
  bitmap(input, "capabilities/abs").for_each([&](int code) { description.axes[code] = {}; });
  return description;
}

unsigned long sequence_of(const Path& syspath) {
  const std::string input = syspath.parent_path().filename();
  return parse_number<unsigned long>(std::string_view(input).substr(std::min<std::size_t>(5, input.size())))
      .value_or(0);
}

std::vector<Path> found_by(const Search& search) {
  udev_enumerate_scan_devices(search.get());
  std::vector<Path> devices;
  for (udev_list_entry* entry = udev_enumerate_get_list_entry(search.get()); entry != nullptr;
       entry = udev_list_entry_get_next(entry))
    devices.emplace_back(udev_list_entry_get_name(entry));
  return devices;
}

// The hardware database, or the user's own rule, knows better. libwacom's rule wipes the "0" from the event node, so
// its parent is asked too.
bool is_ruled_out(udev_device* event_node) {
  return std::ranges::any_of(std::array{event_node, udev_device_get_parent(event_node)}, [](udev_device* device) {
    return or_empty(udev_device_get_property_value(device, "ID_INPUT_JOYSTICK")) == "0";
  });
}

NodeKind kind_of(const InputNode& node, udev_device* device) {
  if (node.is_ours()) return NodeKind::other;
  const NodeKind kind = classify(node.description);
  return kind == NodeKind::pad && is_ruled_out(device) ? NodeKind::other : kind;
}

}  // namespace

bool InputNode::is_ours() const { return identity.port.starts_with(kOwnPhysPrefix); }

bool InputNode::shares_device_with(const InputNode& other) const {
  if (!hid_parent.empty() || !other.hid_parent.empty()) return hid_parent == other.hid_parent;
  const auto socket = [](const std::string& port) { return port.substr(0, port.rfind('/')); };
  return description.id.vendor != 0 && identity.id == other.identity.id && identity.serial == other.identity.serial &&
         socket(identity.port) == socket(other.identity.port);
}

Udev::Udev() : udev_(udev_new(), udev_unref), monitor_(nullptr, udev_monitor_unref) {
  if (!udev_) throw SystemFailure("cannot use udev");
}

std::vector<Path> Udev::event_nodes() const {
  const Search search(udev_enumerate_new(udev_.get()), udev_enumerate_unref);
  udev_enumerate_add_match_subsystem(search.get(), "input");
  udev_enumerate_add_match_sysname(search.get(), "event*");
  if (is_present(kControlSocket)) udev_enumerate_add_match_is_initialized(search.get());
  std::vector<Path> nodes = found_by(search);
  std::ranges::sort(nodes, {}, sequence_of);
  return nodes;
}

std::optional<InputNode> Udev::describe(const Path& syspath) const {
  const Device device(udev_device_new_from_syspath(udev_.get(), syspath.c_str()), udev_device_unref);
  udev_device* input = device ? udev_device_get_parent(device.get()) : nullptr;
  if (input == nullptr || udev_device_get_devnode(device.get()) == nullptr) return std::nullopt;
  InputNode node{syspath, udev_device_get_devnode(device.get()), description_of(input)};
  node.identity = {fmt::format("{:04x}:{:04x}", node.description.id.vendor, node.description.id.product),
                   attribute(input, "uniq"), attribute(input, "phys")};
  node.kind = kind_of(node, device.get());
  node.sequence = sequence_of(syspath);
  if (udev_device* hid = udev_device_get_parent_with_subsystem_devtype(input, "hid", nullptr)) {
    node.hid_parent = udev_device_get_syspath(hid);
    if (node.identity.port.empty()) node.identity.port = or_empty(udev_device_get_property_value(hid, "HID_PHYS"));
    // An adapter for several pads is one HID device.
    const auto earlier = std::ranges::count_if(list_folder(node.hid_parent / "input"), [&](const Path& sibling) {
      return sequence_of(sibling / "event") < node.sequence;
    });
    if (earlier > 0 && node.kind == NodeKind::pad) node.identity.port += fmt::format("#{}", earlier + 1);
  } else if (udev_device* usb = udev_device_get_parent_with_subsystem_devtype(input, "usb", "usb_interface")) {
    // xpad does not pass the serial number on, and calls each pad of a wireless receiver input0.
    if (node.identity.serial.empty()) node.identity.serial = attribute(udev_device_get_parent(usb), "serial");
    const int interface = parse_number<int>(attribute(usb, "bInterfaceNumber"), 16).value_or(0);
    if (interface > 0) node.identity.port += fmt::format("#{}", interface + 1);
  }
  return node;
}

bool Udev::has_tag(const Path& syspath, const char* tag) const {
  const Device device(udev_device_new_from_syspath(udev_.get(), syspath.c_str()), udev_device_unref);
  return device && udev_device_has_current_tag(device.get(), tag) > 0;
}

std::vector<Path> Udev::nodes_with_tag(const char* tag) const {
  const Search search(udev_enumerate_new(udev_.get()), udev_enumerate_unref);
  udev_enumerate_add_match_tag(search.get(), tag);
  std::vector<Path> nodes = found_by(search);
  // The search also finds those that once had it.
  std::erase_if(nodes, [&](const Path& node) { return !has_tag(node, tag); });
  return nodes;
}

bool Udev::is_running() {
  sockaddr_un address{.sun_family = AF_UNIX};
  kControlSocket.copy(address.sun_path, sizeof address.sun_path);
  const Fd control(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  if (connect(control.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return true;
  // Only root may connect.
  return errno != ENOENT && errno != ECONNREFUSED;
}

int Udev::listen() {
  monitor_.reset(udev_monitor_new_from_netlink(udev_.get(), "udev"));
  if (!monitor_) throw SystemFailure("cannot listen for new pads");
  for (const char* subsystem : {"input", "hidraw", "hid"})
    udev_monitor_filter_add_match_subsystem_devtype(monitor_.get(), subsystem, nullptr);
  udev_monitor_enable_receiving(monitor_.get());
  return udev_monitor_get_fd(monitor_.get());
}

std::vector<Udev::Event> Udev::take_events() {
  std::vector<Event> events;
  while (const Device device{udev_monitor_receive_device(monitor_.get()), udev_device_unref})
    events.push_back({.syspath = udev_device_get_syspath(device.get()),
                      .subsystem = or_empty(udev_device_get_subsystem(device.get())),
                      .action = or_empty(udev_device_get_action(device.get())),
                      .synthetic = udev_device_get_property_value(device.get(), "SYNTH_UUID") != nullptr});
  return events;
}

}  // namespace stickmap
