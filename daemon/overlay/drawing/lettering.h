#pragma once

#include <QStringList>
#include <string_view>

#include "overlay/drawing/look.h"

// Plain text that stays inside its box. Nothing here reads markup.
namespace stickmap::overlay {

// On one line, without control characters, and no longer than any box could show.
QString plain_text(std::string_view text);

struct Lettering {
  int size = 22;
  bool bold = false;
  QColor color = kTextColor;

  Lettering in(const QColor& other) const { return {size, bold, other}; }
  qreal line_height() const { return size * 1.25; }
  qreal width_of(const QString& text) const;
  // The last line holds all that is left, and is elided when it is drawn.
  QStringList wrap(const QString& text, qreal width, int most_lines) const;

  // In the middle of the box's height. A line that is too wide ends in an ellipsis.
  void draw(QPainter& painter, const QRectF& box, const QStringList& lines, Qt::Alignment side = Qt::AlignLeft) const;
  void draw(QPainter& painter, const QRectF& box, const QString& line, Qt::Alignment side = Qt::AlignLeft) const {
    draw(painter, box, QStringList{line}, side);
  }
};

inline constexpr Lettering kTitleLettering{28, true};
inline constexpr Lettering kLabelLettering{24};
inline constexpr Lettering kBodyLettering{21};
inline constexpr Lettering kHintLettering{19, false, kFaintColor};

}  // namespace stickmap::overlay
