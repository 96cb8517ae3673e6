#include <algorithm>

#include "overlay/cards/cards.h"
#include "overlay/drawing/badge.h"
#include "overlay/drawing/lettering.h"
#include "overlay/drawing/pad_drawing.h"

// The pad in the middle, each hand's controls on its side, and below them those that the drawing lacks.
namespace stickmap::overlay {
namespace {

constexpr qreal kHelpColumnWidth = 370;
constexpr qreal kHelpColumnGap = 20;
constexpr int kHelpColumns = 3;
constexpr qreal kHelpWidth = kHelpColumns * (kHelpColumnWidth + kHelpColumnGap) - kHelpColumnGap;
constexpr qreal kHelpTitleHeight = 50;
constexpr qreal kPadScale = 0.85;
// Any more would make the whole card too small to read.
constexpr std::size_t kMostOnASide = 12;
constexpr std::size_t kMostBelow = 15;

using HelpLines = std::vector<ControlHelp>;

struct SortedHelp {
  HelpLines left;
  HelpLines right;
  HelpLines below;
  std::set<std::string_view> lit;
};

SortedHelp sort_help(const HelpLines& controls) {
  SortedHelp sorted;
  for (const PadPart& part : pad_parts()) {
    HelpLines& side = part.side == PadPart::Side::left ? sorted.left : sorted.right;
    for (const ControlHelp& line : controls) {
      if (pad_part(line.control) != &part) continue;
      sorted.lit.insert(part.control);
      if (side.size() == kMostOnASide) {
        sorted.below.push_back(line);
      } else if (line.control == part.control) {
        side.push_back(line);
      } else {
        side.push_back({std::string(part.control), line.control.substr(part.control.size() + 1) + ": " + line.does});
      }
    }
  }
  for (const ControlHelp& line : controls)
    if (pad_part(line.control) == nullptr) sorted.below.push_back(line);
  return sorted;
}

// Badges in a lane of their own, and what each control does beside them.
class HelpColumn {
 public:
  // `badge_side` is the edge that the badges keep to.
  HelpColumn(std::span<const ControlHelp> lines, Qt::Alignment badge_side) : badge_side_(badge_side) {
    constexpr qreal kWidestBadge = 250;
    // A badge that is wider still, as a long chord's is, takes the room from its own row alone.
    constexpr qreal kWidestLane = 170;
    qreal lane = 0;
    for (const ControlHelp& line : lines) {
      rows_.push_back({Badge(line.control, kWidestBadge)});
      if (rows_.back().badge.width() <= kWidestLane) lane = std::max(lane, rows_.back().badge.width());
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
      Row& row = rows_[index];
      row.lane = std::max(lane, row.badge.width());
      row.text = kBodyLettering.wrap(plain_text(lines[index].does), row.text_width(), 2);
      row.height = std::max(Badge::kHeight, kBodyLettering.line_height() * static_cast<qreal>(row.text.size())) + 6;
      height_ += row.height;
    }
  }

  qreal height() const { return height_; }
  void move_to(const QPointF& corner) { corner_ = corner; }

  void draw(QPainter& painter) const {
    const bool badges_lead = badge_side_ == Qt::AlignLeft;
    qreal top = corner_.y();
    for (const Row& row : rows_) {
      const qreal lane_left = corner_.x() + (badges_lead ? 0 : kHelpColumnWidth - row.lane);
      const qreal text_left = corner_.x() + (badges_lead ? kHelpColumnWidth - row.text_width() : 0);
      row.badge.draw(painter, {lane_left + (row.lane - row.badge.width()) / 2, top + row.height / 2});
      kBodyLettering.draw(painter, {text_left, top, row.text_width(), row.height}, row.text, badge_side_);
      top += row.height;
    }
  }

 private:
  struct Row {
    Badge badge;
    QStringList text;
    qreal lane = 0;
    qreal height = 0;

    qreal text_width() const { return kHelpColumnWidth - lane - 12; }
  };

  Qt::Alignment badge_side_;
  std::vector<Row> rows_;
  qreal height_ = 0;
  QPointF corner_;
};

struct HelpSheet {
  QString title;
  std::set<std::string_view> lit;
  QPointF pad_corner;
  std::vector<HelpColumn> columns;
  // Above the controls that the drawing lacks.
  std::optional<qreal> rule;
  std::size_t left_out = 0;
  qreal bottom = 0;
};

void place_beside_pad(HelpSheet& sheet, const SortedHelp& sorted) {
  HelpColumn left(sorted.left, Qt::AlignRight);
  HelpColumn right(sorted.right, Qt::AlignLeft);
  const QSizeF pad = kPadDrawingSize * kPadScale;
  const qreal height = std::max({left.height(), right.height(), pad.height() + kPadding});
  const qreal middle = sheet.bottom + height / 2;
  left.move_to({0, middle - left.height() / 2});
  right.move_to({kHelpWidth - kHelpColumnWidth, middle - right.height() / 2});
  sheet.pad_corner = {(kHelpWidth - pad.width()) / 2, middle - pad.height() / 2};
  sheet.columns = {left, right};
  sheet.bottom += height;
}

void place_below_pad(HelpSheet& sheet, std::span<const ControlHelp> lines) {
  constexpr qreal kAroundRule = 12;
  sheet.rule = sheet.bottom + kAroundRule;
  const qreal top = sheet.bottom + 2 * kAroundRule;
  const std::size_t shown = std::min(lines.size(), kMostBelow);
  sheet.left_out = lines.size() - shown;
  lines = lines.first(shown);
  for (std::size_t index = 0; index < kHelpColumns; ++index) {
    const std::size_t columns_left = kHelpColumns - index;
    const std::size_t count = (lines.size() + columns_left - 1) / columns_left;
    HelpColumn& column = sheet.columns.emplace_back(lines.first(count), Qt::AlignLeft);
    column.move_to({static_cast<qreal>(index) * (kHelpColumnWidth + kHelpColumnGap), top});
    sheet.bottom = std::max(sheet.bottom, top + column.height());
    lines = lines.subspan(count);
  }
  if (sheet.left_out > 0) sheet.bottom += Badge::kHeight;
}

void draw_sheet(QPainter& painter, const HelpSheet& sheet) {
  kTitleLettering.draw(painter, {0, 0, kHelpWidth, kHelpTitleHeight - 8}, sheet.title, Qt::AlignHCenter);
  for (const HelpColumn& column : sheet.columns) column.draw(painter);
  if (sheet.rule) painter.fillRect(QRectF(0, *sheet.rule, kHelpWidth, 1), kLineColor);
  if (sheet.left_out > 0)
    kHintLettering.draw(painter, {0, sheet.bottom - Badge::kHeight, kHelpWidth, Badge::kHeight},
                        QString("and %1 more").arg(sheet.left_out), Qt::AlignHCenter);
  painter.save();
  painter.translate(sheet.pad_corner);
  painter.scale(kPadScale, kPadScale);
  draw_pad(painter, sheet.lit);
  painter.restore();
}

}  // namespace

Card help_card(const HelpView& help) {
  const SortedHelp sorted = sort_help(help.controls);
  HelpSheet sheet{.title = plain_text(help.title), .lit = sorted.lit, .bottom = kHelpTitleHeight};
  place_beside_pad(sheet, sorted);
  if (!sorted.below.empty()) place_below_pad(sheet, sorted.below);
  const QRectF plate = QRectF(0, 0, kHelpWidth, sheet.bottom).adjusted(-kPadding, -12, kPadding, 16);
  return {.plates = {{plate}}, .draw = [sheet](QPainter& painter) { draw_sheet(painter, sheet); }};
}

}  // namespace stickmap::overlay
