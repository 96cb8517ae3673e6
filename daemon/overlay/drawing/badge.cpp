#include "overlay/drawing/badge.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {
namespace {

constexpr Lettering kChipLettering{17, true};
constexpr qreal kChipPadding = 8;
constexpr qreal kPlusWidth = 19;

struct Arm {
  std::string_view face_button;
  std::string_view dpad_button;
  QPointF direction;
};

constexpr auto kArms = std::to_array<Arm>({{"north", "dpad_up", {0, -1}},
                                           {"south", "dpad_down", {0, 1}},
                                           {"west", "dpad_left", {-1, 0}},
                                           {"east", "dpad_right", {1, 0}}});

constexpr auto kShortNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"left_bumper", "LB"},
    {"right_bumper", "RB"},
    {"left_trigger", "LT"},
    {"right_trigger", "RT"},
    {"left_stick", "L stick"},
    {"right_stick", "R stick"},
    {"left_stick_click", "L click"},
    {"right_stick_click", "R click"},
});

QString word_for(std::string_view control) {
  for (const auto& [name, short_name] : kShortNames)
    if (name == control) return plain_text(short_name);
  const QString words = plain_text(control).replace('_', ' ').replace('.', ' ');
  return words.left(1).toUpper() + words.mid(1);
}

void draw_face_buttons(QPainter& painter, const QPointF& center, const QPointF& lit) {
  for (const Arm& arm : kArms)
    fill_circle(painter, center + arm.direction * 9.5, 5.5, arm.direction == lit ? kAccentColor : kLineColor);
}

void draw_dpad(QPainter& painter, const QPointF& center, const QPointF& lit) {
  const QColor color = lit.isNull() ? kAccentColor : kLineColor;
  fill_rounded(painter, box_around(center, 30, 10), 2, color);
  fill_rounded(painter, box_around(center, 10, 30), 2, color);
  fill_rounded(painter, box_around(center + lit * 10, 10, 10), 2, kAccentColor);
}

}  // namespace

Badge::Badge(std::string_view control, qreal widest) {
  for (const std::string_view one : split(control, '+')) chips_.push_back(chip_for(one));
  if (width() > widest) chips_ = {{.word = word_for(control), .width = widest}};
}

Badge::Chip Badge::chip_for(std::string_view control) {
  if (control == "dpad") return {.kind = Chip::Kind::dpad};
  for (const Arm& arm : kArms) {
    if (control == arm.face_button) return {.kind = Chip::Kind::face_button, .direction = arm.direction};
    if (control == arm.dpad_button) return {.kind = Chip::Kind::dpad, .direction = arm.direction};
  }
  const QString word = word_for(control);
  return {.word = word, .width = kChipLettering.width_of(word) + 2 * kChipPadding};
}

qreal Badge::width() const {
  qreal total = -kPlusWidth;
  for (const Chip& chip : chips_) total += chip.width + kPlusWidth;
  return total;
}

void Badge::draw(QPainter& painter, QPointF left_middle) const {
  for (const Chip& chip : chips_) {
    const QRectF box(left_middle.x(), left_middle.y() - kHeight / 2, chip.width, kHeight);
    switch (chip.kind) {
      case Chip::Kind::face_button:
        draw_face_buttons(painter, box.center(), chip.direction);
        break;
      case Chip::Kind::dpad:
        draw_dpad(painter, box.center(), chip.direction);
        break;
      case Chip::Kind::word:
        fill_rounded(painter, box, 8, kRaisedColor);
        kChipLettering.in(kAccentColor)
            .draw(painter, box.adjusted(kChipPadding, 0, -kChipPadding, 0), chip.word, Qt::AlignHCenter);
        break;
    }
    if (&chip != &chips_.back())
      kHintLettering.draw(painter, {box.topRight(), QSizeF(kPlusWidth, kHeight)}, "+", Qt::AlignHCenter);
    left_middle.rx() += chip.width + kPlusWidth;
  }
}

void draw_hints(QPainter& painter, const QRectF& box, const std::vector<Hint>& hints) {
  constexpr qreal kAfterBadge = 8;
  constexpr qreal kBetweenHints = 26;
  qreal total = -kBetweenHints;
  for (const Hint& hint : hints)
    total += Badge(hint.control).width() + kAfterBadge + kHintLettering.width_of(hint.does) + kBetweenHints;
  qreal left = box.center().x() - total / 2;
  for (const Hint& hint : hints) {
    const Badge badge(hint.control);
    badge.draw(painter, {left, box.center().y()});
    left += badge.width() + kAfterBadge;
    const qreal width = kHintLettering.width_of(hint.does);
    kHintLettering.draw(painter, {left, box.top(), width, box.height()}, hint.does);
    left += width + kBetweenHints;
  }
}

}  // namespace stickmap::overlay
