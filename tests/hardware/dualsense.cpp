#include "hardware/dualsense.h"

#include <boost/crc.hpp>

#include "core/vec2.h"

namespace stickmap::test {
namespace {

constexpr std::string_view kDualSenseDescriptor =
    "05 01 09 05 a1 01 06 00 ff 15 00 26 ff 00 75 08 "                             // a gamepad of plain bytes
    "85 01 09 06 95 3f 81 02 85 02 09 07 95 3e 91 02 "                             // USB: in and out
    "85 31 09 01 95 4d 81 02 09 02 91 02 "                                         // Bluetooth: in and out
    "85 05 09 03 95 28 b1 02 85 09 09 04 95 13 b1 02 85 20 09 05 95 3f b1 02 c0";  // three features

// Over Bluetooth, the last four bytes are a checksum.
Bytes sealed(std::uint8_t seed, Bytes report) {
  boost::crc_32_type crc;
  crc.process_byte(seed);
  crc.process_bytes(report.data(), report.size() - 4);
  put(report, report.size() - 4, 4, crc.checksum());
  return report;
}

}  // namespace

DualSense::DualSense(std::uint16_t bus, Duration reply_delay)
    : nodes{{bus, 0x054c, 0x0ce6, static_cast<std::uint16_t>(bus == BUS_USB ? 0x0111 : 0x0100)}},
      reply_delay_(reply_delay),
      device_("hid-playstation", {.name = "DualSense Wireless Controller",
                                  .id = nodes.id,
                                  .descriptor = kDualSenseDescriptor,
                                  .period = kPeriod,
                                  .report = [this] { return report(); },
                                  .feature = [this](std::uint8_t number) { return feature(number); },
                                  .hear =
                                      [this](const Bytes& output) {
                                        hear(output);
                                        return Bytes{};
                                      }}) {
  nodes.wait_for("Touchpad");
}

Bytes DualSense::report() {
  constexpr std::uint32_t kHatCentered = 8;
  constexpr std::uint32_t kClick = 1 << 17;
  const Touch touch = hand.take();
  Bytes bytes(is_wireless() ? 78 : 64);
  const std::size_t start = is_wireless() ? 2 : 1;
  bytes[0] = is_wireless() ? 0x31 : 0x01;
  put(bytes, start, 4, 0x80808000 | left_x);
  put(bytes, start + 7, 4, buttons | kHatCentered | (touch.click ? kClick : 0));
  const Turn::Reading felt = turn.take_reading();
  put_vector(bytes, start + 15, felt.rate * 16);
  put_vector(bytes, start + 21, felt.force * 8192);
  // In thirds of a microsecond.
  clock_ += 3 * kPeriod / 1us;
  put(bytes, start + 27, 4, clock_);
  put_sony_fingers(bytes, start + 32, touch, 1080);
  bytes[start + 52] = charge;
  return is_wireless() ? sealed(0xa1, bytes) : bytes;
}

Bytes DualSense::feature(std::uint8_t number) const {
  constexpr std::uint8_t kCalibration = 0x05;
  constexpr std::uint8_t kPairing = 0x09;
  std::this_thread::sleep_for(reply_delay_);
  Bytes bytes(64);
  bytes[0] = number;
  if (number == kCalibration) {
    bytes.resize(41);
    put_words(bytes, 7, {8640, -8640, 8640, -8640, 8640, -8640, 540, 540, 8192, -8192, 8192, -8192, 8192, -8192});
  } else if (number == kPairing) {
    bytes.resize(20);
    // The address.
    bytes[1] = 1;
  }
  return sealed(0xa3, bytes);
}

void DualSense::hear(const Bytes& output) {
  const std::size_t start = is_wireless() ? 3 : 1;
  const bool sets_motors = output.size() > start + 3 && (output[start] & 0x03) != 0;
  if (sets_motors) strong_motor = output[start + 3];
}

}  // namespace stickmap::test
