#include <fmt/core.h>
#include <sched.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "bench/probe.h"
#include "support/touch_devices.h"
#include "support/usage.h"

namespace stickmap::test {
namespace {

constexpr int kSamples = 500;

// Works and naps in bursts of milliseconds, as a game's threads do.
pid_t start_busy_process(std::uint32_t seed) {
  if (const pid_t child = fork()) return child;
  const sched_param ordinary{0};
  sched_setscheduler(0, SCHED_OTHER, &ordinary);
  for (Random random(seed);; std::this_thread::sleep_for(from_seconds(random.between(0.001, 0.008))))
    for (volatile long spins = nearest(random.between(1e5, 6e5)); spins > 0;) spins = spins - 1;
}

Frame sample_frame(Probe& probe, const std::string& scenario, int i) {
  if (scenario == "button") return press(BTN_SOUTH, i % 2 == 0);
  if (scenario == "gyro")
    return turn_right(probe.random.between(50, 100), static_cast<std::uint32_t>(i) * 29'000) +
           move(ABS_Y, 5800 + i % 7) + move(ABS_Z, 5800 - i % 5);
  if (scenario == "flick") return push(i * 10.0, 1, Stick::right);
  if (scenario == "touch") return i == 0 ? land(0, 500, 500) : slide(0, 500 + i % 2 * 40, 500 + i % 2 * 20);
  if (scenario == "scroll") return push(90, 0.6 + i % 2 * 0.3, Stick::right);
  if (scenario == "wheel") return move(ABS_X, 1000 + i * 100) + move(ABS_Z, 1000 - i);
  const bool both = scenario == "pad" || scenario == "sticks";
  const double heading =
      180 * (i % 2) + (scenario == "pad" ? probe.random.between(30, 60) : probe.random.between(-5, 5));
  const double tilt = probe.random.between(0.8, 0.95);
  return both ? push(heading, tilt) + push(heading + 45, tilt, Stick::right) : push(heading, tilt);
}

// When the answer to a frame was whole. Where outputs go on moving, that is the end of the first burst.
std::optional<double> answered_at(const Answers& answers, double sent, bool first_burst) {
  constexpr double kBurstGapUs = 100;
  std::optional<double> end;
  for (const double time : answers.frame_times_us)
    if (time > sent && !(first_burst && end && time > *end + kBurstGapUs)) end = time;
  return end;
}

}  // namespace

void measure_latency(Probe& probe, const std::string& scenario) {
  const bool first_burst = scenario == "sticks" || scenario == "button" || scenario == "flick" || scenario == "scroll";
  const pid_t session = probe.remapper->pid();
  std::vector<pid_t> rivals;
  for (std::uint32_t seed = 1; scenario == "load" && seed <= 4; ++seed) rivals.push_back(start_busy_process(seed));
  std::vector<double> delays;
  const Usage start(session);
  for (int i = 0; i < kSamples; ++i) {
    const double sent = probe.exchange(sample_frame(probe, scenario, i), probe.companion.get());
    if (const auto answered = answered_at(probe.answers, sent, first_burst)) delays.push_back(*answered - sent);
  }
  const Usage busy(session);
  for (const pid_t rival : rivals) kill(rival, SIGKILL);
  if (delays.size() < kSamples * 9 / 10)
    throw Failure(fmt::format("the remapper answered only {} frames", delays.size()));
  const double latency = typical(delays);
  fmt::print("latency_us={:.2f} p99_us={:.1f} lost={} ", latency, delays[delays.size() * 99 / 100],
             kSamples - delays.size());
  if (scenario == "load") return fmt::print("\n");

  probe.exchange(push(0, 0) + push(0, 0, Stick::right));
  std::this_thread::sleep_for(2s);
  const Usage rested(session);
  std::this_thread::sleep_for(10s);
  const Usage idle(session);
  fmt::print("cpu_us={:.2f} idle_wakeups_per_s={:.1f} rss_kb={}\n", (busy.cpu_us - start.cpu_us) / kSamples,
             static_cast<double>(idle.wakeups - rested.wakeups) / 10, idle.rss_kb);
}

// Each pad sends a distinct frame at the given rate, and each must come out.
void measure_throughput(Probe& probe, int hertz) {
  constexpr int kSeconds = 2;
  long sent = 0;
  long received = 0;
  const Usage start(probe.remapper->pid());
  Time next = std::chrono::steady_clock::now();
  for (int i = 0; i <= hertz * kSeconds; ++i) {
    std::this_thread::sleep_until(next += Duration(1s) / hertz);
    for (const UinputDevice& pad : probe.pads) send_to(pad, push(i * 7.0, 0.9));
    sent += std::ssize(probe.pads);
    if (i == hertz * kSeconds) std::this_thread::sleep_for(100ms);
    if (i % 8 != 0) continue;
    probe.answers.take();
    received += std::ssize(probe.answers.frame_times_us);
  }
  fmt::print("frames={} lost={} cpu_us={:.2f}\n", sent, sent - received,
             (Usage(probe.remapper->pid()).cpu_us - start.cpu_us) / static_cast<double>(sent));
}

// From a game's upload and play on the virtual pad to the play on the real one, as SDL does it.
void measure_rumble(Probe& probe) {
  const Reader game(probe.answers.nodes.front());
  int effect = -1;
  std::vector<double> calls;
  std::vector<double> delays;
  for (int i = 1; i <= kSamples; ++i) {
    const MotorSpeeds speeds{static_cast<std::uint16_t>(i * 100), 0};
    const double began = now_us();
    effect = game.upload(speeds, 0xffff, effect);
    game.send(effect, 1);
    calls.push_back(now_us() - began);
    if (!probe.rumbling_pad->motors_become(speeds)) throw Failure("the rumble did not arrive");
    delays.push_back(milliseconds(probe.rumbling_pad->motors_changed_at().time_since_epoch()) * 1000 - began);
    std::this_thread::sleep_for(20ms);
  }
  fmt::print("latency_us={:.2f} game_call_us={:.2f}\n", typical(delays), typical(calls));
}

// From a game's update of its constant force to the same upload on the real wheel.
void measure_force(Probe& probe) {
  const Reader game(probe.answers.nodes.front());
  PluggedPad& wheel = *probe.rumbling_pad;
  ff_effect force = constant_force(0);
  force.id = static_cast<__s16>(game.upload(force));
  game.send(force.id, 1);
  std::vector<double> calls;
  std::vector<double> delays;
  for (int i = 1; i <= kSamples; ++i) {
    std::this_thread::sleep_for(20ms);
    force.u.constant.level = static_cast<__s16>(i * 50);
    const double began = now_us();
    game.upload(force);
    calls.push_back(now_us() - began);
    std::this_thread::sleep_for(5ms);
    if (!std::ranges::equal(wheel.playing(), std::array{force}, is_same_effect))
      throw Failure("the force did not arrive");
    delays.push_back(milliseconds(wheel.uploaded_at().time_since_epoch()) * 1000 - began);
  }
  fmt::print("latency_us={:.2f} game_call_us={:.2f}\n", typical(delays), typical(calls));
}

}  // namespace stickmap::test
