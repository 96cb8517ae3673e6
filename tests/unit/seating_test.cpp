#include "service/devices/seating.h"

#include <gmock/gmock.h>

#include "core/failure.h"

namespace stickmap::test {
namespace {

PadIdentity twin_on(const char* port) { return {"0079:0006", "", port}; }

TEST(Seating, GoesByArrivalAndInAGameGivesAReturningPadItsPlace) {
  Seating seating;
  seating.set_mid_game(true);
  seating.arrive(0, twin_on("a"), {});
  seating.arrive(1, twin_on("b"), {});
  seating.leave(0, {});
  seating.leave(1, {});
  seating.arrive(2, twin_on("b"), {});
  EXPECT_EQ(seating.player_of(2), 1);
  seating.arrive(3, twin_on("a"), {});
  EXPECT_EQ(seating.player_of(3), 0);
}

TEST(Seating, AStandInMakesWayOnlyForAPadThatLeftLately) {
  for (const Duration away : {Duration(1min), Duration(24h)}) {
    Seating seating;
    seating.arrive(0, {"054c:0ce6", "aa", "usb"}, {});
    seating.leave(0, {});
    seating.arrive(1, twin_on("a"), {});
    EXPECT_EQ(seating.player_of(1), 0);
    seating.arrive(2, {"054c:0ce6", "aa", "bluetooth"}, Time{away});
    EXPECT_EQ(seating.player_of(2), away == 1min ? 0 : 1);
    EXPECT_EQ(seating.player_of(1), away == 1min ? 1 : 0);
  }
}

TEST(Seating, PinsMergesIgnoresAndStopsAtSixteen) {
  Seating seating;
  seating.configure(
      {.pads = {{{.port = "wheel"}, 1}, {{.port = "pedals"}, 1}, {{.port = "junk"}, std::nullopt, true}}});
  int key = 0;
  for (const char* port : {"other", "junk", "wheel", "pedals"}) seating.arrive(key++, twin_on(port), {});
  EXPECT_EQ(seating.player_of(0), 1);
  EXPECT_EQ(seating.player_of(1), std::nullopt);
  EXPECT_EQ(seating.player_of(2), 0);
  EXPECT_EQ(seating.player_of(3), 0);
  for (; key < 18; ++key) seating.arrive(key, twin_on(std::to_string(key).c_str()), {});
  EXPECT_EQ(seating.player_of(17), std::nullopt);
  seating.leave(0, {});
  EXPECT_EQ(seating.player_of(17), 1);
}

// Pads 0 and 1, on ports "a" and "b".
Seating two_players() {
  Seating seating;
  seating.arrive(0, twin_on("a"), {});
  seating.arrive(1, twin_on("b"), {});
  return seating;
}

TEST(Seating, ALonePadIsPlayer1ThoughItWasOnceSecond) {
  Seating seating = two_players();
  seating.leave(0, {});
  seating.leave(1, {});
  seating.arrive(2, twin_on("b"), {});
  EXPECT_EQ(seating.player_of(2), 0);
}

TEST(Seating, NobodyMovesUpUntilTheGameEnds) {
  Seating seating = two_players();
  seating.set_mid_game(true);
  seating.leave(0, {});
  seating.set_mid_game(true);
  EXPECT_EQ(seating.player_of(1), 1);
  seating.set_mid_game(false);
  EXPECT_EQ(seating.player_of(1), 0);
}

TEST(Seating, ANewGameOwesNothingToTheLast) {
  Seating seating = two_players();
  seating.leave(0, {});
  seating.begin_game();
  seating.set_mid_game(true);
  EXPECT_EQ(seating.player_of(1), 0);
  seating.arrive(2, twin_on("a"), {});
  EXPECT_EQ(seating.player_of(1), 0);
  EXPECT_EQ(seating.player_of(2), 1);
}

TEST(Seating, APinBeatsBeingAlone) {
  Seating seating;
  seating.configure({.pads = {{{.port = "b"}, 2}}});
  seating.arrive(0, twin_on("b"), {});
  seating.begin_game();
  EXPECT_EQ(seating.player_of(0), 1);
  EXPECT_THAT([&] { seating.swap(0, 1); }, testing::ThrowsMessage<Failure>(testing::HasSubstr("player 2 is pinned")));
}

TEST(Seating, ASwapOutlastsSleepAndANewGame) {
  Seating seating = two_players();
  seating.swap(0, 1);
  seating.leave(0, {});
  seating.arrive(2, twin_on("a"), {});
  seating.begin_game();
  EXPECT_EQ(seating.player_of(1), 0);
  EXPECT_EQ(seating.player_of(2), 1);
  seating.swap(1, 3);
  seating.begin_game();
  EXPECT_EQ(seating.player_of(2), 3);
  EXPECT_THROW(seating.swap(4, 5), Failure);
}

TEST(Seating, TheNextServiceSeatsThePadsAsTheyWereInAnyOrder) {
  Seating next;
  next.remember(two_players().seats());
  next.arrive(0, twin_on("b"), {});
  next.close_ranks();
  next.arrive(1, twin_on("a"), {});
  EXPECT_EQ(next.player_of(0), 1);
  EXPECT_EQ(next.player_of(1), 0);
}

}  // namespace
}  // namespace stickmap::test
