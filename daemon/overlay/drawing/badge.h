#pragma once

#include <QPainter>
#include <string_view>
#include <vector>

namespace stickmap::overlay {

// Stands for a control or a chord in a line of text. Face buttons show their place, since every make prints other
// letters on them.
class Badge {
 public:
  static constexpr qreal kHeight = 30;

  // Takes a name as in a profile: "south", "select+north".
  explicit Badge(std::string_view control, qreal widest = 200);

  qreal width() const;
  void draw(QPainter& painter, QPointF left_middle) const;

 private:
  struct Chip {
    enum class Kind : std::uint8_t { word, face_button, dpad };
    Kind kind = Kind::word;
    QString word;
    // Which button or arm is lit, as a step from the middle. Zero lights the whole d-pad.
    QPointF direction;
    qreal width = kHeight;
  };

  static Chip chip_for(std::string_view control);

  std::vector<Chip> chips_;
};

struct Hint {
  std::string_view control;
  QString does;
};

// Says which buttons work a view, in one centered line.
void draw_hints(QPainter& painter, const QRectF& box, const std::vector<Hint>& hints);

}  // namespace stickmap::overlay
