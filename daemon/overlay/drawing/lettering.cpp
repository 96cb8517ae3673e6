#include "overlay/drawing/lettering.h"

#include <QFontMetricsF>
#include <QTextLayout>
#include <cmath>
#include <map>

#include "core/text.h"

namespace stickmap::overlay {
namespace {

const QFont& font_of(const Lettering& lettering) {
  // A new QFont looks its engine up again, which costs more than drawing a label.
  static std::map<std::pair<int, bool>, QFont> fonts;
  const auto [entry, is_new] = fonts.try_emplace({lettering.size, lettering.bold});
  QFont& font = entry->second;
  if (is_new) {
    font.setPixelSize(lettering.size);
    font.setBold(lettering.bold);
    // Hinted text would not keep its measured width when it is scaled to the monitor.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
  }
  return font;
}

}  // namespace

QString plain_text(std::string_view text) {
  constexpr std::size_t kMostBytes = 600;
  const QString one_line = QString::fromStdString(std::string(text.substr(0, kMostBytes))).simplified();
  return QString::fromStdString(printable(one_line.toStdString()));
}

qreal Lettering::width_of(const QString& text) const {
  return std::ceil(QFontMetricsF(font_of(*this)).horizontalAdvance(text)) + 1;
}

QStringList Lettering::wrap(const QString& text, qreal width, int most_lines) const {
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  QTextLayout layout(text, font_of(*this));
  layout.setTextOption(option);
  layout.beginLayout();
  QStringList lines;
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    if (lines.size() + 1 == most_lines) {
      lines.append(text.mid(line.textStart()));
      break;
    }
    line.setLineWidth(width - 1);
    lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
  }
  layout.endLayout();
  return lines;
}

void Lettering::draw(QPainter& painter, const QRectF& box, const QStringList& lines, Qt::Alignment side) const {
  const QFont& font = font_of(*this);
  const QFontMetricsF metrics(font);
  painter.save();
  // Stacked accents can be of any height.
  painter.setClipRect(box.adjusted(-2, -2, 2, 2), Qt::IntersectClip);
  painter.setFont(font);
  painter.setPen(color);
  qreal middle = box.center().y() - line_height() * static_cast<qreal>(lines.size() - 1) / 2;
  for (QString line : lines) {
    qreal width = metrics.horizontalAdvance(line);
    if (width > box.width()) {
      line = metrics.elidedText(line, Qt::ElideRight, box.width());
      width = metrics.horizontalAdvance(line);
    }
    qreal left = box.left();
    if (side == Qt::AlignHCenter) left += (box.width() - width) / 2;
    if (side == Qt::AlignRight) left += box.width() - width;
    painter.drawText(QPointF(left, middle + metrics.capHeight() / 2), line);
    middle += line_height();
  }
  painter.restore();
}

}  // namespace stickmap::overlay
