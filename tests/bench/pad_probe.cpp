// Measures any evdev remapper from outside. Plugs in an Xbox 360 pad, starts COMMAND with $PAD set to the node
// that will be played, and watches every input device that appears afterwards. docs/speed.md describes the scenarios
// and the figures.
//
//   in-vm --icount pad-probe SCENARIO 'COMMAND'
#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <csignal>
#include <numeric>

#include "bench/probe.h"
#include "support/touch_devices.h"

namespace stickmap::test {
namespace {

using std::this_thread::sleep_for;

std::vector<Path> event_nodes_besides(const std::vector<Path>& known) {
  std::vector<Path> nodes = list_folder("/dev/input");
  std::erase_if(nodes, [&](const Path& node) {
    return !node.filename().string().starts_with("event") || std::ranges::count(known, node) > 0;
  });
  return nodes;
}

Hardware hardware_for(const std::string& scenario) {
  if (scenario == "many") return {.count = 16};
  if (scenario == "gyro") return {.companion = motion_node_of(xbox_pad())};
  if (scenario == "touch") {
    DeviceDescription touchpad = sony_touchpad();
    touchpad.id = xbox_pad().id;
    return {.companion = touchpad};
  }
  if (scenario == "rumble") return {.count = 0, .with_feedback = true};
  if (scenario == "wheel") return {.pad = force_wheel()};
  if (scenario == "force") return {.pad = force_wheel(), .count = 0, .with_feedback = true};
  return {};
}

}  // namespace

void Answers::take() {
  frame_times_us.clear();
  for (const EvdevNode& device : devices) {
    for (input_event event{}; read(device.fd(), &event, sizeof event) > 0;) {
      if (event.type == EV_KEY && event.value != 2) {
        ++key_changes;
        held.erase(event.code);
        if (event.value != 0) held.insert(event.code);
      } else if (ends_frame(event) && event.value == 0) {  // frames of autorepeat carry value 1
        frame_times_us.push_back(milliseconds(time_of(event).time_since_epoch()) * 1000 + 0.5);
      }
    }
  }
  std::ranges::sort(frame_times_us);
}

double send_to(const UinputDevice& device, const Frame& frame) {
  const Frame whole = finished(frame);
  const double sent = now_us();
  checked(write(device.fd(), whole.data(), whole.size() * sizeof(input_event)), "cannot write to the pad");
  return sent;
}

double typical(std::vector<double>& values) {
  std::ranges::sort(values);
  const auto quarter = std::ssize(values) / 4;
  return std::accumulate(values.begin() + quarter, values.end() - quarter, 0.0) /
         static_cast<double>(std::ssize(values) - 2 * quarter);
}

Probe::Probe(const std::string& command, const Hardware& hardware) {
  DeviceDescription pad = hardware.pad;
  if (hardware.with_feedback) rumbling_pad = std::make_unique<PluggedPad>(pad);
  // Nobody would answer the uploads.
  pad.effects = {};
  for (int i = 0; i < hardware.count; ++i) pads.emplace_back(pad, fmt::format("usb-0000:00:14.0-{}/input0", i + 1));
  if (hardware.companion) companion = std::make_unique<UinputDevice>(*hardware.companion, "usb-0000:00:14.0-1/input0");
  sleep_for(3s);

  const std::vector<Path> known = event_nodes_besides({});
  Path node = hardware.with_feedback ? rumbling_pad->node() : pads.front().node();
  if (companion) node = companion->node();
  remapper = std::make_unique<Process>(fmt::format(
      "export PAD={} COMMAND=\"$(cat <<'END'\n{}\nEND\n)\"; exec bash -c \"$COMMAND\" >/tmp/pad-probe.log 2>&1",
      node.string(), command));
  // The instruction clock races through these seconds whenever the remapper waits for the host's disk.
  if (!eventually([&] { return sleep_for(1s), !event_nodes_besides(known).empty(); }, 1h))
    throw Failure("no virtual device appeared: " + read_file("/tmp/pad-probe.log", 65536));
  sleep_for(8s);

  const sched_param top{99};
  sched_setscheduler(0, SCHED_FIFO, &top);
  answers.nodes = event_nodes_besides(known);
  for (const Path& made : answers.nodes) answers.devices.emplace_back(made);
  for (int i = 0; i <= 20 && hardware.count > 0; ++i) exchange(push(180 * (i % 2), i < 20 ? 0.9 : 0));
}

Probe::~Probe() {
  kill(-remapper->pid(), SIGTERM);
  sleep_for(2s);
  const sched_param ordinary{0};
  sched_setscheduler(0, SCHED_OTHER, &ordinary);
}

double Probe::exchange(const Frame& frame, const UinputDevice* device) {
  const Duration pause = from_seconds(random.between(0.024, 0.034));
  const double sent = send_to(device != nullptr ? *device : pads.front(), frame);
  sleep_for(pause);
  answers.take();
  return sent;
}

}  // namespace stickmap::test

int main(int argc, char** argv) try {
  using namespace stickmap::test;
  const std::set<std::string> latencies{"keys", "pad",   "load",  "sticks", "button",
                                        "gyro", "flick", "touch", "scroll", "wheel"};
  const std::set<std::string> others{"feel", "many", "fast", "rumble", "force"};
  const std::string scenario = argc == 3 ? argv[1] : "";
  if (!latencies.contains(scenario) && !others.contains(scenario))
    throw stickmap::Failure(
        "usage: pad-probe keys|pad|load|sticks|button|gyro|flick|touch|scroll|wheel|feel|many|fast|rumble|force "
        "'COMMAND'");
  Probe probe(argv[2], hardware_for(scenario));
  if (latencies.contains(scenario)) measure_latency(probe, scenario);
  if (scenario == "feel") measure_feel(probe);
  if (scenario == "many" || scenario == "fast") measure_throughput(probe, scenario == "many" ? 1000 : 8000);
  if (scenario == "rumble") measure_rumble(probe);
  if (scenario == "force") measure_force(probe);
  return 0;
} catch (const std::exception& error) {
  fmt::print("pad-probe: {}\n", error.what());
  return 1;
}
