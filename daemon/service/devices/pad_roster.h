#pragma once

#include <map>
#include <memory>
#include <vector>

#include "service/devices/pad.h"
#include "service/devices/seating.h"

namespace stickmap {

// The pads that are plugged in, in order of arrival, and the other nodes that belong to each.
class PadRoster {
 public:
  PadRoster(const Udev& udev, const Places& places, InputThread& input) : udev_(udev), places_(places), input_(input) {}

  // Catches up with what udev lists. Going by the list, and not by events, makes lost and repeated events harmless.
  void update(const std::vector<Udev::Event>& events, Time now);
  // Notes the event nodes that udev has yet to finish with.
  void look_for_arrivals(Time now);
  void close_all() { pads_.clear(); }
  void configure(const ServiceConfig& config);
  // Whether a driver or udev is still making some device's nodes.
  bool device_is_arriving(Time now) const { return !arriving_.empty() && now < gives_up_at(); }
  // When the last of those is no longer waited for.
  Time gives_up_at() const;

  const std::vector<std::unique_ptr<Pad>>& pads() const { return pads_; }
  Seating& seating() { return seating_; }
  const Seating& seating() const { return seating_; }
  std::optional<int> player_of(const Pad& pad) const { return seating_.player_of(pad.key()); }
  // Null if the player has none.
  Pad* first_pad_of(int player) const;
  Pad* find(int key) const;

  // What is grabbed and hidden with the pad. Its touchpad is not: that stays the desktop's pointer.
  std::vector<InputNode> companions_of(const Pad& pad) const;
  // The sysfs folders of every event, js and hidraw node through which a game could read the pad.
  std::vector<Path> nodes_of(const Pad& pad) const;

 private:
  void note(const Udev::Event& event, Time now);
  void scan(Time now);
  void add_pad(const InputNode& node, Time now);
  std::vector<InputNode> other_parts_of(const Pad& pad) const;

  const Udev& udev_;
  const Places& places_;
  InputThread& input_;
  ServiceConfig config_;
  bool needs_scan_ = true;
  std::map<Path, InputNode> nodes_;
  // HID devices that wait for their driver and event nodes that wait for udev, and since when.
  std::map<Path, Time> arriving_;
  std::vector<std::unique_ptr<Pad>> pads_;
  Seating seating_;
  int next_key_ = 0;
};

}  // namespace stickmap
