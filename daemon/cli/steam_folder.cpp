#include "cli/steam_folder.h"

#include <algorithm>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/steam/vdf.h"

namespace stickmap::cli {
namespace {

// Steam files controller layouts under an app of their own, and the desktop's under another.
constexpr std::string_view kLayoutsApp = "241100";
constexpr std::string_view kDesktopApp = "413080";

// A game that is not from Steam has its name for an id.
std::string game_called(const Path& steam, const std::string& id) {
  if (id == kDesktopApp) return "Desktop";
  try {
    const Path manifest = steam / "steamapps" / ("appmanifest_" + id + ".acf");
    const std::string name = steam::parse_vdf(read_file(manifest, kMaxImportBytes), "")["appstate"]["name"].value;
    return name.empty() ? id : name;
  } catch (const Failure&) {
    return id;
  }
}

void add_layouts(const Path& folder, const std::string& game, std::vector<SteamLayoutFile>& layouts) {
  for (const Path& file : list_folder(folder)) {
    std::error_code error;
    const bool may_be_one = file.extension() == ".vdf" || file.filename().string().ends_with("_legacy.bin");
    if (!may_be_one || !std::filesystem::is_regular_file(file, error)) continue;
    try {
      layouts.push_back({file, game, summarize_steam_layout(read_file(file, kMaxImportBytes), file.string())});
    } catch (const Failure&) {
      // Steam keeps other files of this kind beside the layouts.
      continue;
    }
  }
}

}  // namespace

std::vector<Path> steam_folders(const Path& home) {
  std::vector<Path> folders;
  for (const char* place :
       {".local/share/Steam", ".steam/steam", ".steam/debian-installation",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam", "snap/steam/common/.local/share/Steam"}) {
    std::error_code error;
    const Path folder = std::filesystem::canonical(home / place, error);
    if (!error && std::ranges::count(folders, folder) == 0) folders.push_back(folder);
  }
  return folders;
}

std::vector<SteamLayoutFile> steam_layouts_in(const Path& steam) {
  std::vector<SteamLayoutFile> layouts;
  const auto add_games = [&](const Path& folder) {
    for (const Path& game : list_folder(folder)) add_layouts(game, game_called(steam, game.filename()), layouts);
  };
  for (const Path& account : list_folder(steam / "steamapps/common/Steam Controller Configs"))
    add_games(account / "config");
  // Where older versions of Steam kept them.
  for (const Path& account : list_folder(steam / "userdata"))
    add_games(account / kLayoutsApp / "remote/controller_config");
  std::ranges::stable_sort(layouts, {}, [](const SteamLayoutFile& layout) { return lower(layout.game); });

  for (const Path& download : list_folder(steam / "steamapps/workshop/content" / kLayoutsApp))
    add_layouts(download, "Downloaded", layouts);
  add_layouts(steam / "controller_base/templates", "Templates", layouts);
  return layouts;
}

}  // namespace stickmap::cli
