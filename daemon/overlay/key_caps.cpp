#include "overlay/key_caps.h"

#include <linux/input-event-codes.h>

#include <array>

#include "client/x11_keyboard.h"
#include "core/screen_keyboard.h"

namespace stickmap::overlay {
namespace {

constexpr xkb_keycode_t kXkbCodeOffset = 8;

// A dead key types nothing by itself, and shows the accent that it adds.
constexpr auto kAccents = std::to_array<std::pair<xkb_keysym_t, const char*>>({
    {XKB_KEY_dead_grave, "`"},
    {XKB_KEY_dead_acute, "´"},
    {XKB_KEY_dead_circumflex, "^"},
    {XKB_KEY_dead_tilde, "~"},
    {XKB_KEY_dead_macron, "¯"},
    {XKB_KEY_dead_breve, "˘"},
    {XKB_KEY_dead_abovedot, "˙"},
    {XKB_KEY_dead_diaeresis, "¨"},
    {XKB_KEY_dead_abovering, "˚"},
    {XKB_KEY_dead_doubleacute, "˝"},
    {XKB_KEY_dead_caron, "ˇ"},
    {XKB_KEY_dead_cedilla, "¸"},
    {XKB_KEY_dead_ogonek, "˛"},
    {XKB_KEY_dead_belowdot, "◌̣"},
    {XKB_KEY_dead_hook, "◌̉"},
    {XKB_KEY_dead_horn, "◌̛"},
});

std::string cap_of(xkb_keysym_t symbol) {
  for (const auto& [dead_key, accent] : kAccents)
    if (symbol == dead_key) return accent;
  std::array<char, 8> text{};
  xkb_keysym_to_utf8(symbol, text.data(), text.size());
  return text.data();
}

}  // namespace

KeyCaps read_key_caps(xcb_connection_t* display, bool shift, bool altgr) {
  const XkbPointer<xkb_state> state = x11::keyboard_of(display);
  if (!state) return {};

  // The layout and Caps Lock count. Modifiers that are down do not: they may be ours, in the middle of a stroke.
  xkb_state_update_mask(state.get(), 0, 0, xkb_state_serialize_mods(state.get(), XKB_STATE_MODS_LOCKED), 0, 0,
                        xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE));
  if (shift) xkb_state_update_key(state.get(), KEY_LEFTSHIFT + kXkbCodeOffset, XKB_KEY_DOWN);
  if (altgr) xkb_state_update_key(state.get(), KEY_RIGHTALT + kXkbCodeOffset, XKB_KEY_DOWN);

  KeyCaps caps;
  for (int row = 0; row < kKeyboardRows; ++row)
    for (const ScreenKey& key : keyboard_row(row))
      caps[key.code] = cap_of(xkb_state_key_get_one_sym(state.get(), key.code + kXkbCodeOffset));
  return caps;
}

}  // namespace stickmap::overlay
