#pragma once

#include <cstdlib>

#include "system/files.h"

namespace stickmap::test {

inline Path source_folder() { return STICKMAP_SOURCE_DIR; }

// Other people's recordings, descriptions and profiles, which are not part of the project. Tests that need them are
// skipped where they are absent.
inline Path corpus_folder() {
  const char* given = std::getenv("STICKMAP_CORPUS");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return given != nullptr ? given : "";
}

inline std::string text_of(const Path& file) { return read_file(file, std::size_t{1} << 26); }

}  // namespace stickmap::test

#define SKIP_WITHOUT_CORPUS() \
  if (!is_present(corpus_folder())) GTEST_SKIP() << "no corpus; set STICKMAP_CORPUS"
