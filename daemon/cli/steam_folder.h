#pragma once

#include <string>
#include <vector>

#include "import/import.h"
#include "system/files.h"

// Finds the controller layouts that Steam keeps.
namespace stickmap::cli {

struct SteamLayoutFile {
  Path file;
  // Whose it is: a game's name, or else Steam's id for it, or "Downloaded" or "Templates".
  std::string game;
  SteamLayoutSummary summary;
};

// Those of Steam's own package, Debian's, Flatpak's and Snap's that exist, each once.
std::vector<Path> steam_folders(const Path& home);
// Your own by game, then downloads, then templates. Files that are no layouts, or are broken, are passed over.
std::vector<SteamLayoutFile> steam_layouts_in(const Path& steam);

}  // namespace stickmap::cli
