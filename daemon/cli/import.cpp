#include "import/import.h"

#include "cli/commands.h"
#include "cli/steam_folder.h"
#include "cli/terminal.h"
#include "core/failure.h"
#include "core/limits.h"

namespace stickmap::cli {
namespace {

// So that it can be pasted into a shell. Steam's folder has spaces in its name, and layouts have apostrophes.
std::string quoted_path(const Path& file) {
  std::string quoted = "'";
  for (const char c : file.string()) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return printable(quoted + "'");
}

int list_steam_layouts() {
  const std::vector<Path> folders = steam_folders(environment("HOME"));
  if (folders.empty())
    throw Failure(
        "there is no Steam folder, such as ~/.local/share/Steam; name a file, as in `stickmap import game.vdf`");
  std::optional<std::string> game;
  for (const Path& folder : folders) {
    for (const SteamLayoutFile& layout : steam_layouts_in(folder)) {
      if (game != layout.game) say((game ? "\n" : "") + printable(layout.game), Tone::strong);
      game = layout.game;
      const auto& [title, controller] = layout.summary;
      say("  " + (title.empty() ? "(no title)" : title) + (controller.empty() ? "" : " (" + controller + ")"));
      say("    " + quoted_path(layout.file));
    }
  }
  if (game) {
    say("\nTo convert one: stickmap import FILE -o ~/.config/stickmap/profiles/NAME.toml");
  } else {
    say(fmt::format("There are no layouts in {}. Steam saves one when you change or export a game's layout.",
                    printable(folders.front().string())));
  }
  return 0;
}

}  // namespace

int import_profile(const Arguments& arguments) {
  if (arguments.file.empty()) {
    if (!arguments.output.empty()) throw WrongUsage("name the file to convert; `stickmap import` alone lists Steam's");
    return list_steam_layouts();
  }
  const Imported imported = import_file(read_file(arguments.file, kMaxImportBytes), arguments.file);
  if (arguments.output.empty()) {
    emit(imported.toml);
  } else {
    write_file(arguments.output, imported.toml, arguments.existing());
  }
  for (const std::string& line : imported.losses) say_to(stderr, "lost: " + line, Tone::notice);
  for (const std::string& line : imported.feel) say_to(stderr, "feel: " + line);
  return 0;
}

}  // namespace stickmap::cli
