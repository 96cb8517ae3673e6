#include <gtest/gtest.h>

#include "profile/players.h"
#include "support/random_profile.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

TEST(Property, AStraightPushNeverChangesDirection) {
  DeviceDescription coarse = xbox_pad();
  coarse.axes[ABS_X] = coarse.axes[ABS_Y] = {0, 255};
  Random random(7);
  for (int i = 0; i < 300; ++i) {
    // Half of them lie on a border between two wedges.
    const double heading = i % 2 == 0 ? random.between(0, 360) : 22.5 + 45 * random.below(8);
    Rehearsal straight(coarse);
    for (int step = 0; step <= 40; ++step) {
      const Vec2 at = Vec2::toward(radians(heading)) * (127.0 * step / 40);
      straight.at(step * 4, move(ABS_X, 128 + nearest(at.x)) + move(ABS_Y, 128 - nearest(at.y)));
    }
    const Emissions out = straight.play(R"(left_stick = "arrows")");
    ASSERT_FALSE(out.empty());
    for (const Emitted& event : out) EXPECT_EQ(event.ms, event.value == 1 ? out.front().ms : 160) << heading;
  }
}

TEST(Property, APlainButtonIsNeverDelayed) {
  Random random(11);
  for (int round = 0; round < 15; ++round) {
    const std::string profile = "right_bumper = { to = 'p', debounce = '0ms' }\n" + RandomProfile(random, true).text();
    Rehearsal recording;
    std::vector<double> expected;
    for (int ms = 10; ms < 2000; ms += 1 + random.below(40)) {
      const int code = random.pick(std::array{BTN_SOUTH, BTN_EAST, BTN_X, BTN_Y, BTN_SELECT, BTN_TR});
      if (code == BTN_TR) expected.push_back(ms);
      recording.at(ms, press(code, code == BTN_TR ? expected.size() % 2 == 1 : random.one_in(2)));
    }
    std::vector<double> actual;
    for (const Emitted& event : recording.play(profile))
      if (event.code == "KEY_P" && actual.size() < expected.size()) actual.push_back(event.ms);
    EXPECT_EQ(actual, expected) << profile;
  }
}

TEST(Property, AWrittenProfileReadsBackTheSame) {
  Random random(13);
  for (int round = 0; round < 30; ++round) {
    const Profile profile = parse_profile(RandomProfile(random, true).text(), "random");
    const std::string written = write_profile(profile);
    const Profile read_back = parse_profile(written, "written");
    EXPECT_TRUE(read_back == profile) << written;
    EXPECT_TRUE(bindings_of(read_back, 1) == bindings_of(profile, 1)) << written;
  }
}

TEST(Property, AMacroCannotOverflowAReadersQueue) {
  std::string steps;
  for (int i = 0; i < 500; ++i) steps += i % 2 == 0 ? R"("a+b+c+d", "1ms", )" : R"("e", "1ms", )";
  const Emissions out = Rehearsal().at(0, press(BTN_SOUTH)).at(9000, {}).play("south = { macro = [" + steps + "] }");
  ASSERT_GT(out.size(), 2000);
  // Even with a SYN_REPORT for every other event, 64 events take six frames at 60 Hz.
  for (std::size_t i = 43; i < out.size(); ++i) EXPECT_GT(out[i].ms - out[i - 43].ms, 90);
}

}  // namespace
}  // namespace stickmap::test
