#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string_view>
#include <vector>

#include "config/diagnostic.h"

namespace stickmap {

// Parses TOML, and carries on past a broken line where it can, so that one run reports every error.
// Returns nothing if what is left cannot be trusted. `parent_name` is for a file that another one extends.
std::optional<toml::table> parse_document(std::string_view text, std::vector<Diagnostic>& problems,
                                          std::string_view parent_name = {});

// Where the string or comment that starts at `at` ends.
std::size_t end_of_text_run(std::string_view text, std::size_t at);

// The message for a profile that passes the limit together with those that it extends.
std::string too_large_together();

// A value as it is typed after `set PATH`: TOML if it is that, otherwise a string. The table's only key is "value".
toml::table parse_loose_value(std::string_view text);

Place place_of(const toml::source_region& region);

}  // namespace stickmap
