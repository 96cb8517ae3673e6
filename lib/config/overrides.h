#pragma once

#include "config/profile_file.h"
#include "config/reading.h"

namespace stickmap {

inline constexpr std::size_t kMostPathParts = 8;

// What was typed, as its setting takes it. The table's only key is "value".
toml::table value_of(const Override& change);

// Edits the parsed file as if the change had been typed into it.
void apply_override(const Override& change, toml::table& root, Reading& reading);

}  // namespace stickmap
