#include <linux/input-event-codes.h>

#include <array>

#include "overlay/cards/cards.h"
#include "overlay/drawing/badge.h"
#include "overlay/drawing/lettering.h"

namespace stickmap::overlay {
namespace {

constexpr QSizeF kKeyCell{66, 52};
constexpr qreal kKeyGap = 3;
constexpr qreal kKeyboardPadding = 14;
constexpr qreal kKeyHintsHeight = 46;
constexpr QColor kNamedKeyColor{33, 39, 51};

constexpr auto kKeyNames = std::to_array<std::pair<int, std::string_view>>({
    {KEY_ESC, "Esc"},
    {KEY_BACKSPACE, "Backspace"},
    {KEY_TAB, "Tab"},
    {KEY_DELETE, "Delete"},
    {KEY_ENTER, "Enter"},
    {KEY_LEFTSHIFT, "Shift"},
    {KEY_RIGHTALT, "AltGr"},
    {KEY_SPACE, "Space"},
    {KEY_HOME, "Home"},
    {KEY_END, "End"},
    {KEY_UP, "↑"},
    {KEY_DOWN, "↓"},
    {KEY_LEFT, "←"},
    {KEY_RIGHT, "→"},
});

struct KeyFace {
  QString text;
  QColor color;
};

KeyFace face_of(const ScreenKey& key, const KeyCaps& caps) {
  for (const auto& [code, name] : kKeyNames)
    if (code == key.code) return {plain_text(name), kNamedKeyColor};
  const auto cap = caps.find(key.code);
  return {cap != caps.end() ? plain_text(cap->second) : QString(), kRaisedColor};
}

bool is_latched(const ScreenKey& key, const KeyboardView& keyboard) {
  return (key.kind == ScreenKey::Kind::shift && keyboard.shift) ||
         (key.kind == ScreenKey::Kind::altgr && keyboard.altgr);
}

void draw_key(QPainter& painter, const QRectF& box, const KeyFace& face, bool has_cursor, bool latched) {
  constexpr qreal kKeyRadius = 8;
  Lettering lettering{face.text.size() > 2 ? 17 : 28};
  if (has_cursor || latched) lettering.color = kInkColor;
  fill_rounded(painter, box, kKeyRadius, has_cursor ? kAccentColor : face.color);
  if (latched) fill_rounded(painter, box.adjusted(4, 4, -4, -4), kKeyRadius - 3, kTextColor);
  lettering.draw(painter, box, face.text, Qt::AlignHCenter);
}

void draw_keys(QPainter& painter, const KeyboardView& keyboard, const KeyCaps& caps) {
  const ScreenKey under_cursor = key_at(keyboard.cursor);
  for (int row = 0; row < kKeyboardRows; ++row) {
    qreal left = 0;
    for (const ScreenKey& key : keyboard_row(row)) {
      const QRectF cell(left, row * kKeyCell.height(), key.width * kKeyCell.width(), kKeyCell.height());
      draw_key(painter, cell.adjusted(kKeyGap, kKeyGap, -kKeyGap, -kKeyGap), face_of(key, caps),
               key.code == under_cursor.code, is_latched(key, keyboard));
      left = cell.right();
    }
  }
}

}  // namespace

Card keyboard_card(const KeyboardView& keyboard, const KeyCaps& caps) {
  const QRectF keys(0, 0, kKeyboardColumns * kKeyCell.width(), kKeyboardRows * kKeyCell.height());
  const QRectF hints(0, keys.bottom() + 6, keys.width(), kKeyHintsHeight);
  const auto draw = [=](QPainter& painter) {
    draw_keys(painter, keyboard, caps);
    draw_hints(painter, hints,
               {{"south", "Type"},
                {"west", "Erase"},
                {"north", "Space"},
                {"left_bumper", "Shift"},
                {"right_bumper", "AltGr"},
                {"start", "Enter"},
                {"east", "Close"}});
  };
  const QRectF plate = (keys | hints).adjusted(-kKeyboardPadding, -kKeyboardPadding, kKeyboardPadding, 6);
  return {.plates = {{plate}}, .draw = draw, .place = Qt::AlignBottom | Qt::AlignHCenter};
}

}  // namespace stickmap::overlay
