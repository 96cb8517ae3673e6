#pragma once

#include <span>
#include <string_view>

#include "core/vec2.h"

// A pad of no particular make, seen from above, for whatever draws one. Here y runs down.
namespace stickmap {

inline constexpr Vec2 kPadPictureSize{400, 310};

struct PadPart {
  enum class Side : bool { left, right };
  struct Box {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    Vec2 center() const { return {left + width / 2, top + height / 2}; }
  };

  // Its name in a profile.
  std::string_view control;
  Side side = Side::left;
  Box box;
  double radius = 0;
  // What is printed on it, if anything.
  std::string_view print;
};

// Each side from the top down. A part that lies on another comes after it.
std::span<const PadPart> pad_parts();
// "left_stick.x" is on the left stick. Null for a control that the picture lacks.
const PadPart* pad_part(std::string_view control);

// A cubic curve, from where the one before it ends.
struct OutlinePiece {
  Vec2 first_handle;
  Vec2 second_handle;
  Vec2 end;
};

// The first piece begins where the last ends.
std::span<const OutlinePiece> pad_outline();

}  // namespace stickmap
