#include "overlay/cards/cards.h"
#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {

Card with_player_tag(Card card, int player) {
  constexpr Lettering kTagLettering{19, true, kAccentColor};
  constexpr qreal kTagHeight = 34;
  const QString text = QString("Player %1").arg(player + 1);
  const QPointF center(card.plates.front().box.center().x(), card.bounds().top() - kTagHeight / 2 - 6);
  const QRectF box = box_around(center, kTagLettering.width_of(text) + kTagHeight, kTagHeight);
  card.plates.push_back({box, kTagHeight / 2});
  card.draw = [=, draw_the_rest = card.draw](QPainter& painter) {
    draw_the_rest(painter);
    kTagLettering.draw(painter, box, text, Qt::AlignHCenter);
  };
  return card;
}

}  // namespace stickmap::overlay
