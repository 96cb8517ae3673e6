#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/json.h"
#include "config/profile_file.h"

// A profile's own lines as a tree, whichever of TOML's ways they are written in.
namespace stickmap {

// Such as {"layer", "menu", "south", "turbo"}, each name in its usual spelling.
using KeyPath = std::vector<std::string>;

// Reads "Layer.menu.north+south". Throws Failure.
KeyPath key_path(std::string_view dotted);
KeyPath operator/(KeyPath path, std::string_view name);
std::size_t shared_length(const KeyPath& one, const KeyPath& other);
bool is_within(const KeyPath& path, const KeyPath& table);

// How much of the path names a player, a layer, a motor or `shake`. These get a [section] each.
std::size_t section_length(const KeyPath& path);
// Whether it names a control or a gesture, where "z" is short for { to = "z" }.
bool is_binding(const KeyPath& path);
// Whether such a line says what a control does, and so inherits nothing.
bool has_a_target(const Json& binding);

// In the order of the text. Throws Failure if the text is not TOML, or names something twice.
Json tree_of(const SourceFile& file);
// Null if there is none. It finds the `to` of a binding in its short form too.
const Json* value_at(const Json& tree, const KeyPath& path);

// The value of `set PATH VALUE`.
Json typed_value(const Override& change);

}  // namespace stickmap
