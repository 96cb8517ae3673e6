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
  PadRoster(const Places& places, InputThread& input) : places_(places), input_(input) {}

  // Catches up with what udev lists. Going by the list, and not by events, makes lost and repeated events harmless.
  void scan(const Udev& udev);
  void configure(const ServiceConfig& config);

  const std::vector<std::unique_ptr<Pad>>& pads() const { return pads_; }
  const Seating& seating() const { return seating_; }
  std::optional<int> player_of(const Pad& pad) const { return seating_.player_of(pad.key()); }
  // Null if the player has none.
  Pad* first_pad_of(int player) const;
  Pad* find(int key) const;

  std::vector<InputNode> companions_of(const Pad& pad) const;
  // The sysfs folders of every node through which a game could find the pad: event, js, mouse and hidraw.
  std::vector<Path> doors_to(const Pad& pad) const;

 private:
  const Places& places_;
  InputThread& input_;
  std::map<Path, InputNode> nodes_;
  std::vector<std::unique_ptr<Pad>> pads_;
  Seating seating_;
  int next_key_ = 0;
};

}  // namespace stickmap
