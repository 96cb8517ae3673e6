#pragma once

#include "config/edit_tree.h"

// Changes a profile's text in place. Every other line, the order and all comments stay as they are.
// Both throw what `tree_of` does. Whether the result is a good profile is for the caller to check.
namespace stickmap {

// Null removes what is at the path. A value that is there already changes no byte.
std::string with_value(const SourceFile& file, const KeyPath& path, const Json& value);

// Gives the path's last part another name. Throws Failure if that is taken.
std::string with_name(const SourceFile& file, const KeyPath& path, const std::string& name);

}  // namespace stickmap
