#include <gtest/gtest.h>

#include "devices/game_forces.h"
#include "profile/steering.h"
#include "service/devices/virtual_pad_choice.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

TEST(VirtualWheel, PassesEveryStepOfTheSteeringAndOfFinePedals) {
  Rehearsal sweep(force_wheel());
  const std::array steps{0, 1, 32767, 32768, 32769, 54321, 65534, 65535};
  for (std::size_t i = 0; i < steps.size(); ++i) sweep.at(10.0 * static_cast<double>(i + 1), move(ABS_X, steps[i]));
  const Emissions out = sweep.at(100, move(ABS_Z, 1022)).at(110, move(ABS_Z, 1021)).at(120, {}).play("");
  for (std::size_t i = 0; i < steps.size(); ++i)
    EXPECT_EQ(out.at("ABS_X", 10.0 * static_cast<double>(i + 1)), steps[i]);
  EXPECT_EQ(out.at("ABS_Z", 100), 65535 - 64);
  EXPECT_EQ(out.at("ABS_Z", 110), 65535 - 128);
}

TEST(VirtualWheel, IsTheDefaultOnlyForAWheelWithForcesWhoseSteeringIsPassedOn) {
  const auto hard_right = [](const DeviceDescription& device, const char* profile) {
    return Rehearsal(device).at(10, move(ABS_X, 65535)).at(20, {}).play(profile).at("ABS_X", 10);
  };
  EXPECT_EQ(hard_right(force_wheel(), ""), 65535);
  EXPECT_EQ(hard_right(force_wheel(), R"(virtual_pad = "xbox360")"), 32767);
  DeviceDescription other = force_wheel();
  other.effects = {};
  EXPECT_EQ(hard_right(other, ""), 32767);
  EXPECT_EQ(hard_right(other, R"(virtual_pad = "wheel")"), 65535);
  other = force_wheel();
  other.name = "Force Feedback Flight Stick";
  EXPECT_EQ(hard_right(other, ""), 32767);

  EXPECT_TRUE(suits_a_wheel(parse_profile(R"(south = "pad.east")", "p"), 0));
  for (const char* text : {R"(south = "z")", R"(left_stick = "pad.dpad")", R"(virtual_pad = "joystick")"})
    EXPECT_FALSE(suits_a_wheel(parse_profile(text, "p"), 0)) << text;
}

TEST(VirtualWheel, LeavesOutNumberedControlsThatTheProfileBinds) {
  const Rehearsal play = Rehearsal(force_wheel()).at(10, move(ABS_Y, 511) + press(BTN_TRIGGER_HAPPY8)).at(20, {});
  // Its fifth nameless button is the virtual wheel's fifth extra one, which is button 27.
  EXPECT_EQ(play.play("").at("BTN_TRIGGER_HAPPY11", 10), 1);
  EXPECT_NEAR(play.play("").at("ABS_Y", 10), 32767, 100);
  const Emissions bound =
      play.play("virtual_pad = \"wheel\"\nbutton24 = \"z\"\nmotor.m = { from = \"axis2\", to = \"x\" }");
  EXPECT_EQ(bound.at("KEY_Z", 10), 1);
  for (const Emitted& event : bound) EXPECT_EQ(event.device, "keyboard") << event.code;
}

TEST(Steering, FollowsWhatTheProfileMakesOfTheWheel) {
  using enum Steering;
  for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, Steering>>{
           {"", straight},
           {R"(left_stick = { invert = "x" })", inverted},
           {R"(left_stick = { invert = "y" })", straight},
           {R"(left_stick = { to = "pad.left_stick", rotate = "180deg" })", inverted},
           {R"(left_stick = { to = "pad.left_stick", rotate = "90deg" })", cut_off},
           {R"(left_stick = "pad.right_stick")", cut_off},
           {R"(motor.m = { from = { axis1 = -0.5 }, to = "pad.left_stick.x" })", inverted},
           {R"(motor.m = { from = "left_stick.x", to = ["left", "right"] })", cut_off},
           {R"(motor.m = { from = "left_stick.x", to = "rumble.weak" })", straight}}) {
    const Profile profile = parse_profile(text, "p");
    Engine engine(std::make_shared<const Profile>(profile), 0);
    engine.start({}, {});
    EXPECT_EQ(engine.steering(), expected) << text;
  }
}

TEST(GameForces, MirroringTurnsPushesAroundAndSwapsASpringsSides) {
  EXPECT_EQ(mirrored(constant_force(-32768)).u.constant.level, 32767);
  ff_effect effect{.type = FF_SPRING};
  effect.u.condition[0] = {1, 2, 3, 4, 5, 6};
  ff_effect expected = effect;
  expected.u.condition[0] = {2, 1, 4, 3, 5, -6};
  EXPECT_TRUE(is_same_effect(mirrored(effect), expected));
  effect = expected = {.type = FF_RAMP};
  effect.u.ramp = {1, -2, {3, 4, 5, 6}};
  expected.u.ramp = {-1, 2, {3, 4, 5, 6}};
  EXPECT_TRUE(is_same_effect(mirrored(effect), expected));
  effect = expected = {.type = FF_PERIODIC};
  effect.u.periodic = {FF_SAW_UP, 10, 20, 30, 40};
  expected.u.periodic = {FF_SAW_UP, 10, -20, -30, 40};
  EXPECT_TRUE(is_same_effect(mirrored(effect), expected));
}

TEST(GameForces, AnEffectEndsWithItsRepeatsUnlessUpdatesKeepItGoing) {
  GameForces forces{};
  ff_effect effect = constant_force(1);
  effect.id = 95;
  effect.replay.length = 100;
  forces.upload(effect, Time{1s});
  forces.hear(95, 2, Time{1s});
  EXPECT_TRUE(forces.slots[95].is_playing(Time{1199ms}));
  forces.upload(effect, Time{1150ms});
  EXPECT_TRUE(forces.slots[95].is_playing(Time{1300ms}));
  forces.upload(effect, Time{2s});
  EXPECT_FALSE(forces.slots[95].is_playing(Time{2s}));
  effect.replay = {0xffff, 0xffff};
  forces.upload(effect, Time{2s});
  for (const int code : {95, 98, 0xffff}) forces.hear(code, 0x7fffffff, Time{2s});
  EXPECT_TRUE(forces.slots[95].is_playing(Time{1000h}));
}

TEST(GameForces, AutocenterEndsWithTheGameButNotWhenAnotherProgramLooksIn) {
  for (const bool close_comes_first : {false, true}) {
    GameForces forces{};
    forces.hear(FF_AUTOCENTER, 100, Time{1s});
    forces.note_close(false, Time{2s});
    forces.upload({.type = FF_CONSTANT}, Time{3s});
    forces.erase(0, Time{4s});
    forces.upload({.type = FF_CONSTANT}, Time{4s});
    if (close_comes_first) forces.note_close(false, Time{5s});
    EXPECT_TRUE(forces.autocenter.is_set);
    forces.erase(0, Time{5s});
    if (!close_comes_first) forces.note_close(false, Time{5s});
    EXPECT_FALSE(forces.autocenter.is_set);
  }
}

TEST(VirtualPadChoice, AWheelIsRenewedOnlyBetweenGames) {
  const PadDesign any{VirtualPad::wheel, offer_of_every_force()};
  const PadDesign exact{VirtualPad::wheel, {{FF_CONSTANT}, 4}};
  PadSituation now{.asked = VirtualPad::wheel};
  EXPECT_EQ(choose_virtual_pad(now), any);
  now.current = any;
  now.real_forces = exact.forces;
  EXPECT_EQ(choose_virtual_pad(now), any);
  now.profile_is_new = now.is_mid_game = true;
  EXPECT_EQ(choose_virtual_pad(now), any);
  now.is_mid_game = false;
  EXPECT_EQ(choose_virtual_pad(now), exact);
}

TEST(VirtualPadChoice, ADefaultWheelOutlastsAReconnectAndGivesWayToAGamepad) {
  PadSituation now{.profile_suits_a_wheel = true, .current = PadDesign{VirtualPad::wheel, offer_of_every_force()}};
  EXPECT_EQ(choose_virtual_pad(now), now.current);
  now.has_gamepad = now.is_mid_game = true;
  EXPECT_EQ(choose_virtual_pad(now), now.current);
  now.is_mid_game = false;
  EXPECT_EQ(choose_virtual_pad(now), PadDesign{});
}

}  // namespace
}  // namespace stickmap::test
