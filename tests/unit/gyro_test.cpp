#include <gtest/gtest.h>

#include "support/random.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

const char* const kGyroMouse = R"(gyro = { to = "mouse", sensitivity = "10px/deg" })";

TEST(Gyro, IntegratesBurstsOverTheSensorsClockAcrossItsWrap) {
  for (const std::uint32_t start : {0xffffffffU - 400'000, 0x7fffffffU - 400'000}) {
    Rehearsal turn(joy_con_sensor());
    for (std::uint32_t sample = 0; sample <= 210; ++sample) {
      const std::uint32_t report = sample / 3;
      const long rate = sample > 0 && sample <= 200 ? -90 * 14247 : 0;
      turn.at(report * 15 + sample % 3 * 0.001,
              move(ABS_RZ, rate) +
                  Frame{make_event(EV_MSC, MSC_TIMESTAMP, static_cast<std::int32_t>(start + sample * 5000))});
    }
    EXPECT_EQ(turn.play(kGyroMouse).mouse_travel(), (Vec2{900, 0}));
  }
}

TEST(Gyro, LearnsItsBiasButNotASlowPan) {
  Rehearsal motion(motion_node_of(xbox_pad()));
  for (std::uint32_t ms = 0; ms <= 5000; ms += 4) motion.at(ms, turn_right(ms < 2000 ? 1 : 3, ms * 1000));
  const Emissions out = motion.play(kGyroMouse);
  EXPECT_EQ(out.sum("REL_X", 600, 1990), 0);
  EXPECT_NEAR(out.sum("REL_X", 2000), 60, 2);
}

TEST(Gyro, ActsOnlyWhileItsButtonIsHeldAndLetsGoWhenTheSensorFallsSilent) {
  Rehearsal motion(motion_node_of(xbox_pad()));
  for (std::uint32_t ms = 0; ms <= 400; ms += 4) motion.at(ms, turn_right(90, ms * 1000));
  const std::string pad = Rehearsal().at(200, press(BTN_TL)).at(900, {}).text();
  const Emissions out =
      Rehearsal::play_texts(R"(gyro = { to = "pad.right_stick", while = "left_bumper" })", {pad, motion.text()});
  EXPECT_EQ(out.stick(Stick::right, 190).x, 0);
  EXPECT_NEAR(out.stick(Stick::right, 300).x, 0.5, 1e-3);
  EXPECT_EQ(out.stick(Stick::right, 510).x, 0);
}

// A Nintendo sensor as its driver reports it: three samples at once, every 15 ms. It turns right by 270° unless `rate`
// says otherwise.
struct NintendoSensor {
  double rate = 90;
  // How far the timestamps advance with each report.
  std::uint32_t report_microseconds = 15'000;
  std::uint32_t first_timestamp = 0;
  double first_arrival_ms = 0;
  double jitter_ms = 0;

  std::string recording() const {
    Random random(5);
    Rehearsal turn(joy_con_sensor());
    for (std::uint32_t report = 0; report <= 210; ++report) {
      const long counts = report > 0 && report <= 200 ? nearest(-rate * 14247) : 0;
      const double arrival = first_arrival_ms + report * 15 + random.between(0, jitter_ms);
      for (std::uint32_t sample = 0; sample < 3; ++sample) {
        const auto stamp = static_cast<std::int32_t>(first_timestamp + report * report_microseconds + sample * 5000);
        turn.at(arrival + sample * 0.002, move(ABS_RZ, counts) + Frame{make_event(EV_MSC, MSC_TIMESTAMP, stamp)});
      }
    }
    return turn.text();
  }
};

double travel_of(const std::vector<NintendoSensor>& sensors) {
  std::vector<std::string> recordings{Rehearsal().text()};
  for (const NintendoSensor& sensor : sensors) recordings.push_back(sensor.recording());
  return Rehearsal::play_texts(kGyroMouse, recordings).mouse_travel().x;
}

TEST(Gyro, TurnsAsFarOnAClockThatRunsDouble) {
  for (const double jitter : {0, 4, 12}) {
    EXPECT_NEAR(travel_of({{.jitter_ms = jitter}}), 2700, 27) << jitter;
    EXPECT_NEAR(travel_of({{.report_microseconds = 30'000, .jitter_ms = jitter}}), 2700, 27) << jitter;
  }
}

TEST(Gyro, TwoJoyConsTurnAsOneWhetherBothMoveOrEither) {
  const NintendoSensor turning;
  const NintendoSensor also_turning{.first_timestamp = 77'000'000, .first_arrival_ms = 7};
  const NintendoSensor trembling{.rate = -5, .first_timestamp = 77'000'000, .first_arrival_ms = 7};
  EXPECT_NEAR(travel_of({turning, also_turning}), 2700, 27);
  EXPECT_NEAR(travel_of({turning, trembling}), 2700, 27);
  EXPECT_NEAR(travel_of({{.rate = 0}, also_turning}), 2700, 27);
}

}  // namespace
}  // namespace stickmap::test
