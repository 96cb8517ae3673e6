#include "hardware/dualshock4.h"

namespace stickmap::test {
namespace {

constexpr std::string_view kDualShock4Descriptor =
    "05 01 09 05 a1 01 06 00 ff 15 00 26 ff 00 75 08 "                             // a gamepad of plain bytes
    "85 01 09 06 95 3f 81 02 85 05 09 07 95 1f 91 02 "                             // in and out
    "85 02 09 03 95 24 b1 02 85 12 09 04 95 0f b1 02 85 a3 09 05 95 30 b1 02 c0";  // three features

Bytes dualshock4_feature(std::uint8_t number) {
  constexpr std::uint8_t kCalibration = 0x02;
  constexpr std::uint8_t kPairing = 0x12;
  Bytes bytes(49);
  bytes[0] = number;
  if (number == kCalibration) {
    bytes.resize(37);
    put_words(bytes, 7, {8640, -8640, 8640, -8640, 8640, -8640, 540, 540, 8192, -8192, 8192, -8192, 8192, -8192});
  } else if (number == kPairing) {
    bytes.resize(16);
    // The address.
    bytes[1] = 4;
  }
  return bytes;
}

}  // namespace

bool DualShock4::has_a_driver() { return shell("modinfo -F alias hid-playstation | grep -q p000009CC").status == 0; }

DualShock4::DualShock4()
    : device_("hid-playstation", {.name = "Wireless Controller",
                                  .id = nodes.id,
                                  .descriptor = kDualShock4Descriptor,
                                  .period = kPeriod,
                                  .report = [this] { return report(); },
                                  .feature = dualshock4_feature,
                                  .hear = [](const Bytes& /*output*/) { return Bytes{}; }}) {
  nodes.wait_for("Touchpad");
}

Bytes DualShock4::report() {
  constexpr std::uint8_t kClick = 1 << 1;
  // The sticks and the hat are centered.
  Bytes bytes = from_hex("01 80 80 80 80 08");
  bytes.resize(64);
  const Touch touch = hand.take();
  if (touch.click) bytes[7] = kClick;
  // One frame of the touchpad follows.
  bytes[33] = 1;
  put_sony_fingers(bytes, 35, touch, 942);
  return bytes;
}

}  // namespace stickmap::test
