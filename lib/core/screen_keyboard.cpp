#include "core/screen_keyboard.h"

#include <linux/input-event-codes.h>

#include <array>

namespace stickmap {
namespace {

// clang-format off
constexpr auto kDigitRow = std::to_array<ScreenKey>({
    {KEY_GRAVE}, {KEY_1}, {KEY_2}, {KEY_3}, {KEY_4}, {KEY_5}, {KEY_6}, {KEY_7}, {KEY_8}, {KEY_9}, {KEY_0},
    {KEY_MINUS}, {KEY_EQUAL}, {KEY_BACKSPACE, 2}});
constexpr auto kUpperRow = std::to_array<ScreenKey>({
    {KEY_TAB}, {KEY_Q}, {KEY_W}, {KEY_E}, {KEY_R}, {KEY_T}, {KEY_Y}, {KEY_U}, {KEY_I}, {KEY_O}, {KEY_P},
    {KEY_LEFTBRACE}, {KEY_RIGHTBRACE}, {KEY_DELETE, 2}});
constexpr auto kHomeRow = std::to_array<ScreenKey>({
    {KEY_ESC}, {KEY_A}, {KEY_S}, {KEY_D}, {KEY_F}, {KEY_G}, {KEY_H}, {KEY_J}, {KEY_K}, {KEY_L}, {KEY_SEMICOLON},
    {KEY_APOSTROPHE}, {KEY_BACKSLASH}, {KEY_ENTER, 2}});
constexpr auto kLowerRow = std::to_array<ScreenKey>({
    {KEY_LEFTSHIFT, 1, ScreenKey::Kind::shift}, {KEY_102ND}, {KEY_Z}, {KEY_X}, {KEY_C}, {KEY_V}, {KEY_B}, {KEY_N},
    {KEY_M}, {KEY_COMMA}, {KEY_DOT}, {KEY_SLASH}, {KEY_HOME}, {KEY_UP}, {KEY_END}});
constexpr auto kSpaceRow = std::to_array<ScreenKey>({
    {KEY_RIGHTALT, 2, ScreenKey::Kind::altgr}, {KEY_SPACE, 10}, {KEY_LEFT}, {KEY_DOWN}, {KEY_RIGHT}});
// clang-format on

constexpr std::array<std::span<const ScreenKey>, kKeyboardRows> kKeysByRow{kDigitRow, kUpperRow, kHomeRow, kLowerRow,
                                                                           kSpaceRow};

constexpr bool every_row_fills_the_grid() {
  for (const auto row : kKeysByRow) {
    int columns = 0;
    for (const ScreenKey& key : row) columns += key.width;
    if (columns != kKeyboardColumns) return false;
  }
  return true;
}
static_assert(every_row_fills_the_grid());

struct PlacedKey {
  ScreenKey key;
  int first_column = 0;
};

PlacedKey placed_key_at(KeyboardCursor cursor) {
  int first_column = 0;
  for (const ScreenKey& key : keyboard_row(cursor.row)) {
    if (cursor.column < first_column + key.width) return {key, first_column};
    first_column += key.width;
  }
  return {};
}

int around(int place, int count) { return (place + count) % count; }

}  // namespace

std::span<const ScreenKey> keyboard_row(int row) { return kKeysByRow[static_cast<std::size_t>(row)]; }

ScreenKey key_at(KeyboardCursor cursor) { return placed_key_at(cursor).key; }

KeyboardCursor move_cursor(KeyboardCursor cursor, Directions directions) {
  const auto [key, first_column] = placed_key_at(cursor);
  if ((directions & kLeft) != 0) cursor.column = around(first_column - 1, kKeyboardColumns);
  if ((directions & kRight) != 0) cursor.column = around(first_column + key.width, kKeyboardColumns);
  if ((directions & kUp) != 0) cursor.row = around(cursor.row - 1, kKeyboardRows);
  if ((directions & kDown) != 0) cursor.row = around(cursor.row + 1, kKeyboardRows);
  return cursor;
}

}  // namespace stickmap
