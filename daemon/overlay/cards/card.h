#pragma once

#include <QPainter>
#include <functional>
#include <vector>

#include "overlay/drawing/look.h"

namespace stickmap::overlay {

// A piece of dark background. The game shows between plates.
struct Plate {
  QRectF box;
  qreal radius = kCornerRadius;

  bool operator==(const Plate&) const = default;
};

// One picture, laid out and ready to be drawn at any scale.
struct Card {
  std::vector<Plate> plates;
  // Draws what lies on the plates.
  std::function<void(QPainter&)> draw;
  // Where it goes in the room that it is given.
  Qt::Alignment place = Qt::AlignCenter;

  QRectF bounds() const {
    QRectF all;
    for (const Plate& plate : plates) all |= plate.box;
    return all;
  }
};

}  // namespace stickmap::overlay
