// A plain X11 window that prints its id, and then each key and click that reaches it.
#include <xcb/xcb.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

int main() {
  constexpr int kEvdevOffset = 8;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  xcb_connection_t* display = xcb_connect(nullptr, nullptr);
  if (xcb_connection_has_error(display) != 0) return 1;
  const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(display)).data->root;
  const xcb_window_t window = xcb_generate_id(display);
  const std::uint32_t events = XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_BUTTON_PRESS;
  xcb_create_window(display, 0, window, root, 0, 0, 200, 100, 0, XCB_WINDOW_CLASS_INPUT_OUTPUT, XCB_COPY_FROM_PARENT,
                    XCB_CW_EVENT_MASK, &events);
  xcb_map_window(display, window);
  xcb_flush(display);
  std::printf("window %u\n", window);
  while (xcb_generic_event_t* event = xcb_wait_for_event(display)) {
    const auto* press = reinterpret_cast<const xcb_key_press_event_t*>(event);
    if (event->response_type == XCB_KEY_PRESS) std::printf("key %d\n", press->detail - kEvdevOffset);
    if (event->response_type == XCB_BUTTON_PRESS) std::printf("click %d %d\n", press->event_x, press->event_y);
    std::free(event);
  }
  return 0;
}
