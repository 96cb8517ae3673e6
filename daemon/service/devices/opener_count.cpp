#include "service/devices/opener_count.h"

#include <sys/inotify.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace stickmap {

OpenerCount::OpenerCount() : inotify_(checked(inotify_init1(IN_NONBLOCK | IN_CLOEXEC), "cannot watch devices")) {}

int OpenerCount::watch(const Path& node, OnClose on_close) {
  // inotify merges an event into an equal one before it, so two closes would count as one. The folder's copy of each
  // event comes between them.
  folder_watch_ = inotify_add_watch(fd(), node.parent_path().c_str(), IN_OPEN | IN_CLOSE);
  const int watch = inotify_add_watch(fd(), node.c_str(), IN_OPEN | IN_CLOSE);
  if (watch >= 0) nodes_[watch] = {.on_close = std::move(on_close)};
  return watch;
}

void OpenerCount::forget(int watch) {
  if (nodes_.erase(watch) > 0) inotify_rm_watch(fd(), watch);
  if (nodes_.empty()) inotify_rm_watch(fd(), folder_watch_);
}

void OpenerCount::take_events() {
  std::array<char, 4096> buffer{};
  const ssize_t size = read(fd(), buffer.data(), buffer.size());
  inotify_event event{};
  for (std::size_t at = 0; std::cmp_less(at, size); at += sizeof event + event.len) {
    std::memcpy(&event, &buffer[at], sizeof event);
    const auto found = nodes_.find(event.wd);
    if (found == nodes_.end()) continue;
    Node& node = found->second;
    if ((event.mask & IN_OPEN) != 0) ++node.openers;
    if ((event.mask & IN_CLOSE) == 0) continue;
    node.openers = std::max(node.openers - 1, 0);
    if (node.openers == 0 || (event.mask & IN_CLOSE_WRITE) != 0) node.was_closed = true;
  }
  // Only now, since a game that starts opens and closes the node a few times before it keeps it.
  for (auto& [watch, node] : nodes_) {
    if (node.was_closed) node.on_close(node.openers == 0);
    node.was_closed = false;
  }
}

}  // namespace stickmap
