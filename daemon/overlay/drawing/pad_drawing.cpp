#include "overlay/drawing/pad_drawing.h"

#include <QPainterPath>

#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {
namespace {

QPainterPath pad_body() {
  const auto point = [](Vec2 place) { return QPointF(place.x, place.y); };
  QPainterPath body(point(pad_outline().back().end));
  for (const OutlinePiece& piece : pad_outline())
    body.cubicTo(point(piece.first_handle), point(piece.second_handle), point(piece.end));
  body.closeSubpath();
  return body;
}

}  // namespace

void draw_pad(QPainter& painter, const std::set<std::string_view>& lit) {
  constexpr Lettering kPrint{16, true};
  const QPainterPath body = pad_body();
  painter.fillPath(body, kRaisedColor);
  painter.strokePath(body, QPen(kLineColor, 2.5));
  for (const PadPart& part : pad_parts()) {
    const QRectF box(part.box.left, part.box.top, part.box.width, part.box.height);
    const bool is_lit = lit.contains(part.control) || (part.control.starts_with("dpad") && lit.contains("dpad"));
    // The rim sets a stick's cap off from the stick.
    fill_rounded(painter, box.adjusted(-2, -2, 2, 2), part.radius + 2, kRaisedColor);
    fill_rounded(painter, box, part.radius, is_lit ? kAccentColor : kLineColor);
    if (part.print.empty()) continue;
    kPrint.in(is_lit ? kInkColor : kTextColor).draw(painter, box, plain_text(part.print), Qt::AlignHCenter);
  }
}

}  // namespace stickmap::overlay
