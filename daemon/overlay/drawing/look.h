#pragma once

#include <QColor>
#include <QPainter>

// Lengths are in units of 1/720 of the monitor's height, so that a television and a laptop show the same picture.
namespace stickmap::overlay {

inline constexpr qreal kMonitorHeight = 720;
inline constexpr qreal kPadding = 22;
inline constexpr qreal kCornerRadius = 16;

inline constexpr QColor kPlateColor{20, 24, 32, 246};
inline constexpr QColor kRaisedColor{44, 51, 66};
inline constexpr QColor kLineColor{78, 88, 110};
inline constexpr QColor kTextColor{242, 244, 248};
inline constexpr QColor kFaintColor{168, 178, 198};
inline constexpr QColor kAccentColor{255, 196, 77};
// For text on the accent or on the text color.
inline constexpr QColor kInkColor{20, 24, 32};
inline constexpr QColor kGoodColor{95, 211, 154};
inline constexpr QColor kBadColor{255, 112, 112};

inline void fill_rounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& color) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  painter.drawRoundedRect(box, radius, radius);
}

inline QRectF box_around(const QPointF& center, qreal width, qreal height) {
  return {center.x() - width / 2, center.y() - height / 2, width, height};
}

inline void fill_circle(QPainter& painter, const QPointF& center, qreal radius, const QColor& color) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  painter.drawEllipse(center, radius, radius);
}

}  // namespace stickmap::overlay
