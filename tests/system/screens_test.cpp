// What the service tells an overlay.
#include "hardware/dualsense.h"
#include "protocol/screen_event.h"
#include "support/doc_examples.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

class Screens : public SystemTest {
 protected:
  void connect_overlay() { overlay_.emplace(Places{}.socket).ask({{"command", "overlay"}}); }

  bool comes_to_hear(const std::function<bool(const Json&)>& wanted) {
    while (overlay_->has_events() || wait_for({overlay_->fd()}, kPatience / 1ms)[0])
      if (std::ranges::any_of(overlay_->take_events(), wanted)) return true;
    return false;
  }

  bool comes_to_show(const ScreenView& wanted) {
    return comes_to_hear(
        [&](const Json& event) { return event["event"] == "screen" && parse_screen_event(event).view == wanted; });
  }

 private:
  std::optional<Connection> overlay_;
};

TEST_F(Screens, ShowAMenuAndWhatEachControlDoesNow) {
  const PluggedPad pad;
  start_with(pad, recipe("wheel") + "south = { to = 'e', label = 'Drop' }\nguide = 'screen.help'");
  connect_overlay();
  const std::vector<std::string> weapons{"Fist", "Pistol", "Shotgun", "Chaingun", "Rockets", "Plasma"};
  pad.send(press(BTN_TL));
  EXPECT_TRUE(comes_to_show(MenuView{weapons}));
  pad.send(push(270, 1, Stick::right));
  EXPECT_TRUE(comes_to_show(MenuView{weapons, 3}));
  pad.send(press(BTN_MODE));
  EXPECT_TRUE(comes_to_show(HelpView{"unnamed: weapons",
                                     {{"left_stick", "wasd"},
                                      {"dpad", "wasd"},
                                      {"right_stick", "menu: " + join(weapons, ", ")},
                                      {"south", "Drop"},
                                      {"left_bumper", "Weapon wheel"},
                                      {"guide", "screen.help"},
                                      {"right_trigger", "mouse.left"}}}));
  pad.send(release(BTN_MODE) + release(BTN_TL));
  EXPECT_TRUE(comes_to_show(NoView{}));
}

TEST_F(Screens, TheListOfProfilesCountsStepsAndKeepsThemFromTheGame) {
  const PluggedPad pad;
  start_with(pad, "left_stick = 'arrows'\nsouth = 'z'\nguide = 'screen.profiles'");
  connect_overlay();
  Reader keyboard(output("keyboard"));
  pad.send(press(BTN_MODE));
  EXPECT_TRUE(comes_to_show(ProfilesView{}));
  for (const Frame& frame : {release(BTN_MODE), move(ABS_HAT0Y, 1), move(ABS_HAT0Y, 0), press(BTN_SOUTH)})
    pad.send(frame);
  EXPECT_TRUE(comes_to_show(ProfilesView{.moved = 1, .picked = true}));
  pad.send(release(BTN_SOUTH) + push(180, 1));
  EXPECT_EQ(keyboard.next(), "KEY_LEFT 1");
}

TEST_F(Screens, AnOverlayHearsOfTheBatteryThoughNobodyAsksForTheStatus) {
  start();
  use(kShmup);
  connect_overlay();
  const DualSense pad(BUS_USB);
  EXPECT_TRUE(comes_to_hear([](const Json& event) {
    return event["event"] == "status" && !event["pads"].empty() && event["pads"][0]["battery"].is_object();
  }));
}

}  // namespace
}  // namespace stickmap::test
