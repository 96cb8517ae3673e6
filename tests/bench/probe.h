#pragma once

#include <memory>
#include <set>

#include "support/kernel_devices.h"
#include "support/random.h"

namespace stickmap::test {

inline double now_us() { return milliseconds(std::chrono::steady_clock::now().time_since_epoch()) * 1000; }

// Every device that the remapper under test has made.
struct Answers {
  std::vector<Path> nodes;
  std::vector<EvdevNode> devices;
  std::set<int> held;
  long key_changes = 0;
  // Of the frames that the last `take` found, in order.
  std::vector<double> frame_times_us;

  void take();
};

// What is plugged in.
struct Hardware {
  DeviceDescription pad = xbox_pad();
  int count = 1;
  // A further node of the first pad, which the scenario plays in its place.
  std::optional<DeviceDescription> companion;
  // In place of the others, one that answers uploads.
  bool with_feedback = false;
};

// The pads, the remapper and its answers, once all have settled.
struct Probe {
  Probe(const std::string& command, const Hardware& hardware);
  ~Probe();

  // Sends a frame, waits out the slowest poller's period and takes the answers. Returns the time just before the write.
  double exchange(const Frame& frame, const UinputDevice* device = nullptr);

  Random random{1};
  std::vector<UinputDevice> pads;
  std::unique_ptr<UinputDevice> companion;
  std::unique_ptr<PluggedPad> rumbling_pad;
  std::unique_ptr<Process> remapper;
  Answers answers;
};

double send_to(const UinputDevice& device, const Frame& frame);
// The mean of the middle half, which resolves more than a median of whole microseconds. Sorts the list.
double typical(std::vector<double>& values);

void measure_latency(Probe& probe, const std::string& scenario);
void measure_feel(Probe& probe);
void measure_throughput(Probe& probe, int hertz);
void measure_rumble(Probe& probe);
void measure_force(Probe& probe);

}  // namespace stickmap::test
