#include "overlay/pane.h"

#include <QPainterPath>
#include <QStyle>
#include <QWindow>
#include <algorithm>

namespace stickmap::overlay {
namespace {

// Televisions may cut off this much.
constexpr qreal kMonitorMargin = 20;
constexpr qreal kPlateRim = 1.5;
// In pixels, for the soft edge of a plate.
constexpr int kFringe = 1;

}  // namespace

Pane::Pane()
    : QWidget(nullptr, Qt::Tool | Qt::FramelessWindowHint | Qt::X11BypassWindowManagerHint | Qt::WindowStaysOnTopHint |
                           Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus) {
  setAttribute(Qt::WA_TranslucentBackground);
  setAttribute(Qt::WA_ShowWithoutActivating);
  create();
}

void Pane::present(Card card, const QRect& monitor, const QRect& room) {
  const qreal natural_scale = std::min(monitor.width(), monitor.height()) / kMonitorHeight;
  const int margin = qRound(kMonitorMargin * natural_scale);
  const QRect usable = room.adjusted(margin, margin, -margin, -margin);
  const QRectF bounds = card.bounds();
  const qreal scale = std::min({natural_scale, usable.width() / bounds.width(), usable.height() / bounds.height()});
  const QTransform to_pixels =
      QTransform().translate(kFringe, kFringe).scale(scale, scale).translate(-bounds.left(), -bounds.top());
  const bool keeps_outline = to_pixels == to_pixels_ && card.plates == card_.plates;
  card_ = std::move(card);
  to_pixels_ = to_pixels;

  const QSize pixels = (bounds.size() * scale).toSize() + QSize(2 * kFringe, 2 * kFringe);
  setGeometry(QStyle::alignedRect(Qt::LeftToRight, card_.place, pixels, usable));
  // Without a compositor, what is transparent would be black. One can also stop at any time, as KWin's does for a
  // game. The widget's own mask would leave the rest unpainted, and Sway shows it.
  if (!keeps_outline) windowHandle()->setMask(outline());
  show();
  raise();
  update();
}

void Pane::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setTransform(to_pixels_);
  // The rim keeps a plate apart from a dark game.
  painter.setPen(QPen(kLineColor, kPlateRim));
  painter.setBrush(kPlateColor);
  constexpr qreal kInset = kPlateRim / 2;
  for (const auto& [box, radius] : card_.plates)
    painter.drawRoundedRect(box.adjusted(kInset, kInset, -kInset, -kInset), radius - kInset, radius - kInset);
  card_.draw(painter);
}

QRegion Pane::outline() const {
  QRegion region;
  for (const auto& [box, radius] : card_.plates) {
    const qreal corner = radius * to_pixels_.m11() + kFringe;
    QPainterPath path;
    path.addRoundedRect(to_pixels_.mapRect(box).adjusted(-kFringe, -kFringe, kFringe, kFringe), corner, corner);
    // Qt flattens curves coarsely, so that is done at a larger size.
    const QTransform larger = QTransform::fromScale(8, 8);
    region += QRegion(larger.inverted().map(path.toFillPolygon(larger)).toPolygon());
  }
  return region;
}

}  // namespace stickmap::overlay
