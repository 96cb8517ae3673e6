#include "editor/views/curve_plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "config/value_writer.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

Vec2 in_hundredths(Vec2 point) { return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100}; }

}  // namespace

CurvePlot::CurvePlot(std::shared_ptr<ControlSheet> sheet) : HandlePlot(std::move(sheet)) {
  setObjectName("response");
  setAccessibleName("The stick's output for each tilt");
}

QTransform CurvePlot::to_pixels() const {
  const qreal caption = fontMetrics().height();
  const qreal side = std::min(width(), height()) - caption - 8;
  return QTransform::fromTranslate(caption, (height() + side - caption + 7) / 2).scale(side, -side);
}

Vec2 CurvePlot::on_curve(Vec2 place) const {
  const StickShape& shape = stick_.shape;
  const double input = shape.rescale ? (place.x - shape.deadzone) / (shape.outer - shape.deadzone) : place.x;
  return {std::clamp(input, 0.0, 1.0),
          std::clamp((place.y - shape.anti_deadzone) / (1 - shape.anti_deadzone), 0.0, 1.0)};
}

Vec2 CurvePlot::in_plot(Vec2 point) const {
  const StickShape& shape = stick_.shape;
  return {shape.rescale ? std::lerp(shape.deadzone, shape.outer, point.x) : point.x,
          std::lerp(shape.anti_deadzone, 1, point.y)};
}

HandlePlot::Handle CurvePlot::handle_of_point(std::size_t index) const {
  const std::vector<Vec2> points(stick_.shape.curve.points.begin(), stick_.shape.curve.points.end());
  return {"curve", in_plot(points[index]), [this, points, index](Vec2 place) {
            const Vec2 least = index > 0 ? points[index - 1] : Vec2{};
            const Vec2 most = index + 1 < points.size() ? points[index + 1] : Vec2{1, 1};
            const Vec2 point = on_curve(place);
            std::vector<Vec2> moved = points;
            moved[index] = in_hundredths({std::min(std::max(point.x, least.x + 0.01), most.x - 0.01),
                                          std::min(std::max(point.y, least.y), most.y)});
            return ValueWriter().written(moved);
          }};
}

std::vector<HandlePlot::Handle> CurvePlot::handles() const {
  constexpr std::size_t kMostPointsToDrag = 16;
  const Curve& curve = stick_.shape.curve;
  std::vector<Handle> all{{"anti_deadzone", {stick_.shape.deadzone, stick_.shape.anti_deadzone}, [this](Vec2 place) {
                             return number_for("anti_deadzone", place.y);
                           }}};
  for (std::size_t i = 0; curve.points.size() <= kMostPointsToDrag && i < curve.points.size(); ++i)
    all.push_back(handle_of_point(i));
  if (!curve.points.empty()) return all;
  all.push_back({"curve", in_plot({0.5, curve(0.5)}),
                 [this](Vec2 place) { return number_for("curve", -std::log2(std::max(on_curve(place).y, 0.01))); }});
  return all;
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* event) {
  const QPointF place = to_pixels().inverted().map(event->position());
  const Curve& curve = stick_.shape.curve;
  const double input = in_hundredths(on_curve({place.x(), place.y()})).x;
  std::vector<Vec2> points(curve.points.begin(), curve.points.end());
  if (input <= 0 || input >= 1 || std::ranges::count(points, input, &Vec2::x) > 0) return;
  points.insert(std::ranges::upper_bound(points, input, {}, &Vec2::x), in_hundredths({input, curve(input)}));
  sheet_->set(sheet_->field("curve"), ValueWriter().written(points));
}

void CurvePlot::paint_plot(QPainter& painter) {
  constexpr int kSamples = 120;
  const StickShape& shape = stick_.shape;
  const QRectF frame(at({0, 1}), at({1, 0}));
  painter.fillRect(frame, shade(0));
  painter.fillRect(QRectF(at({0, 1}), at({shape.deadzone, 0})), shade(0.2));
  painter.setPen(shade(0.45));
  painter.drawRect(frame);

  QPolygonF line;
  for (int i = 0; i <= kSamples; ++i) line << at({1.0 * i / kSamples, response(shape, 1.0 * i / kSamples)});
  painter.setPen(QPen(palette().highlight().color(), 2));
  painter.drawPolyline(line);

  const qreal caption = fontMetrics().height();
  painter.setPen(faint_color(palette()));
  painter.drawText(QRectF(frame.left(), frame.bottom() + 2, frame.width(), caption), Qt::AlignCenter, "Tilt");
  painter.save();
  painter.translate(frame.bottomLeft());
  painter.rotate(-90);
  painter.drawText(QRectF(0, -caption, frame.height(), caption), Qt::AlignCenter, "Output");
  painter.restore();

  const double tilt = std::min(position_.length(), 1.0);
  paint_dot(painter, {tilt, response(shape, tilt)}, true);
}

}  // namespace stickmap::editor
