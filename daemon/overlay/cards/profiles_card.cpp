#include <algorithm>

#include "overlay/cards/cards.h"
#include "overlay/drawing/badge.h"
#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {
namespace {

constexpr qreal kListWidth = 560;
constexpr qreal kListTitleHeight = 52;
constexpr qreal kProfileHeight = 46;
constexpr qreal kProfileInset = 16;
constexpr int kMostProfilesShown = 7;

struct ProfileRow {
  QString name;
  bool is_chosen = false;
  bool is_active = false;
};

// The choice stays in the middle, but for the ends of the list.
std::vector<ProfileRow> rows_around(const ProfileList& list, int choice) {
  const int shown = std::min(list.size(), kMostProfilesShown);
  const int first = std::clamp(choice - shown / 2, 0, list.size() - shown);
  std::vector<ProfileRow> rows;
  for (int index = first; index < first + shown; ++index)
    rows.push_back({plain_text(list.name(index)), index == choice, list.active() == index});
  return rows;
}

void draw_profile(QPainter& painter, const QRectF& box, const ProfileRow& row) {
  QRectF text = box.adjusted(kProfileInset, 0, -kProfileInset, 0);
  if (row.is_chosen) fill_rounded(painter, box, 10, kAccentColor);
  if (row.is_active) {
    const QString mark = "in use";
    kHintLettering.in(row.is_chosen ? kInkColor : kGoodColor).draw(painter, text, mark, Qt::AlignRight);
    text.setRight(text.right() - kHintLettering.width_of(mark) - kProfileInset);
  }
  kLabelLettering.in(row.is_chosen ? kInkColor : kTextColor).draw(painter, text, row.name);
}

}  // namespace

Card profiles_card(const ProfileList& list, int moved) {
  std::vector<ProfileRow> rows;
  QString position;
  QString description = "There are no profiles.";
  if (const auto choice = list.choice(moved)) {
    rows = rows_around(list, *choice);
    position = QString("%1 of %2").arg(*choice + 1).arg(list.size());
    description = plain_text(list.description(*choice));
  }
  const QRectF title(kProfileInset, 0, kListWidth - 2 * kProfileInset, kListTitleHeight);
  const qreal rule = title.bottom() + kProfileHeight * static_cast<qreal>(rows.size()) + 12;
  const QRectF about(title.left(), rule + 8, title.width(), 2 * kHintLettering.line_height() + 8);
  const QRectF hints(0, about.bottom() + 4, kListWidth, 40);
  const auto draw = [=](QPainter& painter) {
    kTitleLettering.draw(painter, title, "Profiles");
    kHintLettering.draw(painter, title, position, Qt::AlignRight);
    QRectF box(0, title.bottom(), kListWidth, kProfileHeight);
    for (const ProfileRow& row : rows) {
      draw_profile(painter, box, row);
      box.translate(0, kProfileHeight);
    }
    painter.fillRect(QRectF(title.left(), rule, title.width(), 1), kLineColor);
    kHintLettering.in(kTextColor).draw(painter, about, kHintLettering.wrap(description, about.width(), 2));
    draw_hints(painter, hints, {{"dpad", "Move"}, {"south", "Use"}, {"east", "Close"}});
  };
  return {.plates = {{QRectF(0, 0, kListWidth, hints.bottom()).adjusted(-14, -10, 14, 12)}}, .draw = draw};
}

}  // namespace stickmap::overlay
