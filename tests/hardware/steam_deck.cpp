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

void SteamDeck::move_right_stick(const std::vector<Vec2>& path) {
  {
    const std::lock_guard lock(path_mutex_);
    path_.assign(path.begin(), path.end());
  }
  const auto is_sent = [&] {
    const std::lock_guard lock(path_mutex_);
    return path_.empty();
  };
  if (!eventually(is_sent)) throw Failure("the pad has stopped reporting");
}

Bytes SteamDeck::report() {
  Bytes bytes = from_hex("01 00 09 40");
  bytes.resize(64);
  put(bytes, 8, 4, buttons);
  put_valve_trackpads(bytes, hand.take_touch());
  const std::lock_guard lock(path_mutex_);
  if (!path_.empty()) {
    right_stick_ = path_.front();
    path_.pop_front();
  }
  put_words(bytes, 52, {nearest(right_stick_.x * 32767), nearest(right_stick_.y * 32767)});
  // Its own y points away from the player, and its z up.
  const auto [force, rate] = turn.take_reading();
  put_vector(bytes, 24, Vec3{force.x, -force.z, force.y} * 16384);
  put_vector(bytes, 30, Vec3{rate.x, -rate.z, rate.y} * 16);
  return bytes;
}

SteamController::SteamController()
    : device_("hid-steam", {.name = "Valve Software Steam Controller",
                            .id = nodes.id,
                            .descriptor = kDeckDescriptor,
                            .period = kPeriod,
                            .report = [this] { return report(); },
                            .feature = serial_number,
                            .hear = [](const Bytes& /*setting*/) { return Bytes{}; }}) {
  nodes.wait_for("Steam Controller");
}

Bytes SteamController::report() {
  Bytes bytes = from_hex("01 00 01 3c");
  bytes.resize(64);
  put_valve_trackpads(bytes, hand.take_touch());
  return bytes;
}

}  // namespace stickmap::test
