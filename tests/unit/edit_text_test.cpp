// Editing a profile's text in place.
#include "config/edit_text.h"

#include <gmock/gmock.h>

#include "config/describe.h"
#include "config/edit_outline.h"
#include "support/folders.h"
#include "support/random_profile.h"
#include "system/places.h"

namespace stickmap::test {
namespace {

// The value is as after `set PATH`. An empty one removes.
std::string edited(const std::string& text, const std::string& path, const std::string& value) {
  return with_value({"test", text}, key_path(path), value.empty() ? Json() : typed_value({path, value}));
}

TEST(EditText, AValueChangesInPlaceHoweverItsLineIsWritten) {
  EXPECT_EQ(edited("South='z'# fire\n", "south", "x"), "South=\"x\"# fire\n");
  EXPECT_EQ(edited("south = \"z\"\n", "south.to", "1"), "south = \"1\"\n");
  EXPECT_EQ(edited("'North + South' = 'z'", "south+north", "x"), "'North + South' = \"x\"");
  EXPECT_EQ(edited("dpad . deadzone = 0.1\n", "dpad.deadzone", "0.2"), "dpad . deadzone = 0.2\n");
  EXPECT_EQ(edited("west = {label='é#',to='z'}", "west.to", "x"), "west = {label='é#',to=\"x\"}");
  EXPECT_EQ(edited("[dpad]\nto = 'wasd'\n", "dpad", "arrows"), "[dpad]\nto = \"arrows\"\n");
}

TEST(EditText, AlignedCommentsStayInTheirColumn) {
  EXPECT_EQ(edited("south = \"z\"      # fire\n", "south", "ctrl"), "south = \"ctrl\"   # fire\n");
  EXPECT_EQ(edited("south = \"z\"   # fire\n", "south", "space"), "south = \"space\"  # fire\n");
}

TEST(EditText, TheShortFormGrowsIntoATableAndBack) {
  const std::string grown = edited("south = \"z\"\n", "south.turbo", "10Hz");
  EXPECT_EQ(grown, "south = { to = \"z\", turbo = \"10Hz\" }\n");
  EXPECT_EQ(edited(grown, "south.turbo", ""), "south = \"z\"\n");
  EXPECT_EQ(edited("south = { turbo = \"1Hz\" }\neast = 'x'\n", "south.turbo", ""), "east = 'x'\n");
}

TEST(EditText, NewLinesGoWhereAPersonWouldPutThem) {
  const std::string text = "#:schema x\nsouth = \"z\"\n\n# Careful\n[Layer.A]\n  east = \"x\"\n";
  EXPECT_EQ(edited(text, "west", "c"),
            "#:schema x\nsouth = \"z\"\nwest = \"c\"\n\n# Careful\n[Layer.A]\n  east = \"x\"\n");
  EXPECT_EQ(edited(text, "layer.a.west", "c"), text + "  west = \"c\"\n");
  EXPECT_EQ(edited(text, "layer.b.west", "c"), text + "\n[Layer.b]\nwest = \"c\"\n");
  EXPECT_EQ(edited(text, "motor.m.to", "c"), text + "\n[motor.m]\nto = \"c\"\n");
  EXPECT_THAT(edited(text, "match", "[\"a\"]"), testing::StartsWith("#:schema x\nmatch = [\"a\"]\n\nsouth"));
  EXPECT_EQ(edited("description = 'a'", "south", "z"), "description = 'a'\n\nsouth = \"z\"\n");
}

TEST(EditText, AWindowsFileStaysOne) {
  EXPECT_EQ(edited("\xef\xbb\xbfsouth = 'z'\r\n", "east", "x"), "\xef\xbb\xbfsouth = 'z'\r\neast = \"x\"\r\n");
  EXPECT_EQ(edited("\xef\xbb\xbfsouth = 'z' # a\r\n", "south", ""), "\xef\xbb\xbf# a\r\n");
}

TEST(EditText, AListOfManyLinesKeepsItsShape) {
  const std::string text = "match = [\n  'a',  # one\n  'b'  # two\n]\n";
  EXPECT_EQ(edited(text, "match", R"(["a", "b", "c"])"), "match = [\n  'a',  # one\n  'b',  # two\n  \"c\",\n]\n");
  EXPECT_EQ(edited(text, "match", R"(["b"])"), "match = [\n  # one\n  'b'  # two\n]\n");
  EXPECT_EQ(edited(text, "match", "c"), "# one\n# two\nmatch = \"c\"\n");
  EXPECT_EQ(edited("match = ['a', 'b', 'c']", "match", R"(["a"])"), "match = ['a']");
}

TEST(EditText, ALayerOutlastsItsLastLine) {
  EXPECT_EQ(edited("[layer.a]\nsouth = 'z'\n", "layer.a.south", ""), "[layer.a]\n");
  EXPECT_EQ(edited("layer.a.south = 'z'\n", "layer.a.south", ""), "[layer.a]\n");
  EXPECT_EQ(edited("east = 'x'\n\n[layer.a]\nsouth = 'z'\n", "layer.a", ""), "east = 'x'\n");
}

TEST(EditText, ANameChangesWhereverItStands) {
  const SourceFile file{"test", "[layer.a]\nsouth = 'a'\n[layer.a.dpad]\nto = 'wasd'\n[layer.b]\n"};
  EXPECT_EQ(with_name(file, {"layer", "a"}, "My Menu"),
            "[layer.\"my menu\"]\nsouth = 'a'\n[layer.\"my menu\".dpad]\nto = 'wasd'\n[layer.b]\n");
  EXPECT_THROW(with_name(file, {"layer", "a"}, "B"), Failure);
}

TEST(EditText, WhatCannotBeEditedSaysWhy) {
  using testing::HasSubstr;
  using testing::ThrowsMessage;
  EXPECT_THAT([] { edited("south = z", "east", "x"); }, ThrowsMessage<Failure>(HasSubstr("test:1:9")));
  EXPECT_THAT([] { edited("east = 'z'\nEast = 'x'", "east", "c"); }, ThrowsMessage<Failure>(HasSubstr("twice")));
  EXPECT_THAT([] { edited("", "a..b", "x"); }, ThrowsMessage<Failure>(HasSubstr("not the path")));
  EXPECT_THAT([] { edited("focus = true", "focus.a", "x"); }, ThrowsMessage<Failure>(HasSubstr("one value")));
}

// Every value under its dotted path, with short forms spelled out. Lists count as values.
using Meaning = std::map<KeyPath, nlohmann::json>;

void add_meaning(Meaning& meaning, const KeyPath& path, const Json& value) {
  if (value.is_object()) {
    for (const auto& [name, member] : value.items()) add_meaning(meaning, path / name, member);
  } else if (!value.is_null()) {
    meaning[is_binding(path) ? path / "to" : path] = nlohmann::json::parse(to_text(value));
  }
}

Meaning meaning_of(const std::string& text) {
  Meaning meaning;
  add_meaning(meaning, {}, tree_of({"test", text}));
  return meaning;
}

class RandomEdits {
 public:
  explicit RandomEdits(std::uint32_t seed) : random_(seed) {}

  // With a numbered comment on most lines, and sometimes as Windows saves it.
  std::string dressed(const std::string& text) {
    const char* line_break = random_.one_in(3) ? "\r\n" : "\n";
    std::string result = random_.one_in(4) ? "\xef\xbb\xbf" : "";
    for (const std::string_view line : split(text, '\n')) {
      result += pick({"", "", "  ", "\t"}) + std::string(line);
      if (!random_.one_in(3)) result += fmt::format("{}# <{}> '\" [x] = {{", pick({"", " ", "    "}), ++comments);
      result += line_break;
    }
    return random_.one_in(4) ? std::string(trim(result)) : result;
  }

  std::pair<KeyPath, Json> edit() {
    const std::string scope = pick({"", "", "", "layer.a.", "layer.weapons.", "player.2.", "player.2.layer.a."});
    const std::string button = scope + pick({"south", "east", "west", "north", "select+north", "right_trigger"});
    const std::string stick = scope + pick({"left_stick", "dpad"});
    const std::string motor = scope + pick({"motor.turn", "motor.steering"});
    const std::vector<std::pair<std::string, Json>> edits{
        {button, target()},
        {button, {{"tap", target()}, {"hold", {{"to", target()}, {"toggle", true}}}}},
        {button + pick({".to", ".hold", ".hold.to", ".tap.label", ".label"}), target()},
        {button + pick({".macro", ".hold.macro"}), list()},
        {stick + pick({".deadzone", ".outer"}), random_.below(90) / 100.0},
        {stick + ".to", random_.one_in(2) ? Json("wasd") : Json{{"up", target()}, {"down", target()}}},
        {motor + ".to", list()},
        {motor, {{"from", {{"throttle", -1}, {"rudder", 0.5}}}, {"to", target()}}},
        {pick({"match", "extends"}), list()},
        {pick({"description", "shake.to"}), target()}};
    auto [path, value] = random_.pick(edits);
    if (random_.one_in(40)) return {key_path(pick({"layer.a", "player.2", "motor"})), Json()};
    return {key_path(path), random_.one_in(4) ? Json() : value};
  }

  int comments = 0;

 private:
  std::string pick(std::initializer_list<const char*> choices) { return random_.pick(choices); }
  Json target() { return pick({"z", "x", "ctrl+s", "#", "\"", "\\", "'''", "é ] }", "a\nb", "a, b = c"}); }

  Json list() {
    Json elements = Json::array();
    for (int left = random_.below(5); left > 0; --left)
      elements.push_back(random_.one_in(6) ? Json{{"text", target()}} : Json(pick({"a", "b", "c"})));
    return elements;
  }

  Random random_;
};

// TOML's rarer ways to say the same.
constexpr const char* kOddProfile = R"(extends = [
  'a',
  """b"""
  , "c"
]
south.To = 'z'
"s\u006futh" . hold . to = "x"
east={hold.to='x',macro=[
  "a",
  { text = '#' },
  "b"],hold.toggle=true}
layer.a.west = "z"
layer.weapons = { south = "1", dpad = { to = { up = "i" } } }
[[match]]
program = "a"
[[match]]
program = "b"
[ player . 2 . layer . a . north . hold ]
to = "x"
[left_stick.to]
up = "i"
[motor]
turn.from.throttle = 1
[player.2])";

TEST(EditText, RandomEditsParseMeanWhatWasSetAndKeepEveryComment) {
  const std::vector<Path> shipped = profiles_in(source_folder() / "profiles");
  for (std::uint32_t seed = 0; seed < 240; ++seed) {
    RandomEdits random(seed);
    std::string text = random.dressed(seed % 2 == 0 ? kOddProfile : text_of(shipped[seed / 2 % shipped.size()]));
    const bool is_windows = text.find('\r') != std::string::npos;
    Meaning expected = meaning_of(text);
    for (int round = 0; round < 12; ++round) {
      const auto [path, value] = random.edit();
      SCOPED_TRACE(fmt::format("seed {}: {} = {} in\n{}", seed, join(path, "."), to_text(value), text));
      text = with_value({"test", text}, path, value);

      std::erase_if(expected, [&path = path](const auto& entry) { return is_within(entry.first, path); });
      add_meaning(expected, path, value);
      ASSERT_EQ(meaning_of(text), expected) << text;
      const std::string comments = join(comments_in(text), "\n");
      for (int number = 1; number <= random.comments; ++number)
        ASSERT_NE(comments.find(fmt::format("# <{}> '\" [x] = {{", number)), std::string::npos) << text;
      ASSERT_EQ(std::ranges::count(text, '\r'), is_windows ? std::ranges::count(text, '\n') : 0) << text;
      ASSERT_EQ(with_value({"test", text}, path, value), text);
    }
  }
}

TEST(EditText, ChangingAnyValueOfAShippedProfileTouchesOneLine) {
  for (const Path& file : profiles_in(source_folder() / "profiles")) {
    const std::string text = text_of(file);
    const auto before = split(text, '\n');
    for (const auto& [path, value] : meaning_of(text)) {
      if (value.is_array()) continue;
      const std::string changed = with_value({"test", text}, path, "changed");
      const auto after = split(changed, '\n');
      ASSERT_EQ(after.size(), before.size()) << changed;
      int differing = 0;
      for (std::size_t i = 0; i < after.size(); ++i) differing += static_cast<int>(after[i] != before[i]);
      EXPECT_EQ(differing, 1) << changed;
    }
  }
}

}  // namespace
}  // namespace stickmap::test
