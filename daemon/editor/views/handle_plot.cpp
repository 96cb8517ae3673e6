#include "editor/views/handle_plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/model/form_order.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

HandlePlot::HandlePlot(std::shared_ptr<ControlSheet> sheet) : sheet_(std::move(sheet)), stick_(sheet_->stick()) {
  setMouseTracking(true);
}

void HandlePlot::show_settings() {
  stick_ = sheet_->stick();
  update();
}

void HandlePlot::show_stick(Vec2 position) {
  if (position == position_) return;
  position_ = position;
  update();
}

std::optional<QPointF> HandlePlot::place_of_handle(std::string_view setting) const {
  for (const Handle& handle : handles())
    if (handle.setting == setting) return at(handle.place);
  return std::nullopt;
}

Json HandlePlot::number_for(std::string_view setting, double number) const {
  const Field& field = sheet_->field(setting);
  const double step = field.range.most > 10 ? 1 : 0.01;
  return written_number(std::clamp(std::round(number / step) * step, field.range.least, field.range.most), field);
}

QColor HandlePlot::shade(qreal share) const { return mixed(palette().base().color(), palette().text().color(), share); }

void HandlePlot::paint_dot(QPainter& painter, Vec2 place, bool is_filled) const {
  painter.setPen(QPen(is_filled ? shade(0) : shade(0.9), 1.5));
  painter.setBrush(is_filled ? QBrush(shade(0.9)) : QBrush());
  painter.drawEllipse(at(place), 5, 5);
}

void HandlePlot::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(scaled(font(), 0.82));
  paint_plot(painter);
  const QColor accent = palette().highlight().color();
  for (const Handle& handle : handles()) {
    const qreal half = handle.setting == hovered_ ? 6.5 : 5;
    painter.setPen(QPen(shade(0), 1.5));
    painter.setBrush(accent);
    painter.drawRoundedRect(QRectF(at(handle.place) - QPointF(half, half), QSizeF(2 * half, 2 * half)), 2, 2);
  }
}

std::optional<HandlePlot::Handle> HandlePlot::handle_near(const QPointF& pixel) const {
  qreal nearest_distance = 14;
  std::optional<Handle> nearest_handle;
  for (Handle& handle : handles()) {
    const qreal distance = QLineF(at(handle.place), pixel).length();
    if (distance >= nearest_distance) continue;
    nearest_distance = distance;
    nearest_handle = std::move(handle);
  }
  return nearest_handle;
}

void HandlePlot::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) in_hand_ = handle_near(event->position());
}

void HandlePlot::mouseMoveEvent(QMouseEvent* event) {
  if (in_hand_) {
    const QPointF place = to_pixels().inverted().map(event->position());
    sheet_->set(sheet_->field(in_hand_->setting), in_hand_->value_at({place.x(), place.y()}));
    return;
  }
  const std::optional<Handle> handle = handle_near(event->position());
  const std::string hovered = handle ? handle->setting : "";
  if (hovered == hovered_) return;
  hovered_ = hovered;
  setCursor(handle ? Qt::SizeAllCursor : Qt::ArrowCursor);
  setToolTip(handle ? plain_tip("Drag to change: " + qt(caption_of(sheet_->field(hovered)))) : "");
  update();
}

void HandlePlot::mouseReleaseEvent(QMouseEvent* /*event*/) { in_hand_.reset(); }

void HandlePlot::leaveEvent(QEvent* /*event*/) {
  hovered_.clear();
  update();
}

}  // namespace stickmap::editor
