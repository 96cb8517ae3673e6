#pragma once

#include <QPainter>
#include <QPainterPath>
#include <functional>

#include "core/pad_picture.h"

namespace stickmap::desktop {

struct PartLook {
  QColor fill;
  // Of what is printed on it.
  QColor ink;
  QPointF shift;
};

inline QRectF box_of(const PadPart& part) { return {part.box.left, part.box.top, part.box.width, part.box.height}; }

QPainterPath pad_body();

// From the painter's origin, at kPadPictureSize.
void paint_pad(QPainter& painter, const QColor& body, const QColor& outline,
               const std::function<PartLook(const PadPart&)>& look_of);

}  // namespace stickmap::desktop
