#pragma once

#include "core/vec2.h"
#include "hardware/hand.h"

namespace stickmap::test {

// For hid-steam.
class SteamDeck {
 public:
  static constexpr Duration kPeriod = 4ms;
  static constexpr std::uint32_t kA = 1 << 7, kSelect = 1 << 12, kStart = 1 << 14;

  // Linux 6.1 does not know it.
  static bool has_a_driver();
  SteamDeck();

  Path node() const { return nodes.event_node("Steam Deck"); }

  const HidNodes nodes{{BUS_USB, kValve, 0x1205, 0x0111}};
  std::atomic<std::uint32_t> buttons = 0;
  Turn turn;
  Hand hand;
  ReportQueue<Vec2> right_stick;

 private:
  Bytes report();

  UhidDevice device_;
};

// The wired one of 2015, for the same driver. It has only its trackpads.
class SteamController {
 public:
  static constexpr Duration kPeriod = 8ms;

  SteamController();

  Path node() const { return nodes.event_node("Steam Controller"); }

  const HidNodes nodes{{BUS_USB, kValve, 0x1102, 0x0111}};
  Hand hand;

 private:
  Bytes report();

  UhidDevice device_;
};

}  // namespace stickmap::test
