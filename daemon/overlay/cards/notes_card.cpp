#include <algorithm>

#include "overlay/cards/cards.h"
#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {
namespace {

constexpr Lettering kHeadline{24, true};
constexpr qreal kWidestNoteText = 480;
constexpr qreal kNoteTextLeft = 48;
constexpr qreal kNotePadding = 14;

struct PlacedNote {
  QString title;
  QStringList detail;
  QColor color;
  QRectF box;
};

QColor color_of(Note::Mood mood) {
  switch (mood) {
    case Note::Mood::good:
      return kGoodColor;
    case Note::Mood::bad:
      return kBadColor;
    case Note::Mood::plain:
      break;
  }
  return kAccentColor;
}

PlacedNote place_note(const Note& note, qreal top) {
  PlacedNote placed{plain_text(note.title), kHintLettering.wrap(plain_text(note.detail), kWidestNoteText, 3),
                    color_of(note.mood)};
  qreal text_width = kHeadline.width_of(placed.title);
  for (const QString& line : placed.detail) text_width = std::max(text_width, kHintLettering.width_of(line));
  const qreal width = kNoteTextLeft + std::min(text_width, kWidestNoteText) + kPadding;
  const qreal detail_height = kHintLettering.line_height() * static_cast<qreal>(placed.detail.size());
  placed.box = {0, top, width, kHeadline.line_height() + detail_height + 2 * kNotePadding};
  return placed;
}

void draw_note(QPainter& painter, const PlacedNote& note) {
  const QRectF text = note.box.adjusted(kNoteTextLeft, kNotePadding, -kPadding, -kNotePadding);
  const QRectF title(text.topLeft(), QSizeF(text.width(), kHeadline.line_height()));
  fill_circle(painter, {note.box.left() + 26, title.center().y()}, 8, note.color);
  kHeadline.draw(painter, title, note.title);
  kHintLettering.draw(painter, {title.bottomLeft(), text.bottomRight()}, note.detail);
}

}  // namespace

Card notes_card(const std::vector<Note>& notes) {
  constexpr qreal kBetweenNotes = 10;
  Card card{.place = Qt::AlignTop | Qt::AlignRight};
  std::vector<PlacedNote> placed;
  qreal top = 0;
  qreal widest = 0;
  for (const Note& note : notes) {
    placed.push_back(place_note(note, top));
    widest = std::max(widest, placed.back().box.width());
    top = placed.back().box.bottom() + kBetweenNotes;
  }
  for (PlacedNote& note : placed) {
    note.box.setWidth(widest);
    card.plates.push_back({note.box});
  }
  card.draw = [placed](QPainter& painter) {
    for (const PlacedNote& note : placed) draw_note(painter, note);
  };
  return card;
}

}  // namespace stickmap::overlay
