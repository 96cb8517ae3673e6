#include "service/fd_store.h"

#include <fcntl.h>
#include <systemd/sd-daemon.h>

#include <cstdlib>

#include "core/units.h"

namespace stickmap {

FdStore::FdStore(bool enabled) : enabled_(enabled) {
  char** names = nullptr;
  const int count = enabled ? sd_listen_fds_with_names(1, &names) : 0;
  for (int i = 0; i < count; ++i) {
    const int fd = SD_LISTEN_FDS_START + i;
    fcntl(fd, F_SETFL, O_NONBLOCK);
    inherited_[names[i]] = Fd(fd);
    stored_.insert(names[i]);
    std::free(names[i]);
  }
  std::free(names);
}

std::vector<std::string> FdStore::inherited_names() const {
  std::vector<std::string> names;
  for (const auto& [name, fd] : inherited_) names.push_back(name);
  return names;
}

Fd FdStore::take(const std::string& name) {
  auto entry = inherited_.extract(name);
  return entry.empty() ? Fd() : std::move(entry.mapped());
}

void FdStore::remove_untaken() {
  for (const auto& [name, fd] : inherited_) remove(name);
  inherited_.clear();
}

void FdStore::add(const std::string& name, int fd) {
  if (!enabled_ || stored_.contains(name)) return;
  stored_.insert(name);
  sd_pid_notify_with_fds(0, 0, ("FDSTORE=1\nFDNAME=" + name).c_str(), &fd, 1);
}

void FdStore::remove(const std::string& name) {
  if (stored_.erase(name) > 0) sd_notify(0, ("FDSTOREREMOVE=1\nFDNAME=" + name).c_str());
}

void FdStore::flush() const {
  if (enabled_) sd_notify_barrier(0, 1s / 1us);
}

}  // namespace stickmap
