#include "editor/views/zone_plot.h"

#include <QPainter>
#include <QPainterPath>

#include "config/value_writer.h"
#include "editor/model/names.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

QString key_caps(std::string_view target) {
  QString text = one_line(target_in_words(target));
  for (const auto& [name, sign] : {std::pair{"Up", "↑"}, {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}})
    text.replace(QString(name) + " arrow", sign).replace("Pad d-pad " + QString(name).toLower(), sign);
  text.remove("Keypad ");
  // Names of more than a sign go one below the other.
  constexpr int kTwoSigns = 5;
  return text.replace(" + ", text.size() > kTwoSigns ? "\n" : " ");
}

}  // namespace

ZonePlot::ZonePlot(std::shared_ptr<ControlSheet> sheet, const Document& document)
    : HandlePlot(std::move(sheet)), document_(document) {
  setObjectName("zones");
  setAccessibleName("The stick over its deadzone and wedges");
}

bool ZonePlot::has_wedges() const {
  return stick_.to.output == StickOutput::directions || stick_.wedges.directions != DirectionCount::automatic;
}

bool ZonePlot::is_analog() const {
  return !has_wedges() && stick_.to.output != StickOutput::menu && stick_.to.output != StickOutput::flick;
}

QTransform ZonePlot::to_pixels() const {
  const qreal radius = std::min(width(), height()) / 2.0 - 7;
  return QTransform::fromTranslate(width() / 2.0, height() / 2.0).scale(radius, -radius);
}

Vec2 ZonePlot::toward(double degrees, double tilt) const {
  return orientation().undo(Vec2::toward(radians(degrees)) * tilt);
}

std::vector<HandlePlot::Handle> ZonePlot::handles() const {
  // None may pass the next, or the profile would be refused.
  constexpr double kGap = 0.06;
  const StickShape& shape = stick_.shape;
  const bool has_rings = (stick_.inner_ring | stick_.outer_ring).any();
  const bool is_cross = shape.shape == DeadzoneShape::cross;
  const double room = std::min(shape.outer, has_rings ? stick_.ring_at : 1) - kGap;
  const auto ring = [this](const char* setting, double degrees, double tilt, double least, double most) {
    return Handle{setting, toward(degrees, tilt), [this, setting, degrees, least, most](Vec2 place) {
                    return number_for(setting, std::min(std::max(place.dot(toward(degrees, 1)), least), most));
                  }};
  };
  std::vector<Handle> all{ring("deadzone", is_cross ? 0 : -22.5, shape.deadzone, 0, room)};
  if (is_analog()) all.push_back(ring("outer", 45, shape.outer, shape.deadzone + kGap, 1));
  if (has_rings) all.push_back(ring("ring_at", 202.5, stick_.ring_at, shape.deadzone + kGap, 1));
  if (has_wedges() && !is_cross && stick_.wedges.directions <= DirectionCount::eight) {
    all.push_back({"diagonal_width", toward(45 + stick_.wedges.diagonal_degrees() / 2, 1), [this](Vec2 place) {
                     return number_for("diagonal_width", 2 * (degrees(orientation()(place).heading()) - 45));
                   }});
  }
  return all;
}

// The engine's own rules say where each wedge lies.
std::vector<ZonePlot::Wedge> ZonePlot::direction_wedges() {
  constexpr double kStep = 0.5;
  const Wedges wedges(stick_.wedges);
  const double deadzone = stick_.shape.deadzone;
  const auto pick = [&](Vec2 stick, Directions held) -> Directions {
    if (stick_.shape.shape == DeadzoneShape::cross && stick_.wedges.directions <= DirectionCount::eight)
      return cross_directions(stick, deadzone, held);
    return beyond(stick.length(), deadzone, held != 0) ? wedges.pick(stick, stick.length(), held) : 0;
  };
  held_ = pick(orientation()(position_), held_);

  const ValueWriter writer(document_.profile());
  std::vector<Wedge> all;
  std::optional<Directions> last;
  for (int step = 0; step < 360 / kStep; ++step) {
    const double angle = step * kStep;
    const Directions directions = pick(Vec2::toward(radians(angle + kStep / 2)), 0);
    if (directions != last) {
      const Outputs keys = stick_.to.directions.toward(directions);
      all.push_back({angle, angle, keys.any() ? key_caps(writer.written(keys).get<std::string>()) : "",
                     directions == held_ && held_ != 0});
    }
    all.back().to = angle + kStep;
    last = directions;
  }
  if (all.size() > 1 && last == pick(Vec2::toward(radians(kStep / 2)), 0)) {
    all.front().from = all.back().from - 360;
    all.pop_back();
  }
  return all;
}

std::vector<ZonePlot::Wedge> ZonePlot::menu_wedges() const {
  const Vec2 stick = orientation()(position_);
  const double size = 360.0 / static_cast<double>(stick_.menu->size());
  const ValueWriter writer(document_.profile());
  std::vector<Wedge> all;
  for (const Action& entry : *stick_.menu) {
    const double middle = 90 - size * static_cast<double>(all.size());
    const bool is_pointed_at = beyond(stick.length(), stick_.shape.deadzone, false) &&
                               std::abs(degrees(shorter_arc(radians(middle), stick.heading()))) < size / 2;
    const std::string name = entry.label.empty() ? value_in_words(writer.written(entry)) : *entry.label.text;
    all.push_back({middle - size / 2, middle + size / 2, one_line(name), is_pointed_at});
  }
  return all;
}

void ZonePlot::paint_wedge(QPainter& painter, const Wedge& wedge, bool is_odd) const {
  constexpr int kCorners = 24;
  QPolygonF outline{at({})};
  for (int i = 0; i <= kCorners; ++i) outline << at(toward(wedge.from + (wedge.to - wedge.from) * i / kCorners, 1));
  painter.setPen(shade(0.22));
  painter.setBrush(wedge.is_held ? mixed(shade(0), palette().highlight().color(), 0.5) : shade(is_odd ? 0.06 : 0));
  painter.drawPolygon(outline);
}

void ZonePlot::paint_zones(QPainter& painter) const {
  const qreal radius = to_pixels().m11();
  const double deadzone = stick_.shape.deadzone;
  const auto ring = [&](double tilt) { painter.drawEllipse(at({}), radius * tilt, radius * tilt); };
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(shade(0.5), 1, Qt::DashLine));
  if (is_analog()) ring(stick_.shape.outer);
  if ((stick_.inner_ring | stick_.outer_ring).any()) ring(stick_.ring_at);
  painter.setPen(shade(0.45));
  ring(1);
  painter.setBrush(shade(0.2));
  if (stick_.shape.shape == DeadzoneShape::radial) return ring(deadzone);

  const double reach = std::sqrt(1 - deadzone * deadzone);
  const auto bar = [&](double across, double up) {
    QPolygonF corners;
    for (const Vec2 corner : {Vec2{across, up}, Vec2{-across, up}, Vec2{-across, -up}, Vec2{across, -up}})
      corners << at(orientation().undo(corner));
    painter.drawPolygon(corners);
  };
  bar(deadzone, deadzone);
  painter.setBrush(Qt::NoBrush);
  bar(reach, deadzone);
  bar(deadzone, reach);
}

void ZonePlot::paint_plot(QPainter& painter) {
  const qreal radius = to_pixels().m11();
  painter.setPen(Qt::NoPen);
  painter.setBrush(shade(0));
  painter.drawEllipse(at({}), radius, radius);
  std::vector<Wedge> wedges;
  if (has_wedges()) wedges = direction_wedges();
  if (stick_.menu) wedges = menu_wedges();
  for (std::size_t i = 0; i < wedges.size(); ++i) paint_wedge(painter, wedges[i], i % 2 == 1);
  if (wedges.empty()) {
    painter.setPen(shade(0.12));
    painter.drawLine(at({-1, 0}), at({1, 0}));
    painter.drawLine(at({0, -1}), at({0, 1}));
  }
  paint_zones(painter);

  painter.setPen(shade(0.9));
  painter.setFont(scaled(font(), 0.9, true));
  for (const Wedge& wedge : wedges) {
    constexpr double kNarrowestWithAName = 14;
    if (wedge.to - wedge.from < kNarrowestWithAName) continue;
    const QPointF middle = at(toward((wedge.from + wedge.to) / 2, std::max(0.64, (1 + stick_.shape.deadzone) / 2)));
    const int room = qRound(radius * 0.62);
    QStringList lines = wedge.name.split('\n').mid(0, 3);
    for (QString& line : lines) line = painter.fontMetrics().elidedText(line, Qt::ElideRight, room);
    painter.drawText(QRectF(middle - QPointF(room, room), QSizeF(2 * room, 2 * room)), Qt::AlignCenter,
                     lines.join('\n'));
  }
  if (is_analog()) paint_dot(painter, shaped(stick_.shape, orientation()(position_)), false);
  paint_dot(painter, position_ * (1 / std::max(1.0, position_.length())), true);
}

}  // namespace stickmap::editor
