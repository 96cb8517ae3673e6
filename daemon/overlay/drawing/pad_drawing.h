#pragma once

#include <QPainter>
#include <set>
#include <span>
#include <string_view>

// A pad of no particular make, seen from above.
namespace stickmap::overlay {

inline constexpr QSizeF kPadDrawingSize{400, 310};

struct PadPart {
  enum class Side : bool { left, right };

  // Its name in a profile.
  std::string_view control;
  Side side = Side::left;
  QRectF box;
  qreal radius = 0;
  // What is printed on it, if anything.
  std::string_view print;
};

// Each side from the top down. A part that lies on another comes after it.
std::span<const PadPart> pad_parts();
// Null for a control that the drawing lacks.
const PadPart* pad_part(std::string_view control);

// Draws from the painter's origin, with the named parts lit.
void draw_pad(QPainter& painter, const std::set<std::string_view>& lit);

}  // namespace stickmap::overlay
