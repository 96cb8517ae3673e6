#pragma once

#include <xcb/xcb.h>

#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Questions to an X server. Any window may close at any moment, and the answer about it is then nothing.
namespace stickmap::x11 {

using Display = std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)>;

// As the variables DISPLAY and XAUTHORITY give it.
struct Address {
  std::string display;
  std::string authority;

  static Address own();
};

// Null if nothing answers there, or it is on another machine.
Display connect(const Address& address);

// Null if the request failed.
template <typename Reply, typename Cookie>
auto reply_to(xcb_connection_t* display, Cookie cookie,
              Reply* (*fetch)(xcb_connection_t*, Cookie, xcb_generic_error_t**)) {
  xcb_generic_error_t* error = nullptr;
  std::unique_ptr<Reply, void (*)(void*)> reply(fetch(display, cookie, &error), std::free);
  std::free(error);
  return reply;
}

// In pixels, from the top left of the desktop.
struct Box {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

xcb_atom_t atom(xcb_connection_t* display, std::string_view name);
xcb_window_t root_window(xcb_connection_t* display);
// Those that a property of the root window lists.
std::vector<xcb_window_t> windows_in(xcb_connection_t* display, xcb_atom_t property);
// Without its decorations.
std::optional<Box> box_of(xcb_connection_t* display, xcb_window_t window);
// The process that made a window, as the server saw it connect. With XCB_WINDOW_NONE, those of all its clients.
std::vector<pid_t> owners_of(xcb_connection_t* display, xcb_window_t window);

}  // namespace stickmap::x11
