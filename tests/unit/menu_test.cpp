#include <gmock/gmock.h>

#include "devices/decoder.h"
#include "support/doc_examples.h"
#include "support/random.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

struct StickSample {
  double ms = 0;
  Vec2 place;
};
using StickPath = std::vector<StickSample>;

// From the last frame at the rim, turned so that it begins straight up.
StickPath recorded_release() {
  constexpr double kThumbSlipsOffMs = 4850;
  std::istringstream text(text_of(corpus_folder() / "recordings/dualsense-right-stick-snapback.evemu"));
  RecordingReader recording(text, "snapback");
  Decoder decoder = decoder_for(recording, {});
  StickPath path;
  while (const auto event = recording.next()) {
    if (!decoder.feed(*event)) continue;
    const double ms = milliseconds(time_of(*event).time_since_epoch());
    if (ms <= kThumbSlipsOffMs) path.clear();
    if (ms < kThumbSlipsOffMs + 300) path.push_back({ms, decoder.state().stick(Stick::right)});
  }
  const StickSample first = path.at(0);
  for (StickSample& sample : path)
    sample = {sample.ms - first.ms, sample.place.turned_by(Vec2::toward(radians(90) - first.place.heading()))};
  return path;
}

// Each sweep ends anywhere in an entry but the 5° at its borders, where the last one is meant to hold on.
void expect_sweeps_to_fire_their_entries(const StickPath& release) {
  constexpr std::string_view kKeys = "ABCDEFGHIJKLMNOP";
  Random random(14);
  for (int menu = 0; menu < 50; ++menu) {
    const int entries = 2 + random.below(15);
    std::string profile = "right_stick.menu = [";
    for (const char letter : kKeys.substr(0, index_of(entries))) profile += fmt::format("'{}',", letter);
    Rehearsal pad;
    std::vector<std::string> pointed_at;
    double ms = 0;
    const auto point = [&](double bearing, Vec2 place) {
      const Vec2 at = place.turned_by(Vec2::toward(radians(-bearing)));
      pad.at(ms, push(degrees(at.heading()), std::min(1.0, at.length()), Stick::right));
    };
    for (int sweep = 0; sweep < 20; ++sweep) {
      const int entry = random.below(entries);
      pointed_at.push_back(fmt::format("KEY_{}", kKeys[index_of(entry)]));
      const double wedge = 360.0 / entries;
      const double goal = entry * wedge + random.between(-1, 1) * (wedge / 2 - 5);
      const double start = goal + random.between(-400, 400);
      const int steps = 10 + random.below(100);
      for (int step = 0; step <= steps; ++step, ms += 4)
        point(std::lerp(start, goal, 1.0 * step / steps), {0, std::min(1.0, step / 5.0)});
      const double let_go_at = ms + random.below(200);
      for (const StickSample& sample : release) {
        ms = let_go_at + sample.ms;
        point(goal, sample.place);
      }
      ms += 300;
    }
    pad.at(ms, {});
    std::vector<std::string> fired;
    for (const Emitted& event : pad.play(profile + "]"))
      if (event.value == 1) fired.push_back(event.code);
    ASSERT_EQ(fired, pointed_at) << entries << " entries";
  }
}

TEST(Menu, AThousandSweepsWithARealSticksReleaseFireWhatWasPointedAt) {
  SKIP_WITHOUT_CORPUS();
  const StickPath release = recorded_release();
  ASSERT_GT(release.front().place.y, 0.9);
  ASSERT_TRUE(std::ranges::any_of(release, [](const StickSample& sample) { return sample.place.y < -0.25; }));
  expect_sweeps_to_fire_their_entries(release);
}

TEST(Menu, AThousandSweepsWithAMadeUpSpringFireWhatWasPointedAt) {
  expect_sweeps_to_fire_their_entries(
      {{0, {0, 1}}, {4, {0.1, 0.7}}, {8, {0.15, 0.2}}, {12, {0, -0.4}}, {16, {0, -0.3}}, {24, {0, 0.1}}, {32, {}}});
}

TEST(Recipes, DiabloWalksByHoldingTheButtonOnTheRingAndReturnsThereFromTheBelt) {
  Rehearsal pad;
  pad.at(10, push(0, 1)).at(1000, move(ABS_HAT0X, -1)).at(1100, move(ABS_HAT0X, 0)).at(1500, push(0, 0));
  const Emissions out = pad.play(recipe("diablo"));
  const auto click = std::ranges::find(out, "BTN_LEFT", &Emitted::code);
  ASSERT_NE(click, out.end());
  EXPECT_EQ(click->ms, 10);
  EXPECT_LT(std::ranges::find(out, "pointer", &Emitted::device), click);
  EXPECT_EQ(out.at("BTN_RIGHT", 1050), 1);
  EXPECT_NEAR(out.at("ABS_Y", 1050, "pointer") / 65535.0, 0.77, 0.001);
  for (const double ms : {900, 1400}) {
    EXPECT_NEAR(out.crosshair(ms).x, 0.2, 0.001);
    EXPECT_NEAR(out.crosshair(ms).y, 0.15, 0.001);
  }
  EXPECT_EQ(out.at("BTN_LEFT", 1500), 0);
}

}  // namespace
}  // namespace stickmap::test
