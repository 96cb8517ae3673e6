#include "overlay/drawing/pad_drawing.h"

#include <QPainterPath>
#include <algorithm>
#include <array>

#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {
namespace {

constexpr auto kLeftSide = PadPart::Side::left;
constexpr auto kRightSide = PadPart::Side::right;

constexpr auto kPadParts = std::to_array<PadPart>({
    {"left_trigger", kLeftSide, {76, 0, 56, 30}, 10, "LT"},
    {"left_bumper", kLeftSide, {60, 35, 88, 24}, 10, "LB"},
    {"select", kLeftSide, {151, 124, 28, 16}, 8},
    {"left_stick", kLeftSide, {62, 98, 68, 68}, 34},
    {"left_stick_click", kLeftSide, {78, 114, 36, 36}, 18, "L"},
    {"dpad", kLeftSide, {137, 187, 18, 18}, 3},
    {"dpad_up", kLeftSide, {136, 164, 20, 21}, 4},
    {"dpad_down", kLeftSide, {136, 207, 20, 21}, 4},
    {"dpad_left", kLeftSide, {114, 186, 21, 20}, 4},
    {"dpad_right", kLeftSide, {157, 186, 21, 20}, 4},
    {"right_trigger", kRightSide, {268, 0, 56, 30}, 10, "RT"},
    {"right_bumper", kRightSide, {252, 35, 88, 24}, 10, "RB"},
    {"guide", kRightSide, {186, 82, 28, 28}, 14},
    {"start", kRightSide, {221, 124, 28, 16}, 8},
    {"north", kRightSide, {293, 91, 26, 26}, 13},
    {"west", kRightSide, {266, 118, 26, 26}, 13},
    {"east", kRightSide, {320, 118, 26, 26}, 13},
    {"south", kRightSide, {293, 145, 26, 26}, 13},
    {"right_stick", kRightSide, {218, 162, 68, 68}, 34},
    {"right_stick_click", kRightSide, {234, 178, 36, 36}, 18, "R"},
});

QPainterPath pad_body() {
  QPainterPath body({200, 66});
  body.lineTo(300, 66);
  body.cubicTo(340, 66, 362, 84, 372, 122);
  body.cubicTo(384, 166, 398, 226, 398, 262);
  body.cubicTo(398, 294, 380, 308, 360, 308);
  body.cubicTo(328, 308, 316, 246, 276, 246);
  body.lineTo(124, 246);
  body.cubicTo(84, 246, 72, 308, 40, 308);
  body.cubicTo(20, 308, 2, 294, 2, 262);
  body.cubicTo(2, 226, 16, 166, 28, 122);
  body.cubicTo(38, 84, 60, 66, 100, 66);
  body.closeSubpath();
  return body;
}

}  // namespace

std::span<const PadPart> pad_parts() { return kPadParts; }

const PadPart* pad_part(std::string_view control) {
  const auto* found = std::ranges::find(kPadParts, control, &PadPart::control);
  return found != kPadParts.end() ? found : nullptr;
}

void draw_pad(QPainter& painter, const std::set<std::string_view>& lit) {
  constexpr Lettering kPrint{16, true};
  const QPainterPath body = pad_body();
  painter.fillPath(body, kRaisedColor);
  painter.strokePath(body, QPen(kLineColor, 2.5));
  for (const PadPart& part : kPadParts) {
    const bool is_lit = lit.contains(part.control) || (part.control.starts_with("dpad") && lit.contains("dpad"));
    // The rim sets a stick's cap off from the stick.
    fill_rounded(painter, part.box.adjusted(-2, -2, 2, 2), part.radius + 2, kRaisedColor);
    fill_rounded(painter, part.box, part.radius, is_lit ? kAccentColor : kLineColor);
    if (part.print.empty()) continue;
    kPrint.in(is_lit ? kInkColor : kTextColor).draw(painter, part.box, plain_text(part.print), Qt::AlignHCenter);
  }
}

}  // namespace stickmap::overlay
