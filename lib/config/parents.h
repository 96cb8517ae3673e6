#pragma once

#include <functional>

#include "config/diagnostic.h"

namespace stickmap {

// Finds and reads the file that `child` extends by `name`. It gives one file the same name every time, and throws
// Failure if there is none.
using ParentFinder = std::function<SourceFile(const std::string& name, const SourceFile& child)>;

// All that a profile extends, and all that those extend, the strongest first. Throws ConfigError for a missing parent,
// a circle, or a limit. Any other fault of these files shows when the profile is read.
std::vector<SourceFile> gather_parents(const SourceFile& profile, const ParentFinder& find);

}  // namespace stickmap
