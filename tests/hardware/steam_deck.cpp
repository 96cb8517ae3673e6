#include "hardware/steam_deck.h"

#include <algorithm>

#include "core/vec2.h"

namespace stickmap::test {
namespace {

// 64 bytes in, and 64 of a feature, which marks it as the pad's interface.
constexpr std::string_view kDeckDescriptor =
    "06 ff ff 09 01 a1 01 15 00 26 ff 00 75 08 95 40 09 01 81 02 09 02 b1 02 c0";

// The only answer that the driver looks at.
Bytes serial_number(std::uint8_t /*feature*/) {
  constexpr std::string_view kSerial = "TESTDECK01";
  Bytes bytes{0x00, 0xae, kSerial.size() + 1, 0x01};
  bytes.resize(65);
  std::ranges::copy(kSerial, &bytes[4]);
  return bytes;
}

}  // namespace

bool SteamDeck::has_a_driver() { return shell("modinfo -F alias hid-steam | grep -q p00001205").status == 0; }

SteamDeck::SteamDeck()
    : device_("hid-steam", {.name = "Valve Software Steam Deck Controller",
                            .id = nodes.id,
                            .descriptor = kDeckDescriptor,
                            .period = kPeriod,
                            .report = [this] { return report(); },
                            .feature = serial_number,
                            .hear = [](const Bytes& /*setting*/) { return Bytes{}; }}) {
  nodes.wait_for("Motion Sensors");
}

Bytes SteamDeck::report() {
  Bytes bytes = from_hex("01 00 09 40");
  bytes.resize(64);
  put(bytes, 8, 4, buttons);
  put_words(bytes, 24, {0, 0, 16384, 0, 0, nearest(-turn.take_rate() * 16)});
  return bytes;
}

}  // namespace stickmap::test
