#pragma once

#include "client/x11.h"
#include "system/system_test.h"

namespace stickmap::test {

// A real X server, which reads the service's keyboard and mouse through libinput, and a window manager on it.
class XorgTest : public SystemTest {
 protected:
  static void SetUpTestSuite() {
    SystemTest::SetUpTestSuite();
    write_file("/run/xorg.conf", kXorgSettings, Existing::replace);
    server.emplace(
        "exec /usr/lib/xorg/Xorg :0 -ac -config /run/xorg.conf -logfile /run/xorg.log -noreset -nolisten tcp "
        "-extension GLX -sharevts -novtswitch vt1 >/dev/null 2>&1");
    if (!eventually([] { return (display = x11::connect({":0"})) != nullptr; }, 4 * kPatience))
      throw Failure("Xorg did not start");
    manager.emplace(on_display("openbox --startup 'echo managing'"));
    if (!manager->says("managing")) throw Failure("openbox did not start");
  }

  static void TearDownTestSuite() {
    display.reset();
    manager.reset();
    server->signal(SIGTERM);
    server->wait();
    server.reset();
  }

  static std::string on_display(const std::string& command) {
    return "exec env DISPLAY=:0 LANG=C.UTF-8 HOME=/run/home DBUS_SESSION_BUS_ADDRESS=disabled: " + command;
  }

  // The server takes a new device a moment after udev does.
  static bool server_reads(std::string_view device) {
    return eventually([&] { return shell(on_display("xinput list")).output.find(device) != std::string::npos; });
  }

  static xcb_window_t active_window() {
    const auto active = x11::windows_in(display.get(), x11::atom(display.get(), "_NET_ACTIVE_WINDOW"));
    return active.empty() ? xcb_window_t{XCB_WINDOW_NONE} : active.front();
  }

  // As a task bar would.
  static bool activate(xcb_window_t window) {
    constexpr std::uint32_t kFromAPager = 2;
    const xcb_client_message_event_t request{.response_type = XCB_CLIENT_MESSAGE,
                                             .format = 32,
                                             .window = window,
                                             .type = x11::atom(display.get(), "_NET_ACTIVE_WINDOW"),
                                             .data = {.data32 = {kFromAPager}}};
    xcb_send_event(display.get(), 0, x11::root_window(display.get()),
                   XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT | XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY,
                   reinterpret_cast<const char*>(&request));
    return eventually([&] { return active_window() == window; });
  }

  // Of the next x11-window that the process starts, once it has the focus.
  static xcb_window_t window_of(Process& program) {
    if (!program.says("window ") || !program.says("\n")) throw Failure("no window opened: " + program.output());
    const std::string_view line = std::string_view(program.output()).substr(program.output().rfind("window "));
    const auto window = parse_number<xcb_window_t>(words(line).at(1)).value();
    if (!eventually([&] { return active_window() == window; })) throw Failure("the window did not get the focus");
    return window;
  }

  static inline x11::Display display{nullptr, xcb_disconnect};

 private:
  static constexpr const char* kXorgSettings = R"(
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 800 600
  EndSubSection
EndSection
)";
  static inline std::optional<Process> server;
  static inline std::optional<Process> manager;
};

}  // namespace stickmap::test
