#include "hardware/switch_pro.h"

#include <algorithm>

#include "support/held_pad.h"

namespace stickmap::test {
namespace {

constexpr std::string_view kProDescriptor =
    "05 01 09 05 a1 01 06 01 ff 15 00 26 ff 00 75 08 95 30 "  // a gamepad of 48-byte reports
    "85 21 09 21 81 02 85 30 09 30 81 02 "                    // in: an answer, and the full state
    "85 01 09 01 91 02 85 10 09 10 91 02 c0";                 // out: a question, and rumble

// Two values of twelve bits.
constexpr int kStickCenter = 2048 | 2048 << 12;
constexpr int kStickReach = 1500 | 1500 << 12;

// What is not the factory's calibration reads as erased.
Bytes flash_at(int address, std::size_t size) {
  Bytes flash(std::max<std::size_t>(size, 24), 0xff);
  if (address == 0x6020) put_words(flash, 0, {0, 0, 0, 16384, 16384, 16384, 0, 0, 0, 13371, 13371, 13371});
  if (address == 0x603d || address == 0x6046) {
    const std::size_t center_at = address == 0x603d ? 3 : 0;
    for (const std::size_t offset : {0, 3, 6}) put(flash, offset, 3, offset == center_at ? kStickCenter : kStickReach);
  }
  flash.resize(size);
  return flash;
}

}  // namespace

SwitchPro::SwitchPro(Duration lag)
    : device_("hid-nintendo", {.name = "Pro Controller",
                               .id = nodes.id,
                               .descriptor = kProDescriptor,
                               .period = kPeriod + lag,
                               .report = [this] { return report(); },
                               .hear = [this](const Bytes& output) { return answer(output); }}) {
  if (!eventually([&] { return !nodes.event_node("IMU").empty() || !nodes.event_node("(IMU)").empty(); }))
    throw Failure("hid-nintendo did not bind");
  nodes.wait_for("Pro Controller");
}

Bytes SwitchPro::state(std::uint8_t report_number) const {
  constexpr std::uint8_t kFullBattery = 0x80;
  Bytes bytes(49);
  bytes[0] = report_number;
  bytes[2] = kFullBattery;
  put(bytes, 3, 3, buttons);
  put(bytes, 6, 3, kStickCenter);
  put(bytes, 9, 3, kStickCenter);
  return bytes;
}

Bytes SwitchPro::report() {
  Bytes bytes = state(0x30);
  const Turn::Reading felt = turn.take_reading();
  for (const std::size_t sample : {13, 25, 37}) {
    put_vector(bytes, sample, as_nintendo(felt.force) * 4096);
    put_vector(bytes, sample + 6, as_nintendo(felt.rate) * 14.247);
  }
  return bytes;
}

Bytes SwitchPro::answer(const Bytes& output) const {
  constexpr std::uint8_t kDeviceInfo = 0x02;
  constexpr std::uint8_t kReadFlash = 0x10;
  constexpr std::size_t kData = 15;
  if (output.at(0) != 0x01) return {};
  const std::uint8_t question = output.at(10);
  Bytes bytes = state(0x21);
  bytes[13] = 0x80;
  bytes[14] = question;
  // The firmware, type 3 for a Pro Controller, a constant, and the address.
  if (question == kDeviceInfo) std::ranges::copy(from_hex("04 00 03 02 02 00 00 00 00 02"), &bytes[kData]);
  if (question == kReadFlash) {
    std::copy_n(&output.at(11), 5, &bytes[kData]);
    std::ranges::copy(flash_at(output.at(11) | output.at(12) << 8, output.at(15)), &bytes[kData + 5]);
  }
  return bytes;
}

}  // namespace stickmap::test
