#pragma once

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
    std::uint32_t buttons = 0;
  };

  G29();
  ~G29();

  // The wheel's event node must be open.
  void send(const Report& report) const;
  Path node() const { return nodes.event_node("Racing Wheel"); }

  const HidNodes nodes{{BUS_USB, 0x046d, 0xc24f}};

 private:
  void take_forces(const std::stop_token& stop) const;

  Fd gadget_;
  std::jthread thread_;
};

}  // namespace stickmap::test
