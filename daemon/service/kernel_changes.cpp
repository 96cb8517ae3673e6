#include "service/kernel_changes.h"

#include <fcntl.h>
#include <unistd.h>

#include "core/text.h"
#include "service/slow_call.h"
#include "system/fd.h"
#include "system/sysfs.h"
#include "watchdog/wheel_reset.h"

namespace stickmap {
namespace {

constexpr const char* kUndoNotes = "/run/stickmap/undo";
constexpr const char* kWheelNote = "wheel-";

// Event nodes are used again, but the kernel numbers its input devices once and for all.
std::string wheel_note_name(const Path& syspath) { return kWheelNote + syspath.parent_path().filename().string(); }

void reset_wheel(const Path& syspath) {
  if (!is_present(syspath)) return;
  SlowCall<void> call([node = "/dev/input" / syspath.filename()] {
    const Fd wheel(open(node.c_str(), O_WRONLY | O_CLOEXEC));
    if (wheel) reset_gain_and_autocenter(wheel.get());
  });
  if (call.ends_within(SlowCall<void>::kUsualLimit)) call.take_result();
}

}  // namespace

void note_undo(const std::string& name, const Path& file, const std::string& value) {
  write_file(Path(kUndoNotes) / name, file.string() + " " + value, Existing::replace);
}

void note_wheel_undo(const Path& syspath) try {
  write_file(Path(kUndoNotes) / wheel_note_name(syspath), syspath.string(), Existing::replace);
} catch (const Failure&) {
  // The forces matter more than the note.
}

void drop_wheel_undo(const Path& syspath) { unlink((Path(kUndoNotes) / wheel_note_name(syspath)).c_str()); }

void undo_wheels() { undo_all(kWheelNote); }

bool has_undo(const std::string& name) { return is_present(Path(kUndoNotes) / name); }

int undo(const std::string& name) {
  const Path note = Path(kUndoNotes) / name;
  const std::string text = read_attribute(note);
  const auto parts = words(text);
  int error = 0;
  if (name.starts_with(kWheelNote)) {
    reset_wheel(text);
  } else if (parts.size() == 2) {
    error = write_attribute(parts[0], parts[1]);
  }
  unlink(note.c_str());
  return error;
}

void undo_all(const std::string& prefix) {
  for (const Path& note : list_folder(kUndoNotes))
    if (const std::string name = note.filename(); name.starts_with(prefix)) undo(name);
}

}  // namespace stickmap
