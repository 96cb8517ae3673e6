// What `monitor` and `plot` show of flick, tilt and touch.
#include <gmock/gmock.h>

#include "cli/live_view.h"
#include "plot/plot.h"
#include "protocol/frame_event.h"
#include "support/held_pad.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

constexpr const char* kViewedProfile = R"(
  right_stick = { to = "mouse.flick", flick_snap = 4 }
  touchpad = { to = "mouse.area", area = [0.25, 0, 0.5, 1] }
  left_trackpad = "arrows"
  motor.lean.from = "tilt.x")";

TEST(Views, AFrameAndTheLiveViewShowFlickTiltAndTouch) {
  Emissions unused;
  LoggedRemapper output(unused.listener());
  PadState pad;
  output.use(0, std::make_shared<const Profile>(parse_profile(kViewedProfile, "profile")), {});
  Remapper& remapper = output.remapper();
  remapper.attach(0, pad, {});
  pad[Axis::right_x] = 1;
  pad.fingers[index_of(Surface::left_trackpad)] = {.down = true, .place = {0, 0.5}};
  remapper.frame(0, Time{1ms});
  remapper.gyro(0, {.up = up_when_held(0, 22.5)}, Time{2ms});

  const Json frame = frame_event(0, 2, remapper.snapshot(0), {}, {}, {});
  EXPECT_EQ(to_text(frame["sticks"]["right_stick"]["flick"]), R"({"at":0.9,"bearing":90.0})");
  EXPECT_EQ(to_text(frame["tilt"]), "[0.5,0.0]");
  EXPECT_EQ(to_text(frame["touch"]),
            R"({"touchpad":{"to":"mouse.area","shaped":null},"left_trackpad":{"to":"directions","shaped":[0.0,1.0]}})");
  std::string shown;
  for (const cli::Stroke& stroke : cli::draw_live_view(1, {}, frame, {})) shown += stroke.text + "\n";
  for (const char* text :
       {"right_stick  flick +90", "tilt.x     ....##.. +0.50", "touchpad = mouse.area  left_trackpad +0.00 +0.50"})
    EXPECT_THAT(shown, testing::HasSubstr(text));
}

TEST(Views, APlotHasAPanelForEachAndJoinsNoTwoStrokes) {
  const Profile profile = parse_profile(kViewedProfile, "profile");
  Plot plot(profile);
  for (const Finger& finger : {Finger{true, {-1, 0}}, {true, {-0.5, 0}}, {}, {true, {0.5, 0}}, {true, {1, 0}}})
    plot.add_fingers({finger});
  for (const char* text : {"right_stick = mouse.flick", "-90°", "0.75, 1", "left_trackpad = arrows", "a lean of 45°",
                           "M40.0 240.0L120.0 240.0M280.0 240.0L360.0 240.0"})
    EXPECT_THAT(plot.svg("profile"), testing::HasSubstr(text));
}

}  // namespace
}  // namespace stickmap::test
