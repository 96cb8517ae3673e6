#include <gmock/gmock.h>

#include "support/described_devices.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

TEST(Decoder, AnAxisAtAnEndStopRestsUntilItMoves) {
  Decoder decoder = decoder_of(generic(BTN_TRIGGER, 12, {ABS_X, ABS_Y, ABS_Z, ABS_RZ}));
  RawState raw;
  raw.axes[ABS_Z] = 192;
  decoder.load(raw);
  decoder.load(raw);
  EXPECT_EQ(decoder.state().stick(Stick::left), Vec2{});
  EXPECT_NEAR(decoder.state()[Axis::right_x], 0.5, 0.01);
  raw.axes[ABS_X] = 255;
  decoder.load(raw);
  EXPECT_EQ(decoder.state().stick(Stick::left), (Vec2{1, 0}));
}

TEST(Decoder, ScalesEachHalfByItselfAndQuietsMeasuredNoise) {
  const Decoder decoder = decoder_of(xbox_pad(), {{{ABS_X, {-20000, 5000, 30000, 200}}}});
  EXPECT_EQ(after_frame(decoder, move(ABS_X, -20000))[Axis::left_x], -1);
  EXPECT_DOUBLE_EQ(after_frame(decoder, move(ABS_X, 17500))[Axis::left_x], 0.5);
  EXPECT_EQ(after_frame(decoder, move(ABS_X, 5150))[Axis::left_x], 0);
}

TEST(Decoder, ATriggersSwitchCountsOnlyUntilItsAxisMoves) {
  DeviceDescription device = xbox_pad();
  device.id.vendor = 0x054c;
  device.keys |= {BTN_TL2, BTN_TR2};
  EXPECT_EQ(after_frame(decoder_of(device), press(BTN_TL2))[Axis::left_trigger], 1);
  EXPECT_DOUBLE_EQ(after_frame(decoder_of(device), move(ABS_Z, 51) + press(BTN_TL2))[Axis::left_trigger], 0.2);
}

TEST(Decoder, AControlTakenByNumberNoLongerPassesByPosition) {
  const Emissions out =
      Rehearsal().at(0, press(BTN_A) + press(BTN_B)).at(5, {}).play("button1 = \"z\"\nunbound = \"pass\"");
  EXPECT_EQ(out.at("KEY_Z", 1), 1);
  EXPECT_EQ(out.at("BTN_SOUTH", 1), 0);
  EXPECT_EQ(out.at("BTN_EAST", 1), 1);
}

TEST(VirtualDevices, DeclareNoDangerousKeyAndExactlyXpadsCodes) {
  EXPECT_FALSE(describe_virtual(OutputDevice::keyboard)
                   .keys.meets({KEY_SYSRQ, KEY_POWER, KEY_POWER2, KEY_RESTART, KEY_SLEEP, KEY_SUSPEND, KEY_RFKILL,
                                KEY_WLAN, KEY_BLUETOOTH, KEY_UWB, KEY_WWAN}));
  const DeviceDescription pad = describe_virtual(OutputDevice::pad);
  EXPECT_EQ(numbered_keys(pad),
            (std::vector{0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e}));
  for (const auto& [code, range] : pad.axes) EXPECT_EQ(range.fuzz, 0);
}

std::string recording_error(const std::string& text) {
  try {
    Rehearsal::play_texts("", {text});
    return "no error";
  } catch (const Failure& failure) {
    return failure.what();
  }
}

TEST(Recordings, ReadBackWhatWasWrittenAndNameTheBadLine) {
  std::istringstream in(write_description(xbox_pad(), "format = 1") + "E: 1.5 0003 0001 -012\t# comment\r\n");
  RecordingReader reader(in, "r");
  EXPECT_TRUE(reader.device() == xbox_pad());
  EXPECT_EQ(trim(reader.notes()), "format = 1");
  EXPECT_EQ(write_event(reader.next().value()), "E: 1.500000 0003 0001 -012\n");
  EXPECT_FALSE(reader.next());
  const std::string good = Rehearsal().text();
  EXPECT_THAT(recording_error(good + "E: 0.1 0003 0001\n"),
              testing::HasSubstr(fmt::format("recording:{}: expected an event", split(good, '\n').size())));
  EXPECT_THAT(recording_error("hello"), testing::HasSubstr("not an evemu recording"));
  EXPECT_THAT(recording_error(std::string(100'000, 'x')), testing::HasSubstr("too long"));
  EXPECT_THAT(recording_error(write_description(describe_virtual(OutputDevice::mouse))),
              testing::HasSubstr("is not a pad"));
}

TEST(EffectPlayer, DelaysRepeatsFadesAndSums) {
  EffectPlayer effects;
  const auto strong_at = [&](Duration time) {
    Time deadline = kNever;
    return effects.level(Time{time}, deadline).strong;
  };
  effects.upload(0, {.level = {0.5, 0}, .delay = 10ms, .length = 100ms}, {});
  effects.upload(1, {.level = {0.4, 0}, .length = 100ms, .fade = {40ms, 0}}, {});
  effects.play(0, 2, {});
  effects.play(1, 1, {});
  effects.play(2, 1, {});
  effects.play(9999, 1, {});
  EXPECT_DOUBLE_EQ(strong_at(5ms), 0.4);
  EXPECT_DOUBLE_EQ(strong_at(80ms), 0.7);
  EXPECT_EQ(strong_at(110ms), 0);
  effects.set_gain(0.5);
  EXPECT_DOUBLE_EQ(strong_at(130ms), 0.25);
  EXPECT_EQ(strong_at(220ms), 0);
  EXPECT_FALSE(effects.playing());
}

}  // namespace
}  // namespace stickmap::test
