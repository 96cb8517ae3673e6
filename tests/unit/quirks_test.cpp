#include "devices/quirks.h"

#include <gmock/gmock.h>

#include "core/failure.h"
#include "devices/route_text.h"
#include "support/described_devices.h"

namespace stickmap::test {
namespace {

DeviceDescription device_with_everything() {
  DeviceDescription device{.keys = Codes::range(0, KEY_CNT)};
  for (int code = 0; code < ABS_CNT; ++code) device.axes[code] = {};
  return device;
}

void expect_well_formed(const DeviceMatch& match, std::string_view controls = "") {
  const DeviceDescription device = device_with_everything();
  for (const std::string_view id : words(match.ids))
    EXPECT_THAT(std::string(id), testing::MatchesRegex("[0-9a-f]{4}:([0-9a-f]{4}|[0-9a-f]{0,3}\\*)"));
  EXPECT_EQ(match.name, lower(match.name));
  for (const std::string_view sources : {match.has, match.lacks})
    for (const std::string_view source : words(sources)) EXPECT_TRUE(source_named(source, device)) << source;
  EXPECT_EQ(routes_from_text(controls, device).size(), words(controls).size()) << controls;
}

TEST(Quirks, EveryNameInTheTablesMeansSomething) {
  for (const KindQuirk& quirk : kind_quirks()) expect_well_formed(quirk.match);
  for (const FormQuirk& quirk : form_quirks()) expect_well_formed(quirk.match);
  for (const LayoutQuirk& quirk : layout_quirks()) expect_well_formed(quirk.match, quirk.controls);
  for (const RuleCorrection& quirk : rule_corrections()) expect_well_formed(quirk.match, quirk.controls);
  EXPECT_THROW(routes_from_text("sout=BTN_A", device_with_everything()), Failure);
  EXPECT_THROW(routes_from_text("south=BTN_AA", device_with_everything()), Failure);
}

TEST(Quirks, GiveWayToTheUsersRowAndToACalibration) {
  const DeviceDescription pad = android_pad("Xbox Wireless Controller", {BUS_BLUETOOTH, 0x045e, 0x0b13, 0x0507});
  EXPECT_EQ(name_of(resolve_layout(pad, {}, "").source), "quirks");
  EXPECT_EQ(landings(pad, {press(BTN_B)}, "050000005e040000130b000007050000,Mine,a:b1,b:b0,"), "south");
  EXPECT_TRUE(after_frame(decoder_of(pad, {.layout = "y:b1"}), press(BTN_B)).buttons.has(Button::north));
}

}  // namespace
}  // namespace stickmap::test
