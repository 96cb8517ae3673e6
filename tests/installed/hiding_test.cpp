// An SDL2 game of the seat's user must read a real pad only through stickmap.
#include "hardware/dualsense.h"
#include "hardware/switch_pro.h"
#include "installed/seat_test.h"

namespace stickmap::test {
namespace {

class Hidden : public SeatTest {
 protected:
  static std::string game_under(const char* prefix) { return as("player", std::string(prefix) + " sdl2-game --all"); }

  // One press of the bottom button must arrive once, on the virtual pad, in a game that has no node of the real one.
  template <typename Pad>
  static void expect_only_the_virtual_pad(Process& game, Pad& pad, std::uint32_t south) {
    ASSERT_TRUE(pad_becomes(pad.node(), "grabbed"));
    const std::size_t start = game.output().size();
    pad.buttons = south;
    ASSERT_TRUE(game.says("045e a down")) << game.output();
    pad.buttons = 0;
    ASSERT_TRUE(game.says("045e a up"));
    EXPECT_THAT(game.output().substr(start), Not(testing::ContainsRegex("05.. a down")));
    const std::string files = shell("readlink /proc/$(pidof sdl2-game)/fd/*").output;
    const Json entry = entry_of(status(), pad.node());
    EXPECT_THAT(files, HasSubstr(output("xbox360").string() + "\n"));
    for (const Json& node : entry["all_nodes"]) {
      EXPECT_THAT(files, Not(HasSubstr(node.get<std::string>() + "\n")));
      EXPECT_FALSE(may_open("player", node.get<std::string>())) << node;
    }
  }

  // What Steam's package installs for these two pads.
  UdevRule valves_rule{"60-pads-over-hidraw.rules",
                       R"(KERNEL=="hidraw*", KERNELS=="*054C:0CE6*|*057E:2009*", MODE="0660", TAG+="uaccess")"};
};

TEST_F(Hidden, ASlowDualSenseOrASwitchProThatConnectsUnderAGame) {
  Process game(game_under("stickmap run passthrough --"));
  ASSERT_TRUE(game.says("added 045e"));
  {
    DualSense pad(BUS_BLUETOOTH, 300ms);
    expect_only_the_virtual_pad(game, pad, DualSense::kCross);
  }
  SwitchPro pad;
  expect_only_the_virtual_pad(game, pad, SwitchPro::kB);
  EXPECT_THAT(game.output(), Not(HasSubstr("added 05")));
}

TEST_F(Hidden, APadThatAGameHeldBeforeTheProfileOrTookDuringAPause) {
  DualSense pad;
  Process game(game_under(""));
  ASSERT_TRUE(game.says("added 054c")) << game.output();
  must(as("player", "stickmap use passthrough"));
  ASSERT_TRUE(game.says("added 045e"));
  expect_only_the_virtual_pad(game, pad, DualSense::kCross);

  pad.buttons = DualSense::kCreate | DualSense::kOptions;
  ASSERT_TRUE(game.says("added 054c"));
  pad.buttons = 0;
  ASSERT_TRUE(eventually([&] { return Reader(pad.node()).keys_down().none(); }));
  pad.buttons = DualSense::kCreate | DualSense::kOptions;
  ASSERT_TRUE(
      status_becomes([](const Json& now) { return now["pads"].empty() || now["pads"][0]["state"] != "paused"; }));
  pad.buttons = 0;
  ASSERT_TRUE(game.says("removed"));
  // The reply waits until the devices are ready.
  must("stickmap set unbound pass");
  expect_only_the_virtual_pad(game, pad, DualSense::kCross);
}

TEST_F(Hidden, FromLaterRulesThatSetAModeAnOwnerOrUaccess) {
  const std::string nodes = R"(SUBSYSTEM=="input|hidraw", KERNELS=="*054C:0CE6*", )";
  const UdevRule early("72-pad.rules", nodes + R"(TAG+="uaccess")");
  const UdevRule late("99-pad.rules",
                      nodes + R"(MODE:="0666", OWNER="player", TAG+="uaccess", RUN{builtin}+="uaccess")");
  Process game(game_under("stickmap run passthrough --"));
  ASSERT_TRUE(game.says("added 045e"));
  DualSense pad;
  must("udevadm trigger -s input -s hidraw -c add --settle");
  expect_only_the_virtual_pad(game, pad, DualSense::kCross);
  EXPECT_THAT(game.output(), Not(HasSubstr("added 05")));
  EXPECT_THAT(shell("udevadm info " + pad.nodes.hidraw_node().string()).output, Not(HasSubstr("uaccess")));

  must("stickmap off");
  EXPECT_TRUE(may_open("player", pad.nodes.hidraw_node()));
}

}  // namespace
}  // namespace stickmap::test
