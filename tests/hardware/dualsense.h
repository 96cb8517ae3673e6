#pragma once

#include "hardware/hand.h"

namespace stickmap::test {

// For hid-playstation.
class DualSense {
 public:
  static constexpr Duration kPeriod = 20ms;
  static constexpr std::uint32_t kSquare = 1 << 4, kCross = 1 << 5, kCreate = 1 << 12, kOptions = 1 << 13;

  // A pad that is slow to answer leaves its hidraw node alone with the games for that long, three times over.
  explicit DualSense(std::uint16_t bus = BUS_BLUETOOTH, Duration reply_delay = {});

  Path node() const { return nodes.event_node("Controller"); }

  const HidNodes nodes;
  std::atomic<std::uint32_t> buttons = 0;
  std::atomic<std::uint8_t> left_x = 128;
  // In tenths.
  std::atomic<std::uint8_t> charge = 6;
  std::atomic<int> strong_motor = 0;
  Turn turn;
  Hand hand;

 private:
  bool is_wireless() const { return nodes.id.bus == BUS_BLUETOOTH; }
  Bytes report();
  Bytes feature(std::uint8_t number) const;
  void hear(const Bytes& output);

  Duration reply_delay_;
  std::uint32_t clock_ = 0;
  UhidDevice device_;
};

}  // namespace stickmap::test
