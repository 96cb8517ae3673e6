#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stickmap {

struct Imported {
  // A profile that passes `check`.
  std::string toml;
  // What the original did and this does not.
  std::vector<std::string> losses;
  // What it does a little differently: curves, timing and acceleration.
  std::vector<std::string> feel;
};

// Gives the text of a file that a JoyShockMapper config includes, or nothing if there is none. Throws Failure.
using ReadInclude = std::function<std::optional<std::string>(const std::filesystem::path&)>;

// Reads ordinary files only. Letter case does not count, since most configs were written on Windows.
std::optional<std::string> read_include_from_disk(const std::filesystem::path& path);

// Converts a Steam, JoyShockMapper, AntiMicroX or QJoyPad file, whichever the text is. Includes are looked for from
// the folder of `file_name`. Throws Failure.
Imported import_file(std::string_view text, std::string_view file_name,
                     const ReadInclude& read_include = read_include_from_disk);

struct SteamLayoutSummary {
  std::string title;
  // As Steam names it, such as "neptune" or "ps5". Empty in old files.
  std::string controller;
};
// Throws Failure if the text is no Steam layout.
SteamLayoutSummary summarize_steam_layout(std::string_view text, std::string_view file_name);

}  // namespace stickmap
