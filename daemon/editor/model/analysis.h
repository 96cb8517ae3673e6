#pragma once

#include <memory>

#include "client/profile_files.h"

namespace stickmap::editor {

// What a text means, and what is wrong with it.
struct Analysis {
  ProfileFile file;
  // Its own lines. Null if they cannot be edited as settings, as when the text is not TOML.
  Json lines;
  // Null if there are errors.
  std::shared_ptr<const Profile> profile;
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
};

// Any thread may call it.
Analysis analyze(const Path& path, const std::string& text, const Places& places);

}  // namespace stickmap::editor
