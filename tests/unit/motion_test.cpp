// Gravity, the gyro's shaping, tilt and the bias that is kept.
#include <gmock/gmock.h>

#include "config/describe.h"
#include "config/sensor_file.h"
#include "service/devices/bias_memory.h"
#include "support/folders.h"
#include "support/held_pad.h"
#include "support/process.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

// A motion node that reports every 4 ms.
class Motion {
 public:
  explicit Motion(const DeviceDescription& device = motion_node_of(xbox_pad()), const std::string& notes = "")
      : device_(device), text_(write_description(device, notes)) {}

  Motion& feel(Vec3 rate, Vec3 force, int ms) {
    for (const int end = ms_ + ms; ms_ < end; ms_ += 4) {
      const Frame frame =
          axes(ABS_X, force) + axes(ABS_RX, rate) + Frame{make_event(EV_MSC, MSC_TIMESTAMP, ms_ * 1000L)};
      for (const input_event& event : finished(frame)) text_ += write_event(stamped(event, Time{ms_ * 1ms}));
    }
    return *this;
  }
  Motion& rest(Vec3 up, int ms = 100) { return feel({}, up, ms); }
  // The player turns to the right, and the pad with them.
  Motion& swivel(double rate, int ms, Vec3 up = {0, 1, 0}) { return feel(up * -rate, up, ms); }

  const std::string& text() const { return text_; }
  Emissions play(const std::string& profile) const { return Rehearsal::play_texts(profile, {text_}); }
  Vec2 aim(const std::string& settings) const {
    return play("gyro = { to = \"mouse\", " + settings + " }").mouse_travel();
  }

 private:
  Frame axes(int first, Vec3 vector) const {
    const Vec3 own = device_.id.vendor == kNintendo ? as_nintendo(vector) : vector;
    const Vec3 counts = own * device_.axes.at(first).resolution;
    return move(first, nearest(counts.x)) + move(first + 1, nearest(counts.y)) + move(first + 2, nearest(counts.z));
  }

  DeviceDescription device_;
  std::string text_;
  int ms_ = 0;
};

constexpr Vec3 kFlat{0, 1, 0};

TEST(GyroSpaces, AQuarterTurnOfTheBodyGoesAsFarHoweverThePadIsHeld) {
  for (const DeviceDescription& device : {motion_node_of(xbox_pad()), joy_con_sensor()}) {
    for (const double raised : {0, 45, 80}) {
      SCOPED_TRACE(fmt::format("{} at {}", device.name, raised));
      const Vec3 up = up_when_held(raised);
      const Motion turn = Motion(device).rest(up).swivel(90, 1000, up);
      EXPECT_EQ(turn.aim(R"(sensitivity = "10px/deg", space = "player")"), (Vec2{900, 0}));
      EXPECT_EQ(turn.aim(R"(sensitivity = "10px/deg", space = "world")"), (Vec2{900, 0}));
      EXPECT_NEAR(turn.aim(R"(sensitivity = "10px/deg")").x, 900 * up.y, 1);
    }
  }
}

TEST(GyroSpaces, GravityKeepsUpWithAQuickRaiseAndIgnoresAShake) {
  Motion motion;
  motion.rest(kFlat);
  for (int step = 1; step <= 50; ++step) motion.feel({400, 0, 0}, up_when_held(1.6 * step), 4);
  const Vec3 up = up_when_held(80);
  for (int step = 0; step < 10; ++step) motion.feel(up * -90, up + Vec3{0, step < 5 ? 1.0 : -1.3, 0}, 100);
  const Vec2 travel = motion.aim(R"(sensitivity = "10px/deg", space = "world")");
  EXPECT_NEAR(travel.x, 900, 18);
  EXPECT_NEAR(travel.y, 800, 16);
}

TEST(GyroSpaces, OnlyWorldSpaceKeepsTheHorizonOfARolledPad) {
  const Vec3 up = up_when_held(0, 30);
  const Motion turn = Motion().rest(up).swivel(90, 1000, up);
  EXPECT_EQ(turn.aim(R"(space = "world")"), (Vec2{2700, 0}));
  EXPECT_NEAR(turn.aim(R"(space = "player")").y, 1350, 1);
}

TEST(GyroFeel, SensitivityGoesByFullTurnAndByAxis) {
  const Motion motion = Motion().rest(kFlat).feel({10, -10, 0}, kFlat, 1000);
  EXPECT_EQ(motion.play("full_turn = \"7200px\"\ngyro = { to = \"mouse\", sensitivity = [\"2x\", \"5px/deg\"] }")
                .mouse_travel(),
            (Vec2{400, 50}));
  EXPECT_EQ(motion.aim(R"(sensitivity = ["1x", 0])"), (Vec2{300, 0}));
}

TEST(GyroFeel, SensitivityRisesWithTheRateAndTighteningScalesSlowMotion) {
  const auto travel = [](double rate, const char* settings) {
    return Motion().rest(kFlat).swivel(rate, 1000).aim(settings).x;
  };
  const char* accelerated = R"(sensitivity = "10px/deg", fast_sensitivity = "30px/deg", fast_at = "100deg/s")";
  EXPECT_EQ(travel(50, accelerated), 50 * 20);
  EXPECT_EQ(travel(200, accelerated), 200 * 30);
  EXPECT_EQ(travel(5, R"(tightening = "10deg/s")"), 75);
  EXPECT_EQ(travel(20, R"(tightening = "10deg/s")"), 600);
}

TEST(GyroFeel, SmoothingCalmsATremorLosesNoTravelAndDelaysNothingFast) {
  const char* smoothed = R"(gyro = { to = "mouse", sensitivity = "100px/deg", smoothing = "20deg/s" })";
  Motion tremor;
  tremor.rest(kFlat);
  for (int i = 0; i < 50; ++i) tremor.swivel(i % 2 == 0 ? 8 : -8, 20);
  const auto distance = [](const Emissions& out) {
    int sum = 0;
    for (const Emitted& event : out) sum += std::abs(event.value);
    return sum;
  };
  EXPECT_LT(distance(tremor.play(smoothed)),
            distance(tremor.play(R"(gyro = { to = "mouse", sensitivity = "100px/deg" })")) / 4);
  EXPECT_EQ(Motion().rest(kFlat).swivel(8, 500).swivel(15, 200).play(smoothed).sum("REL_X"), 700);
  EXPECT_EQ(Motion().rest(kFlat).swivel(50, 4).play(smoothed).sum("REL_X", 0, 100), 20);
}

TEST(GyroFeel, UnlessStopsItWhileTheButtonIsHeld) {
  const std::string pad = Rehearsal().at(298, press(BTN_A)).at(598, release(BTN_A)).text();
  const Emissions out = Rehearsal::play_texts(R"(gyro = { to = "mouse", unless = "south" })",
                                              {pad, Motion().rest(kFlat).swivel(10, 1000).text()});
  EXPECT_EQ(out.sum("REL_X", 299, 599), 0);
  EXPECT_EQ(out.sum("REL_X"), 210);
}

TEST(Tilt, DrivesMotorsOnEveryMakeAndEndsWhenTheSensorFallsSilent) {
  const char* profile = R"(
    motor.x = { from = "tilt.x", to = "pad.left_stick.x", deadzone = 0 }
    motor.y = { from = { tilt.y = 0.5 }, to = "pad.left_stick.y", deadzone = 0 })";
  for (const DeviceDescription& device : {motion_node_of(xbox_pad()), joy_con_sensor()}) {
    EXPECT_NEAR(Motion(device).rest(up_when_held(0, 22.5)).play(profile).stick(Stick::left, 90).x, 0.5, 0.001);
    EXPECT_NEAR(Motion(device).rest(up_when_held(80, -22.5)).play(profile).stick(Stick::left, 90).x, -0.5, 0.001);
    const Emissions raised = Motion(device).rest(up_when_held(45)).play(profile);
    EXPECT_NEAR(raised.stick(Stick::left, 190).y, 0.5, 0.001);
    EXPECT_EQ(raised.back().ms, 196);
    EXPECT_EQ(raised.back().value, 0);
  }
}

TEST(TurningSettings, ReadBackAsTheyWereWritten) {
  const Profile profile = parse_profile(R"(
    full_turn = "7200px"
    left_stick = { to = "mouse", speed = ["900px/s", "300px/s"] }
    right_stick = { to = "mouse.flick", flick_snap = 8, flick_time = "50ms" }
    south = { turn = "-90deg" }
    gyro = { to = "mouse", sensitivity = ["2x", "9px/deg"], fast_sensitivity = "4x", fast_at = "80deg/s", unless = "east" }
    motor.lean.from = "tilt.y"
    layer.slow.gyro.space = "world")",
                                        "profile");
  EXPECT_EQ(parse_profile(write_profile(profile), "written"), profile);
  EXPECT_EQ(setting_at(profile, "layer.slow.gyro.sensitivity"), Json::array({"2x", "9px/deg"}));
  EXPECT_EQ(setting_at(profile, "gyro.fast_sensitivity"), "4x");
}

TEST(KeptBias, InARecordingStopsTheCreepOfAPadThatNeverRests) {
  constexpr Vec3 kBias{1, -2, 0.5};
  const auto creep = [&](const std::string& notes) {
    Motion hand(motion_node_of(xbox_pad()), notes);
    // The first sample has no length.
    hand.feel(kBias + Vec3{0, -6, 0}, kFlat, 4);
    for (int i = 0; i < 50; ++i) hand.feel(kBias + Vec3{0, i % 2 == 0 ? 6.0 : -6.0, 0}, kFlat, 20);
    return hand.aim(R"(space = "local")");
  };
  EXPECT_EQ(creep(""), (Vec2{60, 30}));
  EXPECT_EQ(creep(write_sensor_bias(kBias)), Vec2{});
  EXPECT_THAT([&] { creep("format = 2"); }, testing::ThrowsMessage<Failure>(testing::HasSubstr("format 1")));
}

TEST(KeptBias, IsWrittenOnlyWhenItIsNewsAndOnceAMinuteAtMost) {
  const Scratch scratch;
  const Path file = scratch.folder / "gyro/pad.toml";
  const Time start = Time{} + 1h;
  BiasMemory memory(file);
  EXPECT_EQ(memory.recall(), std::nullopt);
  memory.note(Vec3{1, 2, 3}, start);
  memory.note(Vec3{1, 2, 2}, start + 59s);
  EXPECT_EQ(BiasMemory(file).recall(), (Vec3{1, 2, 3}));
  EXPECT_EQ(memory.recall(), (Vec3{1, 2, 2}));
  memory.save();
  memory.note(Vec3{1, 2, 2.01}, start + 1h);
  EXPECT_EQ(BiasMemory(file).recall(), (Vec3{1, 2, 2}));
}

TEST(KeptBias, ABrokenFileOrFolderCostsOnlyTheLearning) {
  const Scratch scratch;
  const Path file = scratch.folder / "pad.toml";
  for (const char* text : {"", "\xff[", "format = 2\nbias = [1, 1, 1]", "format = 1\nbias = [1, 1]",
                           "format = 1\nbias = [nan, 0, 0]", "format = 1\nbias = [90, 0, 0]"}) {
    write_file(file, text, Existing::replace);
    EXPECT_EQ(BiasMemory(file).recall(), std::nullopt) << text;
  }
  BiasMemory unwritable(file / "under-a-file.toml");
  EXPECT_EQ(unwritable.recall(), std::nullopt);
  unwritable.note(Vec3{1, 0, 0}, Time{} + 1h);
  EXPECT_EQ(unwritable.recall(), (Vec3{1, 0, 0}));
}

}  // namespace
}  // namespace stickmap::test
