#pragma once

#include <cstdlib>
#include <string>

namespace stickmap {

// Empty if it is not set.
inline std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no client changes it once it has threads
  return value != nullptr ? value : "";
}

inline bool has_a_display() { return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty(); }

}  // namespace stickmap
