#pragma once

#include "hardware/hand.h"

namespace stickmap::test {

// On USB, for hid-playstation. It has only its touchpad.
class DualShock4 {
 public:
  static constexpr Duration kPeriod = 4ms;

  // Linux 6.1 gives it to hid-sony.
  static bool has_a_driver();
  DualShock4();

  Path node() const { return nodes.event_node("Controller"); }

  const HidNodes nodes{{BUS_USB, 0x054c, 0x09cc, 0x0111}};
  Hand hand;

 private:
  Bytes report();

  UhidDevice device_;
};

}  // namespace stickmap::test
