#include <fmt/core.h>
#include <gmock/gmock.h>

#include "config/describe.h"
#include "support/process.h"
#include "system/profile_text.h"

namespace stickmap::test {
namespace {

using testing::HasSubstr;

class Extends : public testing::Test {
 protected:
  ProfileText text(const std::string& file) const {
    return read_profile_text(scratch.folder / file, {scratch.folder / "user", scratch.folder / "shipped"});
  }

  std::string error(const std::string& file) const {
    try {
      parse_profile(text(file));
      return "no error";
    } catch (const ConfigError& failure) {
      return failure.what();
    }
  }

  void expect_the_same(const std::string& parent, const std::string& child, const std::string& in_one_file) const {
    scratch.write("shipped/base.toml", parent);
    scratch.write("user/game.toml", "extends = 'base'\n" + child);
    Profile profile = parse_profile(text("user/game.toml"));
    profile.extends.clear();
    EXPECT_EQ(write_profile(profile), write_profile(parse_profile(in_one_file, "whole"))) << child;
  }

  Scratch scratch;
};

TEST_F(Extends, OwnLinesWinAsALayersDo) {
  expect_the_same("south = { to = 'z', turbo = '10Hz' }\neast = 'x'", "south = 'c'", "south = 'c'\neast = 'x'");
  expect_the_same("left_stick = 'arrows'", "left_stick.deadzone = 0.4",
                  "left_stick = { to = 'arrows', deadzone = 0.4 }");
  expect_the_same("'select+north' = 'a'", "'North + select' = 'b'", "'select+north' = 'b'");
  expect_the_same("description = 'd'\nmatch = ['m']\nfull_turn = '9px'", "", "full_turn = '9px'");
  expect_the_same("west.layer = 'l'\n[layer.l]\nsouth = 'a'\neast = 'b'", "[layer.l]\neast = 'c'",
                  "west.layer = 'l'\n[layer.l]\nsouth = 'a'\neast = 'c'");
  expect_the_same("[player.2]\nsouth = 'a'", "[player.2]\neast = 'b'", "[player.2]\nsouth = 'a'\neast = 'b'");
  expect_the_same("left_stick = 'arrows'", "motor.m = { from = 'left_stick.x', to = ['a', 'd'] }",
                  "motor.m = { from = 'left_stick.x', to = ['a', 'd'] }");
  expect_the_same("south = 'a'", "keyboard = 'fr'", "keyboard = 'fr'\nsouth = 'KEY_Q'");
}

TEST_F(Extends, OfSeveralTheLaterWinsAndASharedParentCountsOnce) {
  scratch.write("shipped/base.toml", "south = 'a'\neast = 'a'\nwest = 'a'");
  scratch.write("user/first.toml", "extends = 'base'\neast = 'b'\nwest = 'b'");
  scratch.write("user/parts/second.toml", "extends = 'BASE'\nwest = 'c'");
  scratch.write("user/game.toml", "extends = ['first', 'parts/second.toml']");
  EXPECT_EQ(text("user/game.toml").parents.size(), 3);
  const Json all = describe(parse_profile(text("user/game.toml")));
  EXPECT_EQ(all.value("south", "") + all.value("east", "") + all.value("west", ""), "abc");
}

TEST_F(Extends, AProfileMayExtendTheShippedOneOfItsNameButChangesNoShippedOne) {
  scratch.write("shipped/base.toml", "south = 'a'");
  scratch.write("shipped/other.toml", "extends = 'base'");
  scratch.write("user/base.toml", "extends = 'base'\neast = 'b'");
  EXPECT_EQ(describe(parse_profile(text("user/base.toml")))["south"], "a");
  EXPECT_FALSE(describe(parse_profile(text("shipped/other.toml"))).contains("east"));
}

TEST_F(Extends, ErrorsNameTheirCauseAndTheFileThatTheyAreIn) {
  scratch.write("user/a.toml", "extends = 'b'");
  scratch.write("user/b.toml", "\nextends = './a.toml'");
  EXPECT_THAT(error("user/a.toml"),
              testing::ContainsRegex("b.toml:2:11: error: .*circle: .*a.toml -> .*b.toml -> .*a.toml"));
  scratch.write("user/b.toml", "extends = 'b'");
  EXPECT_THAT(error("user/b.toml"), HasSubstr("\"b\" is this profile itself"));
  scratch.write("user/b.toml", "extends = '../gone.toml'");
  EXPECT_THAT(error("user/a.toml"), HasSubstr("there is no file " + (scratch.folder / "gone.toml").string()));
  scratch.write("shipped/dosbox.toml", "\n\nsouth = 'spcae'");
  scratch.write("user/b.toml", "extends = 'dosbx'");
  EXPECT_THAT(error("user/a.toml"), HasSubstr("did you mean \"dosbox\"?"));
  scratch.write("user/b.toml", "extends = 'dosbox'");
  EXPECT_THAT(error("user/a.toml"), testing::ContainsRegex("dosbox.toml:3:9: error: .*\n    3 \\| south = 'spcae'"));
  EXPECT_THAT([] { parse_profile("extends = 'dosbox'", "sent"); },
              testing::ThrowsMessage<ConfigError>(HasSubstr("were not sent with it")));
}

TEST_F(Extends, GoesEightDeepAndNoFurther) {
  scratch.write("user/p0.toml", "south = 'a'");
  for (int i = 1; i <= 9; ++i) scratch.write(fmt::format("user/p{}.toml", i), fmt::format("extends = 'p{}'", i - 1));
  EXPECT_EQ(error("user/p8.toml"), "no error");
  EXPECT_THAT(error("user/p9.toml"), HasSubstr("deeper than the limit of 8"));
  scratch.write("user/p0.toml", "#" + std::string(200'000, 'x'));
  scratch.write("user/p1.toml", "extends = 'p0'\n#" + std::string(100'000, 'x'));
  EXPECT_THAT(error("user/p1.toml"), HasSubstr("256 KiB"));
}

}  // namespace
}  // namespace stickmap::test
