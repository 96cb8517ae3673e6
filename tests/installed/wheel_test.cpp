// A game's forces through all that can happen to the service or the seat.
#include "hardware/g29.h"
#include "installed/seat_test.h"

namespace stickmap::test {
namespace {

using WheelAtTheSeat = SeatTest;

TEST_F(WheelAtTheSeat, ItsForcesOutliveRestartsRestWhileItsUserIsAwayAndEndAtARealStop) {
  const G29 wheel;
  ASSERT_TRUE(pad_becomes(wheel.node(), "free"));
  must(as("player", "stickmap use passthrough"));
  const Reader game(output("wheel"));
  ff_effect force = constant_force(0x4000);
  force.id = static_cast<__s16>(game.upload(force));
  game.send(force.id, 1);
  game.send(FF_AUTOCENTER, 0x8000);
  const char* const pushing = "11 08 c0 80; fe 0d 04 04 60, 14";
  ASSERT_TRUE(wheel.becomes(pushing)) << wheel.forces();
  // The unit's sandbox lets the wheel's watchdog start, beside the service's own.
  EXPECT_EQ(shell("pidof stickmap-watchdog | wc -w").output, "2\n");

  kill_service();
  ASSERT_TRUE(pad_becomes(wheel.node(), "grabbed"));
  EXPECT_TRUE(wheel.becomes(pushing)) << wheel.forces();
  must("systemctl restart stickmap");
  ASSERT_TRUE(pad_becomes(wheel.node(), "grabbed"));
  force.u.constant.level = -0x4000;
  const char* const pulling = "11 08 40 80; fe 0d 04 04 60, 14";
  // Again and again, as a game does. The kernel drops an update that falls on a tick of its clock.
  const auto update_arrives = [&] {
    game.upload(force);
    return eventually([&] { return wheel.forces() == pulling; }, 1s);
  };
  EXPECT_TRUE(eventually(update_arrives)) << wheel.forces();

  for (const int terminal : {5, 2}) {
    must(fmt::format("busybox chvt {}", terminal));
    EXPECT_TRUE(wheel.becomes("13; f5")) << wheel.forces();
    ASSERT_TRUE(sit("player", 1));
    EXPECT_TRUE(wheel.becomes(pulling)) << wheel.forces();
  }

  // It cannot tidy up, and no other service follows.
  kill(service_pid(), SIGSTOP);
  must("systemctl stop --no-block stickmap && systemctl kill -s KILL stickmap");
  EXPECT_TRUE(wheel.becomes("13; f5")) << wheel.forces();
}

}  // namespace
}  // namespace stickmap::test
