#include "desktop/pad_painting.h"

namespace stickmap::desktop {

QPainterPath pad_body() {
  const auto point = [](Vec2 place) { return QPointF(place.x, place.y); };
  QPainterPath body(point(pad_outline().back().end));
  for (const OutlinePiece& piece : pad_outline())
    body.cubicTo(point(piece.first_handle), point(piece.second_handle), point(piece.end));
  body.closeSubpath();
  return body;
}

void paint_pad(QPainter& painter, const QColor& body, const QColor& outline,
               const std::function<PartLook(const PadPart&)>& look_of) {
  painter.save();
  painter.setPen(QPen(outline, 2.5));
  painter.setBrush(body);
  painter.drawPath(pad_body());
  QFont print = painter.font();
  print.setPixelSize(16);
  print.setBold(true);
  painter.setFont(print);
  for (const PadPart& part : pad_parts()) {
    const PartLook look = look_of(part);
    const QRectF box = box_of(part).translated(look.shift);
    painter.setPen(Qt::NoPen);
    // The rim sets a stick's cap off from the stick.
    painter.setBrush(body);
    painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), part.radius + 2, part.radius + 2);
    painter.setBrush(look.fill);
    painter.drawRoundedRect(box, part.radius, part.radius);
    painter.setPen(look.ink);
    painter.drawText(box, Qt::AlignCenter, QString::fromUtf8(part.print.data(), std::ssize(part.print)));
  }
  painter.restore();
}

}  // namespace stickmap::desktop
