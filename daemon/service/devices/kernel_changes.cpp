#include "service/devices/kernel_changes.h"

#include <unistd.h>

#include "core/text.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

constexpr const char* kUndoNotes = "/run/stickmap/undo";

}  // namespace

void note_undo(const std::string& name, const Path& file, const std::string& value) {
  write_file(Path(kUndoNotes) / name, file.string() + " " + value, Existing::replace);
}

bool has_undo(const std::string& name) { return is_present(Path(kUndoNotes) / name); }

int undo(const std::string& name) {
  const Path note = Path(kUndoNotes) / name;
  const std::string text = read_attribute(note);
  const auto parts = words(text);
  const int error = parts.size() == 2 ? write_attribute(parts[0], parts[1]) : 0;
  unlink(note.c_str());
  return error;
}

void undo_all(const std::string& prefix) {
  for (const Path& note : list_folder(kUndoNotes))
    if (const std::string name = note.filename(); name.starts_with(prefix)) undo(name);
}

}  // namespace stickmap
