#include "overlay/display.h"

#include <xcb/xcb.h>

#include <QGuiApplication>
#include <QScreen>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace stickmap::overlay {
namespace {

// Null if the request failed, as it does for a window that has just closed.
template <typename Reply, typename Cookie>
auto reply_to(Cookie cookie, Reply* (*fetch)(xcb_connection_t*, Cookie, xcb_generic_error_t**)) {
  xcb_generic_error_t* error = nullptr;
  std::unique_ptr<Reply, void (*)(void*)> reply(fetch(display(), cookie, &error), std::free);
  std::free(error);
  return reply;
}

xcb_atom_t atom(std::string_view name) {
  const auto reply = reply_to(xcb_intern_atom(display(), 0, static_cast<std::uint16_t>(name.size()), name.data()),
                              xcb_intern_atom_reply);
  return reply ? reply->atom : xcb_atom_t{XCB_ATOM_NONE};
}

xcb_window_t root_window() { return xcb_setup_roots_iterator(xcb_get_setup(display())).data->root; }

// Empty if no X11 window is active.
QRect active_window_area() {
  static const xcb_atom_t active_window = atom("_NET_ACTIVE_WINDOW");
  const auto property = reply_to(xcb_get_property(display(), 0, root_window(), active_window, XCB_ATOM_WINDOW, 0, 1),
                                 xcb_get_property_reply);
  if (!property || xcb_get_property_value_length(property.get()) != sizeof(xcb_window_t)) return {};
  const xcb_window_t window = *static_cast<const xcb_window_t*>(xcb_get_property_value(property.get()));
  const auto size = reply_to(xcb_get_geometry(display(), window), xcb_get_geometry_reply);
  const auto corner =
      reply_to(xcb_translate_coordinates(display(), window, root_window(), 0, 0), xcb_translate_coordinates_reply);
  if (!size || !corner) return {};
  return {corner->dst_x, corner->dst_y, size->width, size->height};
}

}  // namespace

bool has_display() {
  xcb_connection_t* probe = xcb_connect(nullptr, nullptr);
  const bool answered = xcb_connection_has_error(probe) == 0;
  xcb_disconnect(probe);
  return answered;
}

xcb_connection_t* display() { return qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection(); }

bool claim_display() {
  const xcb_atom_t selection = atom("_STICKMAP_OVERLAY");
  // Two may start at once, from the autostart folder and from a window manager's own list.
  xcb_grab_server(display());
  const auto owner = reply_to(xcb_get_selection_owner(display(), selection), xcb_get_selection_owner_reply);
  const bool is_free = owner && owner->owner == XCB_WINDOW_NONE;
  if (is_free) {
    const xcb_window_t token = xcb_generate_id(display());
    xcb_create_window(display(), 0, token, root_window(), 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                      XCB_COPY_FROM_PARENT, 0, nullptr);
    xcb_set_selection_owner(display(), token, selection, XCB_CURRENT_TIME);
  }
  xcb_ungrab_server(display());
  xcb_flush(display());
  return is_free;
}

QRect active_monitor() {
  QRect best = QGuiApplication::primaryScreen()->geometry();
  if (QGuiApplication::screens().size() == 1) return best;
  const QRect window = active_window_area();
  const auto covered = [&](const QRect& monitor) {
    const QRect both = monitor & window;
    return both.width() * both.height();
  };
  for (const QScreen* screen : QGuiApplication::screens())
    if (covered(screen->geometry()) > covered(best)) best = screen->geometry();
  return best;
}

}  // namespace stickmap::overlay
