#pragma once

#include <QWidget>

#include "overlay/cards/card.h"

namespace stickmap::overlay {

// A window above all others that is as large as its card, and takes neither the focus nor a click.
class Pane : public QWidget {
 public:
  Pane();

  // `room` is the part of the monitor that the card may use. One that is too large for it shrinks.
  void present(Card card, const QRect& monitor, const QRect& room);

 private:
  void paintEvent(QPaintEvent* event) override;
  QRegion outline() const;

  Card card_;
  // From the card's units to the window's pixels.
  QTransform to_pixels_;
};

}  // namespace stickmap::overlay
