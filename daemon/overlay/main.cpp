#include <fmt/core.h>

#include <QApplication>
#include <QImage>

#include "overlay/cards/cards.h"
#include "overlay/display.h"
#include "overlay/overlay.h"

namespace stickmap::overlay {
namespace {

constexpr const char* kUsage = R"(Usage: stickmap-overlay [--help | --version]

Shows stickmap's notes, menus, keyboard and help above the game. The desktop starts it with the session.
STICKMAP_SOCKET and STICKMAP_CONFIG_DIR name the service's socket and settings.
)";

// The session's settings for Qt are meant for ordinary windows.
void set_up_qt() {
  // A Wayland window cannot stay above a game, or refuse the focus.
  qputenv("QT_QPA_PLATFORM", "xcb");
  // Cards are scaled to the monitor, in its own pixels.
  qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
  for (const char* name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"}) qunsetenv(name);
  // Each of these would load libraries and start threads for nothing.
  qputenv("QT_XCB_GL_INTEGRATION", "none");
  qputenv("QT_IM_MODULE", "none");
  qputenv("QT_NO_GLIB", "1");
  for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE"}) qunsetenv(name);
  QApplication::setDesktopSettingsAware(false);
  // A session manager would start a second one at the next login.
  qunsetenv("SESSION_MANAGER");
}

// Loading the fonts takes several frames, which the first menu should not wait for.
void load_fonts() {
  QImage scrap(1, 1, QImage::Format_ARGB32_Premultiplied);
  QPainter painter(&scrap);
  help_card({"stickmap", {{"start", "stickmap"}}}).draw(painter);
}

int answer_option(std::string_view option) {
  if (option == "--version") {
    fmt::print("stickmap-overlay {}\n", STICKMAP_VERSION);
    return 0;
  }
  const bool was_asked = option == "--help" || option == "-h";
  std::fputs(kUsage, was_asked ? stdout : stderr);
  return was_asked ? 0 : 2;
}

int run(int argc, char** argv) {
  if (argc > 1) return answer_option(argv[1]);
  if (!has_display()) return 0;
  set_up_qt();
  const QApplication application(argc, argv);
  QApplication::setQuitOnLastWindowClosed(false);
  QApplication::setFont(QFont("sans-serif"));
  if (!claim_display()) {
    std::fputs("stickmap-overlay: this display has an overlay already\n", stderr);
    return 0;
  }
  load_fonts();
  Overlay overlay(desktop::places_from_environment());
  return QApplication::exec();
}

}  // namespace
}  // namespace stickmap::overlay

int main(int argc, char** argv) { return stickmap::overlay::run(argc, argv); }
