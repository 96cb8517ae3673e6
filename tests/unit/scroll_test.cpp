#include <gtest/gtest.h>

#include "engine/scroll_counter.h"
#include "support/random.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

TEST(Scrolling, AStickScrollsInFineStepsAndEachNotchComesWithOne) {
  const Emissions out = Rehearsal()
                            .at(0, push(90, 1))
                            .at(1000, push(180, 1))
                            .at(1500, push(0, 0))
                            .play(R"(left_stick = { to = "mouse.wheel", scroll_rate = "4Hz" })");
  EXPECT_EQ(out.sum("REL_WHEEL_HI_RES"), 480);
  EXPECT_EQ(out.sum("REL_WHEEL"), 4);
  EXPECT_EQ(out.sum("REL_HWHEEL_HI_RES"), -240);
  EXPECT_EQ(out.sum("REL_HWHEEL"), -2);
  for (const Emitted& event : out) {
    EXPECT_LE(std::abs(event.value), 4);
    if (!event.code.ends_with("_HI_RES")) {
      EXPECT_GT(event.value * out.sum(event.code + "_HI_RES", event.ms, event.ms), 0);
    }
  }
}

TEST(Scrolling, AButtonGivesOneWholeNotchWhereverAStickLeftTheWheel) {
  for (int steps = -130; steps <= 130; ++steps) {
    for (const int way : {-1, 1}) {
      ScrollCounter counter;
      counter.take(steps / 120.0);
      const ScrollCounter::Change change = counter.take(steps / 120.0 + way);
      EXPECT_EQ(change.steps, 120 * way) << steps;
      EXPECT_EQ(change.notches, way) << steps;
    }
  }
}

TEST(Scrolling, NotchesStayWithinHalfOfOneOfTheSteps) {
  Random random(1);
  ScrollCounter counter;
  double total = 0;
  long apart = 0;
  for (int i = 0; i < 10'000; ++i) {
    total += random.between(-1.5, 1.5);
    const ScrollCounter::Change change = counter.take(total);
    apart += change.steps - 120 * change.notches;
    ASSERT_LE(std::abs(apart), 60);
  }
}

}  // namespace
}  // namespace stickmap::test
