#pragma once

#include "hardware/uhid_device.h"

namespace stickmap::test {

// A Pro Controller on Bluetooth, for hid-nintendo.
class SwitchPro {
 public:
  static constexpr Duration kPeriod = 15ms;
  static constexpr std::uint32_t kB = 1 << 2, kMinus = 1 << 8, kPlus = 1 << 9;

  // The driver times samples by the reports' interval in whole milliseconds, so at exactly kPeriod it finds now 15 and
  // now 14. Half a millisecond of `lag` keeps it at 15.
  explicit SwitchPro(Duration lag = {});

  // Older drivers put "Nintendo Switch" in front.
  Path node() const { return nodes.event_node("Pro Controller"); }

  const HidNodes nodes{{BUS_BLUETOOTH, kNintendo, 0x2009, 1}};
  std::atomic<std::uint32_t> buttons = 0;
  Turn turn;

 private:
  Bytes state(std::uint8_t report_number) const;
  Bytes report();
  Bytes answer(const Bytes& output) const;

  UhidDevice device_;
};

}  // namespace stickmap::test
