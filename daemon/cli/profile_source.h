#pragma once

#include <string>
#include <vector>

#include "cli/commands.h"
#include "client/profile_files.h"

namespace stickmap::cli {

// Reads --set PATH=VALUE.
std::vector<Override> parse_changes(const std::vector<std::string>& changes);

}  // namespace stickmap::cli
