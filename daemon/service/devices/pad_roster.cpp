#include "service/devices/pad_roster.h"

#include <fmt/core.h>

#include "service/event_loop.h"
#include "service/log.h"

namespace stickmap {

void PadRoster::scan(const Udev& udev) {
  const std::vector<Path> present = udev.event_nodes();
  // A replayed "remove" empties udev's entry, but the device is gone only when sysfs says so.
  std::erase_if(nodes_, [](const auto& entry) { return !is_present(entry.first); });
  std::erase_if(pads_, [&](const std::unique_ptr<Pad>& pad) {
    if (nodes_.contains(pad->node().syspath) && !pad->is_gone()) return false;
    log(fmt::format("{} left", in_quotes(pad->description().name)));
    seating_.leave(pad->key(), clock_now());
    return true;
  });

  for (const Path& syspath : present) {
    const auto node = nodes_.contains(syspath) ? std::nullopt : udev.describe(syspath);
    if (!node) continue;
    nodes_.emplace(syspath, *node);
    if (node->kind != NodeKind::pad) continue;
    const Pad& pad = *pads_.emplace_back(std::make_unique<Pad>(next_key_++, *node, places_, input_));
    seating_.arrive(pad.key(), node->identity, clock_now());
    const auto player = player_of(pad);
    log(fmt::format("{} is {}", in_quotes(node->description.name),
                    player                           ? fmt::format("player {}", *player + 1)
                    : seating_.is_ignored(pad.key()) ? "ignored"
                                                     : fmt::format("past the limit of {} pads", kMaxPads)));
  }
}

void PadRoster::configure(const ServiceConfig& config) {
  seating_.configure(config);
  for (const auto& pad : pads_) pad->reload_layout();
}

Pad* PadRoster::first_pad_of(int player) const {
  const auto found = std::ranges::find_if(pads_, [&](const auto& pad) { return player_of(*pad) == player; });
  return found != pads_.end() ? found->get() : nullptr;
}

Pad* PadRoster::find(int key) const {
  const auto found = std::ranges::find(pads_, key, &Pad::key);
  return found != pads_.end() ? found->get() : nullptr;
}

std::vector<InputNode> PadRoster::companions_of(const Pad& pad) const {
  // Among twins that nothing else tells apart, a node belongs to the pad that was made just before it.
  const auto owner_of = [&](const InputNode& node) {
    const Pad* owner = nullptr;
    for (const auto& other : pads_)
      if (other->node().shares_device_with(node) && (owner == nullptr || other->node().sequence < node.sequence))
        owner = other.get();
    return owner;
  };
  std::vector<InputNode> companions;
  bool part_of_a_keyboard = false;
  for (const auto& [syspath, node] : nodes_) {
    if (node.kind == NodeKind::pad || node.kind == NodeKind::other || owner_of(node) != &pad) continue;
    part_of_a_keyboard = part_of_a_keyboard || node.kind == NodeKind::keyboard_or_mouse;
    companions.push_back(node);
  }
  // An analog keyboard is a pad too, but its keys, media keys included, stay the user's.
  if (part_of_a_keyboard)
    std::erase_if(companions, [](const InputNode& node) { return node.kind != NodeKind::motion; });
  return companions;
}

std::vector<Path> PadRoster::doors_to(const Pad& pad) const {
  std::vector<InputNode> nodes = companions_of(pad);
  nodes.push_back(pad.node());
  std::vector<Path> doors;
  for (const InputNode& node : nodes)
    for (const Path& handler : list_folder(node.syspath.parent_path()))
      if (const std::string name = handler.filename();
          name.starts_with("event") || name.starts_with("js") || name.starts_with("mouse"))
        doors.push_back(handler);
  std::ranges::copy(pad.node().hidraw_nodes(), std::back_inserter(doors));
  return doors;
}

}  // namespace stickmap
