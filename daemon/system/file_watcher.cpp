#include "system/file_watcher.h"

#include <sys/inotify.h>

#include <algorithm>
#include <array>

namespace stickmap {

FileWatcher::FileWatcher()
    : inotify_(checked(inotify_init1(IN_NONBLOCK | IN_CLOEXEC), "cannot watch for saved files")) {}

void FileWatcher::watch(std::set<Path> paths) {
  if (paths == wanted_) return;
  wanted_ = std::move(paths);
  arm();
}

// Folders are watched and not files, because a rename replaces the file itself.
void FileWatcher::arm() {
  constexpr std::uint32_t kEvents = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_ONLYDIR;
  std::multimap<int, Path> folders;
  const auto add = [&](const Path& folder) {
    const int watch = inotify_add_watch(inotify_.get(), folder.c_str(), kEvents);
    if (watch >= 0) folders.emplace(watch, folder);
    return watch >= 0;
  };
  aliases_.clear();
  for (const Path& path : wanted_) {
    std::error_code error;
    for (const Path& alias : std::set{path, std::filesystem::weakly_canonical(path, error)}) {
      if (alias.empty()) continue;
      aliases_.emplace(alias, path);
      add(alias);
      for (Path above = alias.parent_path(); !add(above) && above.has_relative_path();) above = above.parent_path();
    }
  }
  for (const auto& [watch, folder] : folders_)
    if (!folders.contains(watch)) inotify_rm_watch(inotify_.get(), watch);
  folders_ = std::move(folders);
}

std::set<Path> FileWatcher::take_changes() {
  std::set<Path> affected;
  alignas(inotify_event) std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(inotify_.get(), buffer.data(), buffer.size())) > 0;) {
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto* event = reinterpret_cast<const inotify_event*>(at);
      const char* name = at + sizeof *event;
      at = name + event->len;
      if ((event->mask & IN_Q_OVERFLOW) != 0) affected = wanted_;
      for (auto [folder, end] = folders_.equal_range(event->wd); folder != end; ++folder) {
        // The folder itself has gone, and may come back.
        if ((event->mask & IN_IGNORED) != 0) note_change(folder->second, affected);
        if (event->len == 0) continue;
        const Path changed = folder->second / name;
        std::error_code error;
        // A new file is still empty. Its save ends with the close.
        const bool being_written = event->mask == IN_CREATE && !std::filesystem::is_symlink(changed, error);
        if (!being_written) note_change(changed, affected);
      }
    }
  }
  if (!affected.empty()) arm();
  return affected;
}

void FileWatcher::note_change(const Path& changed, std::set<Path>& affected) const {
  for (const auto& [alias, path] : aliases_) {
    const bool leads_to_it =
        std::mismatch(changed.begin(), changed.end(), alias.begin(), alias.end()).first == changed.end();
    if (leads_to_it || changed.parent_path() == alias) affected.insert(path);
  }
}

}  // namespace stickmap
