#include "core/pad_picture.h"

#include <algorithm>
#include <array>

namespace stickmap {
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

constexpr auto kPadOutline = std::to_array<OutlinePiece>({
    {{100, 66}, {300, 66}, {300, 66}},
    {{340, 66}, {362, 84}, {372, 122}},
    {{384, 166}, {398, 226}, {398, 262}},
    {{398, 294}, {380, 308}, {360, 308}},
    {{328, 308}, {316, 246}, {276, 246}},
    {{276, 246}, {124, 246}, {124, 246}},
    {{84, 246}, {72, 308}, {40, 308}},
    {{20, 308}, {2, 294}, {2, 262}},
    {{2, 226}, {16, 166}, {28, 122}},
    {{38, 84}, {60, 66}, {100, 66}},
});

}  // namespace

std::span<const PadPart> pad_parts() { return kPadParts; }

const PadPart* pad_part(std::string_view control) {
  const auto* found = std::ranges::find(kPadParts, control.substr(0, control.find('.')), &PadPart::control);
  return found != kPadParts.end() ? found : nullptr;
}

std::span<const OutlinePiece> pad_outline() { return kPadOutline; }

}  // namespace stickmap
