#include "service/control/holders.h"

#include <gmock/gmock.h>

#include "service/control/profile_memory.h"

namespace stickmap::test {
namespace {

TEST(Holders, TheNewestWinsButWatchNeverDisplacesRun) {
  Holders holders;
  const auto active = [&](int player = 0) {
    return holders.active(player) != nullptr ? holders.active(player)->name : "none";
  };
  holders.add({.kind = HoldKind::use, .name = "used"});
  holders.add({.kind = HoldKind::by_default, .name = "default"});
  holders.add({.kind = HoldKind::run, .client = 1, .name = "run"});
  holders.add({.kind = HoldKind::watch, .client = 2, .name = "watched"});
  holders.add({.kind = HoldKind::use, .player = 1, .name = "second"});
  EXPECT_EQ(active(), "run");
  EXPECT_EQ(active(1), "second");
  holders.remove_if([](const Holder& holder) { return holder.client == 1; });
  EXPECT_EQ(active(), "watched");
  holders.switch_off(0);
  EXPECT_EQ(active(), "none");
  holders.add({.kind = HoldKind::watch, .client = 2, .name = "next game"});
  EXPECT_EQ(active(1), "next game");
  holders.remove_if([](const Holder& holder) { return holder.client == 2; });
  EXPECT_EQ(active(), "default");
}

TEST(Holders, OneWhoseGameIsInTheBackgroundStaysActiveButLetsTheNextBeneathPlay) {
  Holders holders;
  const auto in_play = [&] {
    std::string names;
    for (const Holder* holder : holders.in_play(0)) names += holder->name + " ";
    return names;
  };
  const auto profile = std::make_shared<const Profile>();
  holders.add({.kind = HoldKind::use, .name = "desktop"});
  holders.add({.kind = HoldKind::run, .client = 1, .name = "older", .profile = profile});
  holders.add({.kind = HoldKind::run, .client = 2, .name = "newer", .profile = profile});
  holders.held_by(2)->window.focused = false;
  EXPECT_EQ(in_play(), "newer older ");
  holders.held_by(1)->window.focused = false;
  EXPECT_EQ(in_play(), "newer older desktop ");
  holders.held_by(2)->profile = std::make_shared<const Profile>(Profile{.focus = false});
  EXPECT_EQ(in_play(), "newer ");
}

TEST(Holders, AUsersProfilesAndTheirOffWaitWhileAnotherHasTheSeat) {
  Holders holders;
  const auto active = [&] { return holders.active(0) != nullptr ? holders.active(0)->name : "none"; };
  holders.add({.kind = HoldKind::by_default, .name = "default"});
  holders.add({.kind = HoldKind::run, .uid = 1, .client = 1, .name = "older"});
  holders.add({.kind = HoldKind::run, .uid = 1, .client = 2, .name = "newer"});
  EXPECT_TRUE(holders.set_aside(1));
  EXPECT_EQ(active(), "default");
  holders.switch_off(2);
  EXPECT_FALSE(holders.set_aside(2));
  holders.bring_back(1);
  EXPECT_EQ(active(), "newer");
  holders.set_aside(1);
  holders.bring_back(2);
  EXPECT_EQ(active(), "none");
}

TEST(Holders, AllProfilesTogetherStayUnderALimit) {
  constexpr std::size_t kLargeText = 15'000'000;
  auto first = keep_within_limit({}, kLargeText);
  EXPECT_THAT([&] { keep_within_limit({}, kLargeText); },
              testing::ThrowsMessage<Failure>(testing::HasSubstr("128 MiB together")));
  first.reset();
  EXPECT_NE(keep_within_limit({}, kLargeText), nullptr);
}

}  // namespace
}  // namespace stickmap::test
