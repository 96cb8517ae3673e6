#include "system/evdev_node.h"

#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <sys/ioctl.h>

#include "devices/events.h"

namespace stickmap {
namespace {

int open_node(const Path& path) {
  constexpr int kFlags = O_NONBLOCK | O_CLOEXEC;
  // Reading alone is enough to remap.
  const int fd = open(path.c_str(), kFlags | (access(path.c_str(), W_OK) == 0 ? O_RDWR : O_RDONLY));
  return checked(fd, "cannot open " + path.string());
}

}  // namespace

EvdevNode::EvdevNode(const Path& path) : fd_(open_node(path)), device_(libevdev_new(), libevdev_free) {
  if (const int error = libevdev_set_fd(device_.get(), fd()); error < 0)
    throw SystemFailure("cannot read " + path.string(), -error);
  libevdev_set_clock_id(device_.get(), CLOCK_MONOTONIC);
}

DeviceDescription EvdevNode::describe() const {
  const libevdev* device = device_.get();
  const auto word = [&](auto get) { return static_cast<std::uint16_t>(get(device)); };
  DeviceDescription description{.name = libevdev_get_name(device),
                                .id = {word(libevdev_get_id_bustype), word(libevdev_get_id_vendor),
                                       word(libevdev_get_id_product), word(libevdev_get_id_version)}};
  for (int code = 0; code < KEY_CNT; ++code) {
    const auto number = static_cast<unsigned>(code);
    description.properties.set(code, libevdev_has_property(device, number) != 0);
    for (const auto& [type, codes] : kCodeTypes)
      (description.*codes).set(code, libevdev_has_event_code(device, static_cast<unsigned>(type), number) != 0);
    if (const input_absinfo* axis = libevdev_get_abs_info(device, number))
      description.axes[code] = {axis->minimum, axis->maximum, axis->fuzz, axis->flat, axis->resolution};
  }
  return description;
}

int EvdevNode::effect_slots() const {
  int slots = 0;
  ioctl(fd(), EVIOCGEFFECTS, &slots);
  return slots;
}

int EvdevNode::set_grab(bool grab) { return -libevdev_grab(device_.get(), grab ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB); }

int EvdevNode::grab_leaving_others_at_rest(const std::map<int, std::int32_t>& rests) {
  constexpr int kAttempts = 8;
  for (int attempt = 1;; ++attempt) {
    const RawState truth = query();
    const RawState resting = at_rest(truth, rests);
    inject(truth, resting);
    const int error = set_grab(true);
    const RawState after = query();
    const bool pad_stayed_silent = after == at_rest(after, rests);
    // The kernel now takes the made-up state for the pad's, and would drop the real release as no change.
    if (pad_stayed_silent) inject(resting, truth);
    if (pad_stayed_silent || error != 0 || attempt == kAttempts) return error;
    // A report may have slipped in before the grab.
    set_grab(false);
  }
}

RawState EvdevNode::at_rest(RawState state, const std::map<int, std::int32_t>& rests) const {
  state.keys = {};
  for (const auto& [code, rest] : rests) {
    // The kernel would smooth away a change within twice the fuzz.
    const std::int64_t fuzz = libevdev_get_abs_fuzz(device_.get(), static_cast<unsigned>(code));
    std::int32_t& value = state.axes[index_of(code)];
    if (std::abs(std::int64_t{value} - rest) >= 2 * fuzz) value = rest;
  }
  return state;
}

void EvdevNode::inject(const RawState& from, const RawState& to) const {
  if (from == to) return;
  std::vector<input_event> frame;
  for_each_difference(from, to, [&](const input_event& event) { frame.push_back(event); });
  std::ignore = write(fd(), frame.data(), frame.size() * sizeof(input_event));
}

RawState EvdevNode::resync() const {
  std::array<input_event, 256> stale{};
  while (read(fd(), stale.data(), sizeof stale) == sizeof stale) {
  }
  return query();
}

RawState EvdevNode::query() const {
  RawState state;
  std::array<std::uint32_t, KEY_CNT / 32> keys{};
  ioctl(fd(), EVIOCGKEY(sizeof keys), keys.data());
  for (std::size_t i = 0; i < keys.size(); ++i) state.keys.add_bits(static_cast<int>(i * 32), keys[i]);
  for (unsigned code = 0; code < ABS_CNT; ++code) {
    input_absinfo axis{};
    if (libevdev_has_event_code(device_.get(), EV_ABS, code) != 0 && ioctl(fd(), EVIOCGABS(code), &axis) == 0)
      state.axes[code] = axis.value;
  }
  return state;
}

void EvdevNode::mute() {
  const unsigned long no_types = 0;
  const input_mask mask{0, sizeof no_types, reinterpret_cast<std::uintptr_t>(&no_types)};
  ioctl(fd(), EVIOCSMASK, &mask);
}

}  // namespace stickmap
