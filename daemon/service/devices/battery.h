#pragma once

#include <optional>
#include <string>

#include "service/slow_call.h"
#include "system/files.h"

namespace stickmap {

// What a pad's driver says of its battery. Some drivers ask the pad and wait, so it is read only when someone looks.
class Battery {
 public:
  struct Charge {
    std::optional<int> percent;
    // From drivers that know no percentage: critical, low, normal, high or full.
    std::string level;
    bool charging = false;
  };

  // Takes the folder of the pad's event node.
  explicit Battery(const Path& event_node) : supplies_(event_node / "device/device/power_supply") {}

  // Waits only a moment. A slower answer is there at the next call.
  void refresh();
  // For one who wants to hear of it running low: most drivers announce no change. Never for a pad that has none.
  Time refresh_due() const;
  // Nothing for a pad that has none.
  const std::optional<Charge>& charge() const { return charge_; }

 private:
  Path supplies_;
  std::optional<Charge> charge_;
  std::optional<SlowCall<std::optional<Charge>>> call_;
  Time next_reading_;
};

}  // namespace stickmap
