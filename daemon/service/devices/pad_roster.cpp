#include "service/devices/pad_roster.h"

#include <fmt/core.h>

#include "service/devices/pad_choice.h"
#include "service/log.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

// Nintendo's driver takes seconds over a slow pad. A device that no driver wants never finishes.
constexpr Duration kLongestArrival = 10s;

}  // namespace

void PadRoster::update(const std::vector<Udev::Event>& events, Time now) {
  for (const Udev::Event& event : events) note(event, now);
  const bool pad_is_gone = std::ranges::any_of(pads_, [](const auto& pad) { return pad->controls().is_gone(); });
  if (needs_scan_ || pad_is_gone || !events.empty()) scan(now);
  needs_scan_ = false;
}

void PadRoster::look_for_arrivals(Time now) {
  for (const Path& link : list_folder("/sys/class/input")) {
    if (!link.filename().string().starts_with("event")) continue;
    const Path syspath = resolved(link);
    if (!nodes_.contains(syspath)) arriving_.try_emplace(syspath, now);
  }
  std::erase_if(arriving_, [&](const auto& entry) { return nodes_.contains(entry.first) || !is_present(entry.first); });
}

void PadRoster::note(const Udev::Event& event, Time now) {
  if (event.subsystem == "hid" && !event.synthetic) {
    if (event.action == "add" || event.action == "unbind") arriving_[event.syspath] = now;
    if (event.action == "bind") arriving_.erase(event.syspath);
  }
  // udev's rules may have changed their verdict. A replayed "remove" only empties its entry.
  if (event.action == "remove" || !nodes_.contains(event.syspath)) return;
  if (const auto node = udev_.describe(event.syspath)) nodes_[event.syspath] = *node;
}

void PadRoster::scan(Time now) {
  for (const Path& syspath : udev_.event_nodes()) {
    if (nodes_.contains(syspath)) continue;
    if (const auto node = udev_.describe(syspath)) nodes_.emplace(syspath, *node);
  }
  std::erase_if(nodes_, [](const auto& entry) { return !is_present(entry.first); });

  std::vector<InputNode> nodes;
  for (const auto& [syspath, node] : nodes_) nodes.push_back(node);
  std::ranges::sort(nodes, {}, &InputNode::sequence);
  const std::vector<InputNode> chosen = choose_pads(nodes, config_);

  std::erase_if(pads_, [&](const std::unique_ptr<Pad>& pad) {
    const bool is_chosen = std::ranges::count(chosen, pad->node().syspath, &InputNode::syspath) > 0;
    if (is_chosen && !pad->controls().is_gone()) return false;
    log(fmt::format("{} left", in_quotes(pad->description().name)));
    seating_.leave(pad->key(), now);
    return true;
  });
  for (const InputNode& node : chosen) {
    const auto is_its_pad = [&](const auto& pad) { return pad->node().syspath == node.syspath; };
    if (std::ranges::none_of(pads_, is_its_pad)) add_pad(node, now);
  }
}

void PadRoster::add_pad(const InputNode& node, Time now) {
  const Pad& pad = *pads_.emplace_back(std::make_unique<Pad>(next_key_++, node, places_, input_));
  seating_.arrive(pad.key(), node.identity, now);
  std::string role = fmt::format("past the limit of {} pads", kMaxPads);
  if (seating_.is_ignored(pad.key())) role = "ignored";
  if (const auto player = player_of(pad)) role = fmt::format("player {}", *player + 1);
  log(fmt::format("{} is {}", in_quotes(node.description.name), role));
}

void PadRoster::configure(const ServiceConfig& config) {
  config_ = config;
  needs_scan_ = true;
  seating_.configure(config);
  for (const auto& pad : pads_) pad->reload_layout();
}

Time PadRoster::gives_up_at() const {
  Time last;
  for (const auto& [syspath, since] : arriving_) last = std::max(last, since + kLongestArrival);
  return last;
}

Pad* PadRoster::first_pad_of(int player) const {
  const auto found = std::ranges::find_if(pads_, [&](const auto& pad) { return player_of(*pad) == player; });
  return found != pads_.end() ? found->get() : nullptr;
}

Pad* PadRoster::find(int key) const {
  const auto found = std::ranges::find(pads_, key, &Pad::key);
  return found != pads_.end() ? found->get() : nullptr;
}

std::vector<InputNode> PadRoster::other_parts_of(const Pad& pad) const {
  // Among twins that nothing else tells apart, a node belongs to the pad that was made just before it.
  const auto owner_of = [&](const InputNode& node) {
    const Pad* owner = nullptr;
    for (const auto& other : pads_)
      if (other->node().shares_device_with(node) && (owner == nullptr || other->node().sequence <= node.sequence))
        owner = other.get();
    return owner;
  };
  std::vector<InputNode> parts;
  for (const auto& [syspath, node] : nodes_)
    if (syspath != pad.node().syspath && !node.is_ours() && owner_of(node) == &pad) parts.push_back(node);
  return parts;
}

std::vector<InputNode> PadRoster::companions_of(const Pad& pad) const {
  // An analog keyboard is a pad too, but its keys, media keys included, stay the user's.
  const std::vector<InputNode> parts = other_parts_of(pad);
  const bool takes_keys = std::ranges::count(parts, NodeKind::keyboard_or_mouse, &InputNode::kind) == 0;
  std::vector<InputNode> companions;
  for (const InputNode& node : parts) {
    const bool is_touchpad = node.kind == NodeKind::touchpad && Touchpad::can_read(node.description);
    if (node.kind == NodeKind::motion || is_touchpad || (node.kind == NodeKind::extra_keys && takes_keys))
      companions.push_back(node);
  }
  return companions;
}

std::vector<Path> PadRoster::nodes_of(const Pad& pad) const {
  std::vector<Path> nodes = handlers_beside(pad.node().syspath);
  // A touchpad is the desktop's, and no game takes it for a pad.
  for (const InputNode& companion : companions_of(pad))
    if (companion.kind != NodeKind::touchpad)
      std::ranges::copy(handlers_beside(companion.syspath), std::back_inserter(nodes));
  if (!pad.node().hid_parent.empty()) std::ranges::copy(pad.hid_device().hidraw_nodes(), std::back_inserter(nodes));
  return nodes;
}

}  // namespace stickmap
