#include "editor/run.h"

#include <fmt/core.h>

#include <QApplication>
#include <QIcon>

#include "client/environment.h"
#include "core/text.h"
#include "editor/look.h"
#include "editor/window.h"

namespace stickmap::editor {
namespace {

constexpr int kIconSize = 96;
constexpr const char* kUsage = R"(Usage: stickmap-editor [PROFILE | --help | --version]

Edits stickmap's profiles: press a button, press a key. PROFILE is a name or a file.
STICKMAP_SOCKET and STICKMAP_CONFIG_DIR name the service's socket and settings.
Example: stickmap-editor doom
)";

int complain(std::string_view text) {
  fmt::print(stderr, "stickmap-editor: {}\n", printable(text));
  return 1;
}

}  // namespace

int run(int argc, char** argv) try {
  const std::string argument = argc > 1 ? argv[1] : "";
  if (argument == "--version") {
    fmt::print("stickmap-editor {}\n", STICKMAP_VERSION);
    return 0;
  }
  if (argument.starts_with('-') || argc > 2) {
    const bool was_asked = argument == "--help" || argument == "-h";
    std::fputs(kUsage, was_asked ? stdout : stderr);
    return was_asked ? 0 : 2;
  }
  if (!has_a_display() && environment("QT_QPA_PLATFORM").empty())
    return complain("there is no display; `stickmap edit PROFILE` opens the profile in your text editor");
  const Places places = desktop::places_from_environment();
  const Path file = argument.empty() ? Path() : find_profile_file(argument, places);

  // Nothing here draws with OpenGL, and loading it takes longer than all the rest.
  qputenv("QT_XCB_GL_INTEGRATION", "none");
  const QApplication application(argc, argv);
  QApplication::setApplicationDisplayName("stickmap");
  QApplication::setDesktopFileName("stickmap-editor");
  QApplication::setWindowIcon(editor_icon(kIconSize));
  // A blinking cursor would wake the program while nothing happens.
  QApplication::setCursorFlashTime(0);
  const DarkPreference dark;
  Window window(places, file);
  window.show();
  return QApplication::exec();
} catch (const Failure& failure) {
  return complain(failure.what());
}

}  // namespace stickmap::editor
