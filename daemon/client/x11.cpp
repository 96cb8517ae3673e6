#include "client/x11.h"

#include <xcb/res.h>

#include "client/environment.h"

namespace stickmap::x11 {
namespace {

constexpr const char* kAuthority = "XAUTHORITY";

// NOLINTBEGIN(concurrency-mt-unsafe): xcb takes the file from nowhere else, and only the command line names another
void set_authority(const std::string& file) {
  if (file == environment(kAuthority)) return;
  if (file.empty()) {
    unsetenv(kAuthority);
  } else {
    setenv(kAuthority, file.c_str(), 1);
  }
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace

Address Address::own() { return {environment("DISPLAY"), environment(kAuthority)}; }

Display connect(const Address& address) {
  Display display(nullptr, xcb_disconnect);
  if (!address.display.starts_with(':') && !address.display.starts_with("unix:")) return display;
  const std::string own_authority = environment(kAuthority);
  set_authority(address.authority);
  // Naming the protocol keeps xcb from trying TCP.
  const std::string name = "unix/" + address.display.substr(address.display.find(':'));
  display.reset(xcb_connect(name.c_str(), nullptr));
  set_authority(own_authority);
  if (xcb_connection_has_error(display.get()) != 0) display.reset();
  return display;
}

xcb_atom_t atom(xcb_connection_t* display, std::string_view name) {
  const auto length = static_cast<std::uint16_t>(name.size());
  const auto reply = reply_to(display, xcb_intern_atom(display, 0, length, name.data()), xcb_intern_atom_reply);
  return reply ? reply->atom : xcb_atom_t{XCB_ATOM_NONE};
}

xcb_window_t root_window(xcb_connection_t* display) {
  return xcb_setup_roots_iterator(xcb_get_setup(display)).data->root;
}

std::vector<xcb_window_t> windows_in(xcb_connection_t* display, xcb_atom_t property) {
  constexpr std::uint32_t kMostWindows = 4096;
  const auto cookie = xcb_get_property(display, 0, root_window(display), property, XCB_ATOM_WINDOW, 0, kMostWindows);
  const auto reply = reply_to(display, cookie, xcb_get_property_reply);
  if (!reply || reply->format != 32) return {};
  const auto* first = static_cast<const xcb_window_t*>(xcb_get_property_value(reply.get()));
  std::vector<xcb_window_t> windows(first, first + reply->value_len);
  std::erase(windows, XCB_WINDOW_NONE);
  return windows;
}

std::optional<Box> box_of(xcb_connection_t* display, xcb_window_t window) {
  const auto size_cookie = xcb_get_geometry(display, window);
  const auto corner_cookie = xcb_translate_coordinates(display, window, root_window(display), 0, 0);
  const auto size = reply_to(display, size_cookie, xcb_get_geometry_reply);
  const auto corner = reply_to(display, corner_cookie, xcb_translate_coordinates_reply);
  if (!size || !corner) return std::nullopt;
  return Box{corner->dst_x, corner->dst_y, size->width, size->height};
}

// Not _NET_WM_PID, which is wrong for a program in a sandbox.
std::vector<pid_t> owners_of(xcb_connection_t* display, xcb_window_t window) {
  // A request to an extension that the server lacks would close the connection.
  const xcb_query_extension_reply_t* extension = xcb_get_extension_data(display, &xcb_res_id);
  if (extension == nullptr || extension->present == 0) return {};
  const xcb_res_client_id_spec_t wanted{window, XCB_RES_CLIENT_ID_MASK_LOCAL_CLIENT_PID};
  const auto reply = reply_to(display, xcb_res_query_client_ids(display, 1, &wanted), xcb_res_query_client_ids_reply);
  if (!reply) return {};
  std::vector<pid_t> owners;
  for (auto id = xcb_res_query_client_ids_ids_iterator(reply.get()); id.rem > 0; xcb_res_client_id_value_next(&id))
    if (xcb_res_client_id_value_value_length(id.data) > 0)
      owners.push_back(static_cast<pid_t>(*xcb_res_client_id_value_value(id.data)));
  return owners;
}

}  // namespace stickmap::x11
