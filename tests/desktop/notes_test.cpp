#include "overlay/notes.h"

#include <gmock/gmock.h>

#include "desktop/mock_service.h"

namespace stickmap::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Json pad_with(const Json& members) {
  Json pad = script()["status"]["pads"][0];
  pad.update(members);
  return pad;
}

Json with_pads(const std::vector<Json>& pads) { return status_with({{"pads", pads}}); }

Json with_battery(const Json& percent, const Json& level, bool charging = false) {
  return with_pads({pad_with({{"battery", {{"percent", percent}, {"level", level}, {"charging", charging}}}})});
}

std::vector<std::string> told(const Json& before, const Json& after) {
  std::vector<std::string> lines;
  for (const overlay::Note& note : overlay::notes_between(parse_status(before), parse_status(after)))
    lines.push_back(note.title + " / " + note.detail);
  return lines;
}

TEST(Notes, AProfileChangeIsToldOnceForAllWhoShareIt) {
  const Json second = pad_with({{"player", 2}, {"node", "other"}});
  const Json before = with_pads({pad_with(Json::object()), second});
  Json after = before;
  after["pads"][1]["profile"] = "quake";
  EXPECT_THAT(told(before, after), ElementsAre("quake / Profile of player 2"));
  EXPECT_THAT(told(after, before), ElementsAre("doom / Profile of player 2"));
  after["profile"]["name"] = "quake";
  after["pads"][0]["profile"] = "quake";
  EXPECT_THAT(told(before, after), ElementsAre("quake / Profile in use"));
  EXPECT_THAT(told(after, after), IsEmpty());
}

TEST(Notes, OffIsNotTheSameAsNoProfile) {
  EXPECT_THAT(told(script()["status"], status_with({{"profile", nullptr}})), ElementsAre("No profile in use / "));
  EXPECT_THAT(told(script()["status"], status_with({{"profile", nullptr}, {"off", true}})),
              ElementsAre("Remapping is off / "));
}

TEST(Notes, APauseNamesTheWayBack) {
  const Json paused = with_pads({pad_with({{"state", "paused"}})});
  EXPECT_THAT(told(script()["status"], paused), ElementsAre("Player 1 paused / Hold select+start to resume"));
  EXPECT_THAT(told(paused, script()["status"]), ElementsAre("Player 1 resumed / doom"));
}

TEST(Notes, ABrokenSaveIsToldOnceAndSoIsItsRepair) {
  Json broken = script()["status"];
  broken["holders"][0]["error"] = "/home/ann/doom.toml:1:9: error: a/b is no key\n  south = \"a/b\"";
  EXPECT_THAT(told(script()["status"], broken),
              ElementsAre("Could not reload doom / doom.toml:1:9: error: a/b is no key"));
  EXPECT_THAT(told(broken, broken), IsEmpty());
  EXPECT_THAT(told(broken, script()["status"]), ElementsAre("Reloaded doom / "));
}

TEST(Notes, TwinsOnOneAdapterComeAndGoOneByOne) {
  const Json first = pad_with({{"name", "Twin"}});
  const Json second = pad_with({{"name", "Twin"}, {"player", 2}, {"node", "other"}});
  EXPECT_THAT(told(with_pads({second}), with_pads({first, second})), ElementsAre("Player 1 connected / Twin"));
  EXPECT_THAT(told(with_pads({first, second}), with_pads({second})), ElementsAre("Player 1 disconnected / Twin"));
}

TEST(Notes, ANewNodeOrAnIgnoredPadIsNoNews) {
  const Json ignored = pad_with({{"player", nullptr}, {"port", "usb-9"}, {"node", "ninth"}});
  EXPECT_THAT(told(script()["status"], with_pads({pad_with({{"node", "new"}}), ignored})), IsEmpty());
}

TEST(Notes, ABatteryIsToldWhenItGetsLowAndAgainWhenNearlyEmpty) {
  const std::string whose = " / Player 1, DualSense Wireless Controller";
  EXPECT_THAT(told(with_battery(25, nullptr), with_battery(15, nullptr)), ElementsAre("Battery low: 15%" + whose));
  EXPECT_THAT(told(with_battery(15, nullptr), with_battery(10, nullptr)), IsEmpty());
  EXPECT_THAT(told(with_battery(nullptr, "low"), with_battery(nullptr, "critical")),
              ElementsAre("Battery almost empty" + whose));
  EXPECT_THAT(told(with_battery(25, nullptr), with_battery(5, nullptr, true)), IsEmpty());
}

}  // namespace
}  // namespace stickmap::test
