#include "hardware/steam_deck.h"

#include <algorithm>

#include "core/vec2.h"

namespace stickmap::test {
namespace {

// 64 bytes in, and 64 of a feature, which marks it as the pad's interface.
constexpr std::string_view kValveDescriptor =
    "06 ff ff 09 01 a1 01 15 00 26 ff 00 75 08 95 40 09 01 81 02 09 02 b1 02 c0";

// The only answer that the driver looks at.
Bytes serial_number(std::uint8_t /*feature*/) {
  constexpr std::string_view kSerial = "TESTDECK01";
  Bytes bytes{0x00, 0xae, kSerial.size() + 1, 0x01};
  bytes.resize(65);
  std::ranges::copy(kSerial, &bytes[4]);
  return bytes;
}

UhidDevice valve_device(std::string name, DeviceId id, Duration period, std::function<Bytes()> report) {
  return {"hid-steam",
          {.name = std::move(name),
           .id = id,
           .descriptor = kValveDescriptor,
           .period = period,
           .report = std::move(report),
           .feature = serial_number,
           .hear = [](const Bytes& /*setting*/) { return Bytes{}; }}};
}

}  // namespace

bool SteamDeck::has_a_driver() { return shell("modinfo -F alias hid-steam | grep -q p00001205").status == 0; }

SteamDeck::SteamDeck()
    : device_(valve_device("Valve Software Steam Deck Controller", nodes.id, kPeriod, [this] { return report(); })) {
  nodes.wait_for("Motion Sensors");
}

Bytes SteamDeck::report() {
  Bytes bytes = from_hex("01 00 09 40");
  bytes.resize(64);
  put(bytes, 8, 4, buttons);
  put_valve_trackpads(bytes, hand.take());
  const Vec2 stick = right_stick.take() * 32767;
  put_words(bytes, 52, {nearest(stick.x), nearest(stick.y)});
  // Its own y points away from the player, and its z up.
  const auto [force, rate] = turn.take_reading();
  put_vector(bytes, 24, Vec3{force.x, -force.z, force.y} * 16384);
  put_vector(bytes, 30, Vec3{rate.x, -rate.z, rate.y} * 16);
  return bytes;
}

SteamController::SteamController()
    : device_(valve_device("Valve Software Steam Controller", nodes.id, kPeriod, [this] { return report(); })) {
  nodes.wait_for("Steam Controller");
}

Bytes SteamController::report() {
  Bytes bytes = from_hex("01 00 01 3c");
  bytes.resize(64);
  put_valve_trackpads(bytes, hand.take());
  return bytes;
}

}  // namespace stickmap::test
