#pragma once

#include <toml++/toml.h>

namespace stickmap {

// Folded, and with a chord's members in their usual order.
std::string usual_spelling(std::string_view key);

// Moves into a parsed profile the lines of one that it extends. Its own lines win as a layer's do: one that names a
// target starts afresh, and one that only tunes keeps the rest. Every line keeps its place in its own file.
void inherit_lines(toml::table& own, toml::table& parent);

}  // namespace stickmap
