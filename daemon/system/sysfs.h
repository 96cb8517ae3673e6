#pragma once

#include <string>
#include <string_view>

#include "system/files.h"

// The kernel's small files. Devices vanish at any moment, so nothing here throws.
namespace stickmap {

// Without its newline. Empty if it cannot be read.
std::string read_attribute(const Path& file);
// Returns 0, or the error number.
int write_attribute(const Path& file, std::string_view value);

// Where the links lead. Empty if that is nowhere.
Path resolved(const Path& link);

// A node is an event, js, mouse or hidraw device. These take its name, or a path that ends in it.
bool is_hidraw(const Path& node);
Path device_file_of(const Path& node);
// The folder of whichever device has the name now, since names are reused at once. Empty if none has.
Path folder_of_node(const Path& node);
// The folders of all the event, js and mouse nodes of one input device, given that of one.
std::vector<Path> handlers_beside(const Path& node);

}  // namespace stickmap
