#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "core/units.h"
#include "overlay/cards/cards.h"
#include "overlay/drawing/lettering.h"

// A dial that shows each entry's direction, with the labels around it: sixteen wedges leave no room for words.
namespace stickmap::overlay {
namespace {

constexpr qreal kDialRadius = 132;
constexpr qreal kWedgeOuterRadius = 122;
constexpr qreal kWedgeInnerRadius = 92;
constexpr qreal kLabelHeight = 46;
constexpr qreal kLabelGap = 6;
constexpr qreal kLabelPadding = 20;
constexpr qreal kNarrowestLabel = 64;
constexpr qreal kWidestLabel = 280;

struct MenuLabel {
  QString text;
  QRectF box;
};

// Labels go down each side in even steps, so that neighbors never meet, whatever their widths.
QRectF label_box(int index, int count, qreal width) {
  constexpr qreal kClearOfDial = kDialRadius + 12;
  const qreal reach = std::max(kClearOfDial + kLabelHeight / 2, (kLabelHeight + kLabelGap) * count / 4);
  const int steps_from_top = std::min(index, count - index);
  const qreal y = reach * (4.0 * steps_from_top / count - 1);
  if (index == 0 || 2 * index == count) return box_around({0, y}, width, kLabelHeight);

  // The label's round end touches a circle about the dial, or lies further out in its own direction.
  const qreal end_radius = kLabelHeight / 2;
  const qreal orbit = kClearOfDial + end_radius;
  const qreal touching = std::sqrt(std::max(0.0, orbit * orbit - y * y));
  const qreal in_its_direction = reach * std::sin(radians(360.0 * steps_from_top / count));
  const qreal center = std::max(touching, in_its_direction) - end_radius + width / 2;
  return box_around({2 * index < count ? center : -center, y}, width, kLabelHeight);
}

QPainterPath wedge(int index, int count) {
  constexpr qreal kGapDegrees = 2.5;
  const qreal sweep = 360.0 / count - kGapDegrees;
  // Qt counts counterclockwise from the right.
  const qreal start = 90 - 360.0 * index / count - sweep / 2;
  const QRectF outer = box_around({}, 2 * kWedgeOuterRadius, 2 * kWedgeOuterRadius);
  QPainterPath path;
  path.arcMoveTo(outer, start);
  path.arcTo(outer, start, sweep);
  path.arcTo(box_around({}, 2 * kWedgeInnerRadius, 2 * kWedgeInnerRadius), start + sweep, -sweep);
  path.closeSubpath();
  return path;
}

void draw_choice_in_dial(QPainter& painter, const QString& label) {
  const QRectF box = box_around({}, 156, 84);
  const Lettering large{24, true};
  const Lettering lettering = large.width_of(label) <= box.width() ? large : Lettering{19};
  lettering.draw(painter, box, lettering.wrap(label, box.width(), 3), Qt::AlignHCenter);
}

void draw_menu(QPainter& painter, const std::vector<MenuLabel>& labels, std::optional<int> choice) {
  const int count = static_cast<int>(labels.size());
  for (int index = 0; index < count; ++index) {
    const auto& [text, box] = labels[static_cast<std::size_t>(index)];
    const bool is_chosen = choice == index;
    painter.fillPath(wedge(index, count), is_chosen ? kAccentColor : kRaisedColor);
    if (is_chosen) {
      fill_rounded(painter, box, kLabelHeight / 2, kAccentColor);
      draw_choice_in_dial(painter, text);
    }
    kLabelLettering.in(is_chosen ? kInkColor : kTextColor)
        .draw(painter, box.adjusted(kLabelPadding, 0, -kLabelPadding, 0), text, Qt::AlignHCenter);
  }
  if (!choice) fill_circle(painter, {}, 9, kLineColor);
}

}  // namespace

Card menu_card(const MenuView& menu) {
  Card card{.plates = {{box_around({}, 2 * kDialRadius, 2 * kDialRadius), kDialRadius}}};
  std::vector<MenuLabel> labels;
  qreal width = kNarrowestLabel;
  for (const std::string& entry : menu.entries) {
    labels.push_back({plain_text(entry)});
    width = std::max(width, kLabelLettering.width_of(labels.back().text) + 2 * kLabelPadding);
  }
  // One width for all keeps the dial in the middle.
  int index = 0;
  for (MenuLabel& label : labels) {
    label.box = label_box(index++, static_cast<int>(labels.size()), std::min(width, kWidestLabel));
    card.plates.push_back({label.box, kLabelHeight / 2});
  }
  card.draw = [labels, choice = menu.choice](QPainter& painter) { draw_menu(painter, labels, choice); };
  return card;
}

}  // namespace stickmap::overlay
