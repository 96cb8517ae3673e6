#pragma once

#include <cstdint>
#include <span>

#include "core/controls.h"

// The on-screen keyboard: a grid of keys by place. What each one types is up to the user's keymap.
namespace stickmap {

inline constexpr int kKeyboardRows = 5;
inline constexpr int kKeyboardColumns = 15;

struct ScreenKey {
  // Shift and AltGr are latched for the keys that follow; the others are pressed.
  enum class Kind : std::uint8_t { plain, shift, altgr };

  // The kernel's key code.
  std::uint8_t code = 0;
  // In columns.
  std::uint8_t width = 1;
  Kind kind = Kind::plain;
};

// A cell of the grid, from 0. A wide key covers several, so the cursor keeps its column on its way across Space.
// It starts in the middle of the letters.
struct KeyboardCursor {
  int row = 2;
  int column = 5;

  bool operator==(const KeyboardCursor&) const = default;
};

// From the left. The widths add up to kKeyboardColumns.
std::span<const ScreenKey> keyboard_row(int row);
ScreenKey key_at(KeyboardCursor cursor);

// One key further in each of the directions, and from an edge around to the opposite one.
KeyboardCursor move_cursor(KeyboardCursor cursor, Directions directions);

}  // namespace stickmap
