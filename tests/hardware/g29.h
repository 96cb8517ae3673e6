#pragma once

#include <mutex>

#include "hardware/uhid_device.h"

namespace stickmap::test {

// For hid-logitech, which binds only to USB. So this is a HID gadget on the kernel's dummy host controller.
class G29 {
 public:
  // Pedals rest at 255.
  struct Report {
    std::uint16_t wheel = 0x8000;
    std::uint8_t accelerator = 255;
    std::uint8_t brake = 255;
    std::uint8_t clutch = 255;
    std::uint32_t buttons = 0;
  };

  G29();
  ~G29();

  // The wheel's event node must be open.
  void send(const Report& report) const;
  Path node() const { return nodes.event_node("Racing Wheel"); }

  // The commands in effect, without trailing zeros: the constant force's, then the autocenter's. "13; f5" is neither.
  std::string forces() const;
  bool becomes(std::string_view wanted) const {
    return eventually([&] { return forces() == wanted; });
  }

  const HidNodes nodes{{BUS_USB, 0x046d, 0xc24f}};

 private:
  void take_forces(const std::stop_token& stop);
  void obey(Bytes command);

  mutable std::mutex mutex_;
  std::string force_ = "13";
  std::string centering_ = "f5";
  std::string spring_;
  Fd gadget_;
  std::jthread thread_;
};

}  // namespace stickmap::test
