#pragma once

#include <xkbcommon/xkbcommon-x11.h>

#include "config/keyboard_layout.h"

namespace stickmap::x11 {

// The keyboard as it is now, with its keymap. Null if the server cannot tell.
inline XkbPointer<xkb_state> keyboard_of(xcb_connection_t* display) {
  XkbPointer<xkb_state> state(nullptr, xkb_state_unref);
  const bool has_xkb =
      xkb_x11_setup_xkb_extension(display, XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                  XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr, nullptr) != 0;
  const XkbPointer<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
  if (!has_xkb || !context) return state;
  const std::int32_t device = xkb_x11_get_core_keyboard_device_id(display);
  const XkbPointer<xkb_keymap> keymap(
      xkb_x11_keymap_new_from_device(context.get(), display, device, XKB_KEYMAP_COMPILE_NO_FLAGS), xkb_keymap_unref);
  if (keymap) state.reset(xkb_x11_state_new_from_device(keymap.get(), display, device));
  return state;
}

}  // namespace stickmap::x11
