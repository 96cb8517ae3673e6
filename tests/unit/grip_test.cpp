#include "service/devices/grip.h"

#include <gmock/gmock.h>

#include "service/devices/pad_choice.h"
#include "support/test_devices.h"

namespace stickmap::test {
namespace {

using Move = Grip::Move;
using Phase = Grip::Phase;
using Want = Grip::Want;

Grip opened() {
  Grip grip;
  EXPECT_EQ(grip.next_move(Want::grabbed, false, {}), Move::open);
  grip.finish(Move::open, 0);
  return grip;
}

TEST(Grip, WaitsASecondAtMostForAButtonThatIsDown) {
  Grip grip = opened();
  EXPECT_EQ(grip.next_move(Want::grabbed, true, Time{5s}), Move::none);
  EXPECT_EQ(grip.phase(), Phase::awaiting_release);
  EXPECT_NE(grip.retry_at(Time{5s}), kNever);
  EXPECT_EQ(Grip(grip).next_move(Want::grabbed, false, Time{5100ms}), Move::grab);
  EXPECT_EQ(grip.next_move(Want::grabbed, true, Time{5999ms}), Move::none);
  EXPECT_EQ(grip.next_move(Want::grabbed, true, Time{6s}), Move::grab);
  grip.finish(Move::grab, 0);
  EXPECT_EQ(grip.retry_at(Time{6s}), kNever);
  EXPECT_EQ(grip.next_move(Want::open, true, Time{7s}), Move::ungrab);
  EXPECT_EQ(grip.next_move(Want::nothing, true, Time{7s}), Move::close);
}

TEST(Grip, KeepsTryingARivalsPadAndForgetsItWhenNoGrabIsWanted) {
  Grip grip = opened();
  grip.finish(grip.next_move(Want::grabbed, false, {}), EBUSY);
  EXPECT_THAT(grip.problem(), testing::HasSubstr("another program"));
  EXPECT_EQ(grip.retry_at({}), Time{1s});
  EXPECT_EQ(grip.next_move(Want::grabbed, true, {}), Move::grab);
  EXPECT_EQ(grip.next_move(Want::open, false, {}), Move::none);
  EXPECT_EQ(grip.problem(), "");
}

TEST(Grip, NamesTheFixForANodeThatItMayNotOpen) {
  Grip grip;
  grip.finish(Move::open, EACCES);
  EXPECT_THAT(grip.problem(), testing::HasSubstr("use the system service"));
  EXPECT_EQ(grip.next_move(Want::open, false, {}), Move::open);
}

TEST(PadChoice, ForceTakesOnlyTheLikeliestNodeOfADeviceAndNeverOurOwn) {
  const ServiceConfig config = parse_service_config("[[pad]]\nid = \"1234:0001\"\nforce = true", "c");
  const auto node = [](const char* name, const DeviceDescription& device, NodeKind kind, const char* port = "usb") {
    return InputNode{.syspath = name, .description = device, .kind = kind, .identity = {"1234:0001", "", port}};
  };
  const InputNode keyboard = node("keyboard", describe_virtual(OutputDevice::keyboard), NodeKind::keyboard_or_mouse);
  const InputNode media_keys = node("media", {.keys = {KEY_MUTE}}, NodeKind::extra_keys);
  const InputNode joystick = node("joystick", xbox_pad(), NodeKind::other);
  const auto chosen = [&](const std::vector<InputNode>& nodes, const ServiceConfig& settings) {
    std::string names;
    for (const InputNode& pad : choose_pads(nodes, settings)) names += pad.syspath;
    return names;
  };
  EXPECT_EQ(chosen({keyboard, media_keys, joystick}, config), "joystick");
  EXPECT_EQ(chosen({keyboard, media_keys}, config), "keyboard");
  EXPECT_EQ(chosen({keyboard, media_keys, joystick}, {}), "");
  EXPECT_EQ(chosen({node("ours", xbox_pad(), NodeKind::other, "stickmap/pad1")}, config), "");
}

}  // namespace
}  // namespace stickmap::test
