#pragma once

#include <fmt/core.h>

#include "config/read_values.h"

namespace stickmap {

// The `format` line of a file that stickmap writes for itself.
struct FileFormat {
  int number = 0;
  // As in "a calibration".
  std::string_view content;
  // For a file of another format.
  std::string_view hint;
};

// Takes `format` from the root's reader. False, and reported, if it is missing or another.
inline bool read_format(const Entry& root, TableReader& reader, const FileFormat& wanted) {
  const auto format = reader.take("format");
  if (format && format->node->value_exact<std::int64_t>() == wanted.number) return true;
  root.reading->report(format ? format->place() : Place{},
                       fmt::format("this is not {} of format {}", wanted.content, wanted.number),
                       std::string(wanted.hint));
  return false;
}

}  // namespace stickmap
