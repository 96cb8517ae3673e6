#pragma once

#include <string>

#include "system/files.h"

// Changes to the kernel's settings that must be undone even if the service dies. Each leaves a note under /run first.
namespace stickmap {

// Notes that writing `value` to `file` undoes the change of this name. Throws Failure.
void note_undo(const std::string& name, const Path& file, const std::string& value);
// Notes that the gain and autocenter of the wheel with this event node in sysfs must go back to full and off. A service
// that may not leave notes goes without.
void note_wheel_undo(const Path& syspath);
void drop_wheel_undo(const Path& syspath);
void undo_wheels();
bool has_undo(const std::string& name);
// Carries out the note and drops it. Returns 0, or the error number. The driver may take seconds.
int undo(const std::string& name);
// Those whose names start with `prefix`.
void undo_all(const std::string& prefix = "");

}  // namespace stickmap
