#pragma once

#include <functional>
#include <map>
#include <vector>

#include "core/units.h"
#include "system/udev.h"

namespace stickmap {

// Holds replies back until the devices are as they were asked to be.
class Settling {
 public:
  void await(const Replays& replays);
  void note(const std::vector<Udev::Event>& events);
  bool awaits_udev() const { return !awaited_.empty(); }

  // It is called at a time limit even if they never are.
  void add(std::function<void()> callback, Time now);
  bool has_callbacks() const { return !callbacks_.empty(); }
  // Returns when to ask again.
  Time call_back_if(bool settled, Time now);

 private:
  Replays awaited_;
  std::vector<std::function<void()>> callbacks_;
  Time limit_;
};

}  // namespace stickmap
