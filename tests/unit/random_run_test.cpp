// Random profiles played by random hands, through the decoders that the service uses.
#include <gmock/gmock.h>

#include <deque>

#include "nodes/node_feed.h"
#include "support/numbered_pad.h"
#include "support/press_log.h"
#include "support/random_profile.h"
#include "support/touch_devices.h"

// A sanitizer has a malloc of its own.
#ifndef STICKMAP_SANITIZED
#include "support/allocations.h"
#endif

namespace stickmap::test {
namespace {

// No finger moves twice in one frame, so any shorter press is stickmap's doing. Different fingers can be a
// microsecond apart.
constexpr Duration kFingerRest = 17ms;
// The chord window, and the gap before a repeated tap.
constexpr Duration kLongestWait = 70ms;
// Longer than the taps and macros that a release can leave behind.
constexpr Duration kLongestEcho = 3s;

// Two pads, one with a gyro and a touchpad, with swaps, pauses and unplugs mixed in. It checks each event as it comes.
class RandomRun {
 public:
  RandomRun(std::uint32_t seed, bool with_toggles) : random_(seed), with_toggles_(with_toggles) {
    for (auto& profile : profiles_)
      profile = std::make_shared<const Profile>(parse_profile(RandomProfile(random_, with_toggles).text(), "random"));
    // The two pads sometimes act as one.
    pads_[1].player = random_.one_in(4) ? 0 : 1;
    swap();
    for (HeldPad& pad : pads_) pad.feed.connect(remapper(), pad.player, now_);
    gyro_.connect(remapper(), 0, now_);
    touchpad_.connect(remapper(), 0, now_);
  }

  void play(int frames) {
    for (int i = 0; i < frames; ++i) {
      now_ += random_gap();
      remapper().advance(now_);
      HeldPad& pad = pads_[index_of(random_.below(2))];
      if (random_.one_in(100)) swap();
      if (random_.one_in(200)) replug(pad);
      if (random_.one_in(300)) rest();
      if (random_.one_in(4)) wave();
      if (random_.one_in(4)) touch();
      Frame frame;
      for (int changes = 1 + random_.below(2); changes > 0; --changes) frame = frame + move_a_finger(pad);
      send(pad.feed, frame);
      pauses += remapper().paused_players() != 0 ? 1 : 0;
    }
  }

  // A latch outlasts rest by design. Anything else that is held or pending by then has no cause.
  void rest() {
    for (HeldPad& pad : pads_) {
      now_ += kFingerRest;
      pad.feed.load(std::nullopt, now_);
      pad.depths = {};
    }
    touchpad_.load(std::nullopt, now_);
    now_ += kLongestEcho;
    remapper().advance(now_);
    if (!with_toggles_) expect_nothing_left();
  }

  void unplug() {
    for (HeldPad& pad : pads_) pad.feed.disconnect(now_);
    gyro_.disconnect(now_);
    touchpad_.disconnect(now_);
    remapper().advance(now_ + kShortestPress);
    expect_nothing_left();
  }

  PressLog log;
  int presses = 0;
  int witnessed = 0;
  int pauses = 0;

 private:
  struct HeldPad {
    NodeFeed feed{numbered_pad()};
    int player = 0;
    std::array<int, 2> depths{};
  };

  Remapper& remapper() { return output_.remapper(); }
  std::uint32_t microseconds() const { return static_cast<std::uint32_t>(now_.time_since_epoch() / 1us); }

  Duration random_gap() {
    if (random_.one_in(300)) return 3500ms;
    if (random_.one_in(10)) return from_seconds(random_.between(0, 0.3));
    return from_seconds(random_.between(0, random_.one_in(3) ? 0.002 : 0.02));
  }

  void swap() {
    const auto profile = random_.one_in(8) ? nullptr : random_.pick(profiles_);
    for (const int player : {0, 1}) output_.use(player, profile, now_);
  }

  void wave() {
    const Frame lean = move(ABS_X, random_.below(12'000) - 6000) + move(ABS_Y, 6000);
    send(gyro_, lean + turn_right(random_.between(-200, 200), microseconds()));
  }

  void touch() {
    if (!is_free(pads_[0], "touchpad")) return;
    const int slot = random_.below(2);
    Frame frame = slide(slot, random_.below(1920), random_.below(kDualSenseRows));
    if (random_.one_in(3)) frame = lift(slot);
    if (random_.one_in(5)) frame = press(BTN_LEFT, random_.one_in(2));
    send(touchpad_, frame);
  }

  void replug(HeldPad& pad) {
    pad.feed.disconnect(now_);
    pad.feed.connect(remapper(), pad.player, now_);
  }

  void send(NodeFeed& feed, const Frame& frame) {
    for (const input_event& event : finished(frame))
      if (feed.decode(stamped(event, now_))) feed.deliver(now_);
  }

  bool is_free(const HeldPad& pad, const std::string& finger) {
    Time& free_at = fingers_[{pad.player, finger}];
    if (now_ < free_at) return false;
    free_at = now_ + kFingerRest;
    return true;
  }

  Frame move_a_finger(HeldPad& pad) {
    if (random_.one_in(3)) {
      const Stick stick = random_.one_in(2) ? Stick::left : Stick::right;
      if (!is_free(pad, name_of(stick))) return {};
      if (stick == Stick::right && random_.one_in(4)) return flip(pad, BTN_TRIGGER_HAPPY2);
      return push(random_.between(0, 360), random_.one_in(3) ? 0 : random_.between(0, 1), stick);
    }
    const RandomProfile::Control control = random_.pick(RandomProfile::kControls);
    const Button button = button_named(control.name).value();
    if (!is_free(pad, kDpadButtons.has(button) ? "dpad" : control.name)) return {};
    if (kTriggerButtons.has(button)) return pull(pad, button);

    const bool down = !pad.feed.controls()->state().buttons.has(button);
    if (down) causes_[{pad.player, control.name}].push_back(now_);
    if (button == Button::dpad_left) return move(control.code, down ? -1 : 0);
    return press(control.code, down);
  }

  static Frame flip(const HeldPad& pad, int code) { return press(code, !pad.feed.raw().keys.has(code)); }

  Frame pull(HeldPad& pad, Button trigger) {
    const bool left = trigger == Button::left_trigger;
    int& depth = pad.depths[left ? 0 : 1];
    const int before = depth;
    depth = random_.pick(std::array{0, 0, 0, 38, 64, 128, 255});
    if (depth > before) causes_[{pad.player, name_of(trigger)}].push_back(now_);
    return left ? move(ABS_Z, depth) + press(BTN_TRIGGER_HAPPY1, depth > 0) : move(ABS_RZ, depth);
  }

  void expect_nothing_left() {
    for (const auto& [output, value] : levels_) EXPECT_EQ(value, 0) << output;
    EXPECT_EQ(remapper().deadline(), kNever);
  }

  void check(const OutputEvent& event) {
    EXPECT_GE(event.time, last_event_);
    last_event_ = event.time;
    if (event.code.starts_with("REL_") || event.device == "pointer") return;
    const bool shared = event.device == "keyboard" || event.device == "mouse";
    const std::string output =
        shared ? std::string(event.code) : fmt::format("{} {} {}", event.device, event.player, event.code);
    EXPECT_NE(levels_[output], event.value) << output << " repeats itself";
    levels_[output] = event.value;
    EXPECT_FALSE(levels_["KEY_LEFTCTRL"] != 0 && levels_["KEY_LEFTALT"] != 0 && levels_["KEY_F1"] != 0);
    if (shared || event.code.starts_with("BTN_")) log.add(output, event.value == 1, event.time);
    if (!shared || event.value != 1) return;
    ++presses;
    if (const auto control = RandomProfile::witnessed_by(output)) expect_a_cause(*control, event);
  }

  // Each press of a witness needs a press of its control, just before and all to itself.
  void expect_a_cause(const std::string& control, const OutputEvent& event) {
    ++witnessed;
    std::deque<Time>& causes = causes_[{event.player, control}];
    std::erase_if(causes, [&](Time time) { return time < event.time - kLongestWait; });
    ASSERT_FALSE(causes.empty()) << control << " pressed " << event.code << " by itself at "
                                 << milliseconds(event.time.time_since_epoch()) << " ms";
    causes.pop_front();
  }

  using PlayersControl = std::pair<int, std::string>;

  Random random_;
  bool with_toggles_;
  std::array<std::shared_ptr<const Profile>, 2> profiles_;
  std::array<HeldPad, 2> pads_;
  NodeFeed gyro_{MotionSensor(motion_node_of(xbox_pad()))};
  NodeFeed touchpad_{Touchpad(sony_touchpad())};
  Time now_;
  Time last_event_;
  std::map<PlayersControl, Time> fingers_;
  std::map<PlayersControl, std::deque<Time>> causes_;
  std::map<std::string, int> levels_;
  LoggedRemapper output_{[this](const OutputEvent& event) { check(event); }};
};

void run_randomly(std::uint32_t seeds, int frames) {
  int presses = 0;
  int witnessed = 0;
  int pauses = 0;
  for (std::uint32_t seed = 1; seed <= seeds && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    RandomRun run(seed, seed % 3 == 0);
    run.play(frames);
    if (seed % 2 == 0) run.rest();
    run.unplug();
    EXPECT_THAT(run.log.too_short(), testing::IsEmpty());
    presses += run.presses;
    witnessed += run.witnessed;
    pauses += run.pauses;
  }
  EXPECT_GT(presses, static_cast<int>(seeds) * frames / 20);
  EXPECT_GT(witnessed, static_cast<int>(seeds) * frames / 200);
  EXPECT_GT(pauses, 0);
  testing::Test::RecordProperty("presses", presses);
  testing::Test::RecordProperty("witnessed", witnessed);
}

TEST(RandomRuns, EveryPressHasACauseLastsAFrameAndEnds) { run_randomly(40, 400); }

#ifndef STICKMAP_SANITIZED
class MouseCounter final : public OutputSink {
 public:
  int frames = 0;

 private:
  void mouse(int /*player*/, const MouseChange& /*change*/) override { ++frames; }
  void keyboard(int /*player*/, const Outputs& /*pressed*/, const Outputs& /*released*/) override {}
  void pointer(int /*player*/, Counts /*position*/) override {}
  void pad(int /*player*/, const PadOutput& /*before*/, const PadOutput& /*now*/) override {}
  void rumble(int /*player*/, MotorSpeeds /*speeds*/) override {}
};

TEST(RandomRuns, NoFrameAllocates) {
  MouseCounter sink;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    Random random(seed);
    Remapper remapper(sink);
    const std::size_t before_loading = allocations;
    const auto profile = std::make_shared<const Profile>(parse_profile(RandomProfile(random, true).text(), "random"));
    ASSERT_GT(allocations, before_loading);
    remapper.swap_engine(0, std::make_unique<Engine>(profile, 0), {});
    NodeFeed pad(numbered_pad());
    NodeFeed gyro(MotionSensor(motion_node_of(xbox_pad())));
    NodeFeed touchpad{Touchpad(sony_touchpad())};
    for (NodeFeed* feed : {&pad, &gyro, &touchpad}) feed->connect(remapper, 0, {});
    std::size_t allocated = 0;
    for (std::uint32_t ms = 0; ms < 3000; ms += 10) {
      const auto send = [&](NodeFeed& feed, const Frame& frame) {
        const Frame events = finished(frame);
        const Time now{ms * 1ms};
        const std::size_t before = allocations;
        for (const input_event& event : events)
          if (feed.decode(stamped(event, now))) feed.deliver(now);
        allocated += allocations - before;
      };
      send(pad, push(random.between(0, 360), random.below(2), random.pick(std::array{Stick::left, Stick::right})) +
                    press(random.pick(std::array{BTN_A, BTN_B, BTN_X, BTN_Y}), random.one_in(2)));
      send(gyro, move(ABS_X, random.below(6000)) + move(ABS_Y, 6000) + turn_right(random.between(-99, 99), ms * 1000));
      send(touchpad, random.one_in(6) ? lift(0) : slide(0, random.below(1920), random.below(kDualSenseRows)));
    }
    EXPECT_EQ(allocated, 0) << "seed " << seed;
  }
  EXPECT_GT(sink.frames, 1000);
}
#endif

TEST(RandomRuns, DISABLED_TheSameOverAMillionFrames) { run_randomly(2000, 500); }

}  // namespace
}  // namespace stickmap::test
