#pragma once

#include <map>
#include <string>

struct xcb_connection_t;

namespace stickmap::overlay {

// What each key of the on-screen keyboard types, by the kernel's key code.
using KeyCaps = std::map<int, std::string>;

// Asks the display each time: its keymap changes with the layout, and with the keyboard that was last used.
KeyCaps read_key_caps(xcb_connection_t* display, bool shift, bool altgr);

}  // namespace stickmap::overlay
