// The frame path without the kernel: decoder, engine, mixer and encoder, and the timers that fall between frames.
#include <benchmark/benchmark.h>

#include "config/profile_file.h"
#include "devices/decoder.h"
#include "devices/encoder.h"
#include "engine/remapper.h"
#include "support/allocations.h"
#include "support/folders.h"
#include "support/play.h"
#include "system/places.h"
#include "system/profile_text.h"

namespace stickmap::test {
namespace {

class Discard final : public Encoder {
  void write(OutputDevice /*device*/, int /*player*/, std::span<const input_event> frame) override {
    benchmark::DoNotOptimize(frame.data());
  }
  void rumble(int /*player*/, MotorSpeeds speeds) override { benchmark::DoNotOptimize(speeds); }
};

void play_frames(benchmark::State& state, const ProfileText& text) {
  // In one block, as the kernel hands them over.
  static const Frame events = [] {
    Frame all;
    for (const Frame& frame : lively_play(10'000, 1)) all.insert(all.end(), frame.begin(), frame.end());
    return all;
  }();
  Discard sink;
  Remapper remapper(sink);
  Decoder decoder(xbox_pad(), resolve_layout(xbox_pad(), {}, ""), {});
  auto engine = std::make_unique<Engine>(std::make_shared<const Profile>(parse_profile(text)), 0);
  const bool gyro = engine->needs().gyro;
  remapper.swap_engine(0, std::move(engine), {});
  remapper.attach(0, decoder.state(), {});
  Time now = Time{} + 300us;
  std::size_t next = 0;
  std::size_t allocated = 0;
  for (auto _ : state) {
    const std::size_t before = allocations;
    now += 1ms;
    while (!decoder.feed(events[next++])) {
    }
    remapper.frame(0, now);
    if (gyro && now.time_since_epoch() % 4ms < 1ms) {
      const Vec2 rate = decoder.state().stick(Stick::right) * 90;
      remapper.gyro(0, {.rate = {rate.y, -rate.x, 0}, .seconds = seconds(4ms)}, now);
    }
    if (next == events.size()) next = 0;
    allocated += allocations - before;
  }
  state.counters["allocations"] = static_cast<double>(allocated);
}

}  // namespace
}  // namespace stickmap::test

int main(int argc, char** argv) {
  using namespace stickmap;
  for (const char* folder : {"profiles", "tests/bench/profiles"})
    for (const Path& file : profiles_in(test::source_folder() / folder))
      benchmark::RegisterBenchmark(file.stem().c_str(), test::play_frames, read_profile_text(file, {}));
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
