#include <gtest/gtest.h>
#include <linux/input-event-codes.h>

#include <QGuiApplication>
#include <QImage>
#include <QPainterPath>

#include "desktop/mock_service.h"
#include "overlay/cards/cards.h"
#include "overlay/drawing/lettering.h"

namespace stickmap::test {
namespace {

TEST(ScreenKeyboard, TheCursorStepsOverWideKeysAndWrapsAround) {
  EXPECT_EQ(key_at({}).code, KEY_G);
  EXPECT_EQ(key_at(move_cursor({}, kUp | kRight)).code, KEY_Y);
  const KeyboardCursor on_space{4, 5};
  EXPECT_EQ(key_at(move_cursor(on_space, kRight)).code, KEY_LEFT);
  EXPECT_EQ(key_at(move_cursor(on_space, kLeft)).kind, ScreenKey::Kind::altgr);
  EXPECT_EQ(key_at(move_cursor(on_space, kDown)).code, KEY_5);
  EXPECT_EQ(key_at(move_cursor({0, 0}, kLeft)).code, KEY_BACKSPACE);
  EXPECT_EQ(key_at(move_cursor({0, 13}, kRight)).code, KEY_GRAVE);
}

TEST(ScreenEvent, EveryViewReadsBackAsItWasWritten) {
  for (const Json& events : script()["scenes"]) {
    if (events[0]["event"] != "screen") continue;
    for (const Json& event : events) EXPECT_EQ(screen_event_json(parse_screen_event(event)), event);
  }
}

TEST(ScreenEvent, WhatIsOutOfRangeOrMissingIsRefused) {
  for (const char* bad : {R"({"player":0,"view":"none"})", R"({"player":1})",
                          R"({"player":1,"view":"menu","entries":["a"],"choice":null})",
                          R"({"player":1,"view":"keyboard","row":5,"column":0,"shift":false,"altgr":false})",
                          R"({"player":1,"view":"profiles","moved":4294967296,"picked":false})"})
    EXPECT_THROW(parse_screen_event(Json::parse(bad)), Failure) << bad;
}

TEST(ProfileList, ItStartsAtTheActiveProfileAndWrapsBothWays) {
  const Scratch own;
  const Scratch shipped;
  own.write("Beta.toml", "description = \"Mine\"\n");
  for (const char* name : {"alpha.toml", "beta.toml", "gamma.toml"}) shipped.write(name, "south = 1.5\n");
  const overlay::ProfileList list({own.folder, shipped.folder}, "beta");
  ASSERT_EQ(list.size(), 3);
  EXPECT_EQ(list.choice(0), 1);
  EXPECT_EQ(list.choice(2), 0);
  EXPECT_EQ(list.choice(-5), 2);
  EXPECT_EQ(list.description(1), "Mine");
  EXPECT_TRUE(list.description(0).starts_with("alpha.toml:1:")) << list.description(0);
  EXPECT_EQ(overlay::ProfileList({}, "beta").choice(1), std::nullopt);
}

struct Cards : testing::Test {
  // Qt's fonts need an application, and outlive it.
  static void SetUpTestSuite() {
    static std::array<std::string, 3> words{"overlay-tests", "-platform", "offscreen"};
    static std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    static int count = arguments.size();
    if (qGuiApp == nullptr) new QGuiApplication(count, arguments.data());
  }
};

QPainterPath path_of(const overlay::Plate& plate) {
  QPainterPath path;
  path.addRoundedRect(plate.box, plate.radius, plate.radius);
  return path;
}

TEST_F(Cards, NoLabelOfAnyMenuMeetsAnotherOrTheDial) {
  for (std::size_t count = 2; count <= 16; ++count) {
    for (const std::size_t letters : {1, 200}) {
      const auto plates = overlay::menu_card({std::vector(count, std::string(letters, 'W'))}).plates;
      ASSERT_EQ(plates.size(), count + 1);
      for (std::size_t one = 0; one < plates.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
          EXPECT_FALSE(path_of(plates[one]).intersects(path_of(plates[other])))
              << one << ", " << other << " of " << count;
    }
  }
}

TEST_F(Cards, LongTextWrapsAndThenStaysInItsBox) {
  const QString text = overlay::plain_text("one two\nthree " + std::string(300, 'W'));
  const overlay::Lettering lettering{20};
  const QStringList lines = lettering.wrap(text, lettering.width_of("one two") + 5, 3);
  EXPECT_EQ(lines, (QStringList{"one two", "three", QString(300, 'W')}));

  QImage image(300, 300, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  const QImage blank = image;
  QPainter painter(&image);
  const QRect box(100, 100, 100, 80);
  lettering.draw(painter, box, lines, Qt::AlignHCenter);
  EXPECT_NE(image, blank);
  painter.setCompositionMode(QPainter::CompositionMode_Clear);
  painter.fillRect(box, Qt::transparent);
  EXPECT_EQ(image, blank);
}

}  // namespace
}  // namespace stickmap::test
