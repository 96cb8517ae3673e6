#pragma once

#include <QPainter>
#include <set>
#include <string_view>

#include "core/pad_picture.h"

namespace stickmap::overlay {

inline constexpr QSizeF kPadDrawingSize{kPadPictureSize.x, kPadPictureSize.y};

// Draws from the painter's origin, with the named parts lit.
void draw_pad(QPainter& painter, const std::set<std::string_view>& lit);

}  // namespace stickmap::overlay
