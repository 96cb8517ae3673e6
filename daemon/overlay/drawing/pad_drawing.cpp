#include "overlay/drawing/pad_drawing.h"

#include "desktop/pad_painting.h"
#include "overlay/drawing/look.h"

namespace stickmap::overlay {

void draw_pad(QPainter& painter, const std::set<std::string_view>& lit) {
  desktop::paint_pad(painter, kRaisedColor, kLineColor, [&](const PadPart& part) {
    const bool is_lit = lit.contains(part.control) || (part.control.starts_with("dpad") && lit.contains("dpad"));
    return is_lit ? desktop::PartLook{kAccentColor, kInkColor} : desktop::PartLook{kLineColor, kTextColor};
  });
}

}  // namespace stickmap::overlay
