#pragma once

#include <linux/uhid.h>

#include <atomic>
#include <functional>
#include <span>
#include <thread>
#include <vector>

#include "core/vec3.h"
#include "devices/description.h"
#include "support/process.h"

// Models of real pads, for the kernel's own drivers to bind. The drivers read reports by position, so the descriptors
// need only declare them.
namespace stickmap::test {

using Bytes = std::vector<std::uint8_t>;

Bytes from_hex(std::string_view text);
// Little-endian.
void put(Bytes& bytes, std::size_t offset, std::size_t size, std::int64_t value);
void put_words(Bytes& bytes, std::size_t offset, std::initializer_list<long> values);
// As three words.
void put_vector(Bytes& bytes, std::size_t offset, Vec3 counts);

// The nodes that a driver has made for a HID device. They are looked up each time, since a rebind renews them.
struct HidNodes {
  DeviceId id;

  // Empty while there is none. Nodes are told apart by the end of their device's name.
  Path event_node(std::string_view name_ends_in) const;
  Path hidraw_node() const;
  // Throws unless it appears, and waits for udev.
  void wait_for(std::string_view name_ends_in) const;
};

class UhidDevice {
 public:
  struct Model {
    std::string name;
    DeviceId id;
    std::string_view descriptor;
    Duration period;
    // These run on the device's own thread.
    std::function<Bytes()> report;
    std::function<Bytes(std::uint8_t number)> feature;
    // Gets output reports and features that are set. Returns the input report that answers, if any.
    std::function<Bytes(const Bytes&)> hear;
  };

  UhidDevice(const std::string& driver, Model model);

 private:
  void serve(const std::stop_token& stop) const;
  void answer(const uhid_event& event) const;
  void send_input(const Bytes& report) const;
  void send(const uhid_event& event) const;

  Model model_;
  Fd fd_;
  std::jthread thread_;
};

// What a pad's sensors feel, in Sony's axes. A turn is counted in reports, so that a slow machine does not change
// the angle.
class Turn {
 public:
  struct Reading {
    // In g, and in degrees a second.
    Vec3 force;
    Vec3 rate;
  };

  // The player turns about the vertical; to the right is positive. Returns when it is over.
  void make(double degrees_a_second, int reports);
  // For the next report.
  Reading take_reading();

  // In degrees: the far edge up, and the right side down.
  std::atomic<double> raised = 0;
  std::atomic<double> leaned = 0;
  // What the gyro adds to each turn to the right, in degrees a second.
  std::atomic<double> bias = 0;
  // A hand that shakes to and fro at this rate, so that the pad never rests.
  std::atomic<double> tremor = 0;

 private:
  std::atomic<double> rate_ = 0;
  std::atomic<int> reports_left_ = 0;
  double tremor_side_ = 1;
};

}  // namespace stickmap::test
