#include "overlay/display.h"

#include <QGuiApplication>
#include <QScreen>

#include "client/x11.h"

namespace stickmap::overlay {
namespace {

// Empty if no X11 window is active.
QRect active_window_area() {
  static const xcb_atom_t active_window = x11::atom(display(), "_NET_ACTIVE_WINDOW");
  const std::vector<xcb_window_t> active = x11::windows_in(display(), active_window);
  if (active.empty()) return {};
  const x11::Box box = x11::box_of(display(), active.front()).value_or(x11::Box{});
  return {box.left, box.top, box.width, box.height};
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
  const xcb_atom_t selection = x11::atom(display(), "_STICKMAP_OVERLAY");
  // Two may start at once, from the autostart folder and from a window manager's own list.
  xcb_grab_server(display());
  const auto owner =
      x11::reply_to(display(), xcb_get_selection_owner(display(), selection), xcb_get_selection_owner_reply);
  const bool is_free = owner && owner->owner == XCB_WINDOW_NONE;
  if (is_free) {
    const xcb_window_t token = xcb_generate_id(display());
    xcb_create_window(display(), 0, token, x11::root_window(display()), 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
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
