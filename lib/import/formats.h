#pragma once

#include "import/import.h"

// The importers that import_file chooses from.
namespace stickmap {

Imported import_antimicrox(std::string_view text, std::string_view file_name);
Imported import_qjoypad(std::string_view text, std::string_view file_name);
Imported import_steam(std::string_view text, std::string_view file_name);
Imported import_joyshockmapper(std::string_view text, std::string_view file_name, const ReadInclude& read_include);

bool looks_like_joyshockmapper(std::string_view text);

// With Unix, Windows or old Mac line ends.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace stickmap
