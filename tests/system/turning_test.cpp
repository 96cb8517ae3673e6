// Flick stick, gravity and the kept bias, through the service and the kernel's own drivers.
#include <sstream>

#include "hardware/dualsense.h"
#include "hardware/steam_deck.h"
#include "hardware/switch_pro.h"
#include "support/random.h"
#include "support/rehearsal.h"
#include "system/gestures.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

// A degree is 30 px in both.
constexpr const char* kFlickProfile = "right_stick = \"mouse.flick\"";
constexpr const char* kPlayerGyro = R"(gyro = { to = "mouse", space = "player" })";

class Turning : public SystemTest {
 protected:
  // How far the mouse goes to the right, until it has been still for a while.
  static int travel_while(const std::function<void()>& act) {
    Reader mouse(output("mouse"));
    read_during(mouse, 200ms, act);
    return mouse.value(EV_REL, REL_X);
  }

  template <typename Pad>
  void expect_the_same_quarter_turn_however_held(Pad& pad) {
    start_with(pad, kPlayerGyro);
    const auto quarter_turn = [&] { return travel_while([&] { pad.turn.make(75, 1200ms / Pad::kPeriod); }); };
    for (const char* space : {"player", "world"}) {
      must(fmt::format("stickmap set gyro.space {}", space));
      std::vector<int> travels;
      for (const double raised : {0, 45, 80}) {
        pad.turn.raised = raised;
        // It got there with no turn for the gyro to feel, so the accelerometer needs its time.
        pad.turn.make(0, 1500ms / Pad::kPeriod);
        travels.push_back(quarter_turn());
      }
      fmt::print("{} space: {} px flat, {} at 45°, {} at 80°\n", space, travels[0], travels[1], travels[2]);
      EXPECT_NEAR(travels[0], 2700, 54);
      for (const int travel : travels) EXPECT_NEAR(travel, travels[0], 0.02 * travels[0]) << space;
    }
    use(R"(motor.steering = { from = "tilt.x", to = "pad.left_stick.x", deadzone = 0 })");
    Reader game(output("xbox360"));
    pad.turn.leaned = 22.5;
    EXPECT_TRUE(game.until([&] { return game.value(EV_ABS, ABS_X) > 16'000; }));
  }

  // Of a pad whose gyro is off by 2°/s, in a hand that never rests. With no bias known, this is 120 px.
  static int creep_of(DualSense& pad) {
    Reader mouse(output("mouse"));
    const Time until = std::chrono::steady_clock::now() + 2s;
    pad.turn.make(0, 1);
    EXPECT_TRUE(mouse.until([&] { return mouse.last_frame_time() > until; })) << "the tremor never arrived";
    fmt::print("crept {} px\n", mouse.value(EV_REL, REL_X));
    return std::abs(mouse.value(EV_REL, REL_X));
  }

  static std::unique_ptr<DualSense> biased_pad(double tremor) {
    auto pad = std::make_unique<DualSense>();
    pad->turn.tremor = tremor;
    pad->turn.bias = 2;
    return pad;
  }

  static void rest_then_shake(DualSense& pad) {
    pad.turn.tremor = 0;
    pad.turn.make(0, 1s / DualSense::kPeriod);
    pad.turn.tremor = 5;
  }

  void stop() {
    service->signal(SIGTERM);
    ASSERT_EQ(service->wait(), 0);
  }

  // One swing of the tremor is 3 px, and may round to 4.
  static constexpr int kNoCreep = 4;
};

Vec2 stick_at(double bearing, double tilt = 1) { return Vec2::toward(radians(90 - bearing)) * tilt; }

TEST_F(Turning, FlicksLandDoNotDriftAndEndWithoutATurn) {
  if (!SteamDeck::has_a_driver()) GTEST_SKIP() << "this kernel has no driver for it";
  SteamDeck deck;
  start_with(deck, kFlickProfile);
  Random random(13);
  double worst = 0;
  double drift = 0;
  for (int i = 0; i < 40; ++i) {
    const double bearing = random.between(-179, 179);
    const int travel = travel_while([&] {
      deck.right_stick.play({stick_at(bearing, 0.5),
                             stick_at(bearing),
                             stick_at(bearing),
                             stick_at(bearing + 4, 0.87),
                             stick_at(bearing + 12, 0.5),
                             stick_at(bearing, -0.35),
                             {}});
    });
    worst = std::max(worst, std::abs(travel / 30.0 - bearing));
    drift += travel / 30.0 - bearing;
  }
  fmt::print("worst {:.3f}°, drift {:.3f}°\n", worst, drift);
  EXPECT_LT(worst, 0.1);
  EXPECT_LT(std::abs(drift), 0.2);

  std::vector<Vec2> rim;
  for (int bearing = 0; bearing <= 360; bearing += 2) rim.push_back(stick_at(bearing));
  rim.emplace_back();
  EXPECT_EQ(travel_while([&] { deck.right_stick.play(rim); }), 10800);
}

// The drivers' models each have one rate, so this pad is a plain one.
TEST_F(Turning, OnceAroundTheRimIsOneFullTurnAtAnyRate) {
  const PluggedPad pad;
  start_with(pad, kFlickProfile);
  for (const int hertz : {60, 250, 1000}) {
    const auto circle = [&] {
      Time due = std::chrono::steady_clock::now();
      for (int i = 0; i <= hertz / 2; ++i) {
        std::this_thread::sleep_until(due += Duration(1s) / hertz);
        pad.send(push(90 - 720.0 * i / hertz, 1, Stick::right));
      }
      pad.send(push(0, 0, Stick::right));
    };
    EXPECT_NEAR(travel_while(circle), 10800, 3) << hertz;
  }
}

TEST_F(Turning, ADualSenseTurnsAsFarHoweverItIsHeld) {
  DualSense pad;
  expect_the_same_quarter_turn_however_held(pad);
}

TEST_F(Turning, ASwitchProTurnsAsFarHoweverItIsHeld) {
  SwitchPro pad(500us);
  expect_the_same_quarter_turn_however_held(pad);
}

TEST_F(Turning, ASteamDeckTurnsAsFarHoweverItIsHeld) {
  if (!SteamDeck::has_a_driver()) GTEST_SKIP() << "this kernel has no driver for it";
  SteamDeck deck;
  expect_the_same_quarter_turn_however_held(deck);
}

TEST_F(Turning, TheBiasOutlastsAPauseAReplugAndARestartButABrokenFileDoesNoHarm) {
  auto pad = biased_pad(5);
  start_with(*pad, kPlayerGyro);
  ASSERT_GT(creep_of(*pad), 60);
  rest_then_shake(*pad);
  EXPECT_LE(creep_of(*pad), kNoCreep);

  for (const char* state : {"paused", "grabbed"}) {
    pad->buttons = DualSense::kCreate | DualSense::kOptions;
    ASSERT_TRUE(pad_becomes(pad->node(), state));
    pad->buttons = 0;
    pad->turn.make(0, 10);
  }
  EXPECT_LE(creep_of(*pad), kNoCreep) << "after a pause";

  pad.reset();
  ASSERT_TRUE(status_becomes([](const Json& now) { return now["pads"].empty(); }));
  pad = biased_pad(5);
  ASSERT_TRUE(pad_becomes(pad->node(), "grabbed"));
  EXPECT_LE(creep_of(*pad), kNoCreep) << "after a replug";

  stop();
  start();
  use(kPlayerGyro);
  EXPECT_LE(creep_of(*pad), kNoCreep) << "after a restart";

  stop();
  const std::vector<Path> files = list_folder(scratch.folder / "var/gyro");
  ASSERT_EQ(files.size(), 1);
  write_file(files.front(), "bias = [", Existing::replace);
  start();
  use(kPlayerGyro);
  EXPECT_GT(creep_of(*pad), 60);
  rest_then_shake(*pad);
  stop();
  start();
  use(kPlayerGyro);
  EXPECT_LE(creep_of(*pad), kNoCreep) << "after learning it anew";
}

TEST_F(Turning, ARecordingReplaysWithTheBiasThatTheServiceHad) {
  const auto pad = biased_pad(0);
  pad->turn.raised = 60;
  start_with(*pad, kPlayerGyro);
  rest_then_shake(*pad);
  Process recorder(fmt::format("exec stickmap record {}/r.evemu", scratch.folder.string()));
  ASSERT_TRUE(recorder.says("Recording"));
  Reader mouse(output("mouse"));
  std::jthread turning([&] { pad->turn.make(45, 2s / DualSense::kPeriod); });
  const Time until = std::chrono::steady_clock::now() + 4s;
  ASSERT_TRUE(mouse.until([&] { return mouse.last_frame_time() > until; }));
  turning.join();
  recorder.signal(SIGINT);
  ASSERT_EQ(recorder.wait(), 0);

  const Emissions replayed = Rehearsal::play_texts(
      kPlayerGyro, {text_of(scratch.folder / "r.evemu"), text_of(scratch.folder / "r.motion.evemu")});
  fmt::print("the service moved {} px, the replay {}\n", mouse.value(EV_REL, REL_X), replayed.sum("REL_X"));
  EXPECT_NEAR(mouse.value(EV_REL, REL_X), 2700, 54);
  EXPECT_NEAR(replayed.sum("REL_X"), mouse.value(EV_REL, REL_X), 2 * kNoCreep);
}

// Played in real time through a node that is described as the recorded one was.
class RealTurning : public Turning {
 protected:
  struct Recorded {
    DeviceDescription device;
    std::vector<input_event> events;
  };

  static Recorded recorded(const std::string& name) {
    std::istringstream text(text_of(corpus_folder() / "recordings" / (name + ".evemu")));
    RecordingReader reader(text, name);
    Recorded all{reader.device()};
    while (const auto event = reader.next()) all.events.push_back(*event);
    return all;
  }

  // Returns how late the latest frame was.
  static Duration play(const PluggedPad& node, std::span<const input_event> events) {
    const Duration offset = std::chrono::steady_clock::now() - time_of(events.front());
    Duration latest{};
    Frame frame;
    for (const input_event& event : events) {
      if (!ends_frame(event)) {
        frame.push_back(event);
        continue;
      }
      std::this_thread::sleep_until(time_of(event) + offset);
      node.send(frame);
      frame.clear();
      latest = std::max(latest, std::chrono::steady_clock::now() - (time_of(event) + offset));
    }
    return latest;
  }
};

TEST_F(RealTurning, ARestingGyroDoesNotCreep) {
  SKIP_WITHOUT_CORPUS();
  const Recorded rest = recorded("dualsense-gyro-at-rest");
  DeviceDescription controls = xbox_pad();
  controls.id = rest.device.id;
  const PluggedPad pad(controls);
  const PluggedPad sensor(rest.device);
  start_with(pad, R"(gyro = { to = "mouse", space = "player", sensitivity = "1000px/deg" })");
  // A degree a minute would be 61 px.
  EXPECT_EQ(travel_while([&] { play(sensor, rest.events); }), 0);
  const Recorded held = recorded("dualsense-gyro-handheld");
  EXPECT_NE(travel_while([&] { play(sensor, std::span(held.events).first(800)); }), 0);
}

TEST_F(RealTurning, ASticksSnapbackTurnsNothing) {
  SKIP_WITHOUT_CORPUS();
  const Recorded stick = recorded("dualsense-right-stick-snapback");
  const PluggedPad pad(stick.device);
  start_with(pad, kFlickProfile);
  const auto slips_off =
      std::ranges::find_if(stick.events, [](const input_event& event) { return time_of(event) > Time{4850ms}; });
  // A busy machine can stop the stick halfway back, which is then no snapback.
  for (int attempt = 0; attempt < 5; ++attempt) {
    EXPECT_NE(travel_while([&] { play(pad, {stick.events.begin(), slips_off}); }), 0);
    Duration late{};
    const int travel = travel_while([&] { late = play(pad, {slips_off, stick.events.end()}); });
    fmt::print("{} px, played up to {:.0f} ms late\n", travel, milliseconds(late));
    if (late > 25ms) continue;
    EXPECT_EQ(travel, 0);
    return;
  }
  FAIL() << "the recording could not be played in time";
}

}  // namespace
}  // namespace stickmap::test
