#include "service/devices/hiding.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace stickmap {
namespace {

constexpr const char* kMarkers = "/run/stickmap/hide";

Path marker_of(const Path& node) { return Path(kMarkers) / node.filename(); }

// Whichever device has the node's name now: names are reused at once.
Path current_owner_of(const Path& name) {
  std::error_code gone;
  return std::filesystem::canonical(
      Path(name.string().starts_with("hidraw") ? "/sys/class/hidraw" : "/sys/class/input") / name, gone);
}

bool replay_uevent(const Path& node, std::string_view action) {
  const Fd uevent(open((node / "uevent").c_str(), O_WRONLY | O_CLOEXEC));
  return !node.empty() && uevent && write(uevent.get(), action.data(), action.size()) > 0;
}

// "change" would bring the ACLs back, but not the group or the mode, and running games notice only "add".
Path give_back(const Path& name) {
  unlink(marker_of(name).c_str());
  const Path node = current_owner_of(name);
  return replay_uevent(node, "add") ? node : Path{};
}

}  // namespace

Hiding::Hiding() {
  std::error_code error;
  std::filesystem::create_directories(kMarkers, error);
  // Or anyone could take the lock.
  chmod(kMarkers, 0700);
  Fd folder(open(kMarkers, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (geteuid() != 0 || !folder) {
    problem_ = "games still see the real pads, since only root can hide them; use the system service";
  } else if (flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
    problem_ = "games still see the real pads, since another stickmapd is running; stop one of the two";
  } else {
    lock_ = std::move(folder);
    for (const Path& marker : list_folder(kMarkers)) give_back(marker.filename());
  }
}

Hiding::~Hiding() { hide_only({}); }

std::vector<Path> Hiding::hide_only(const std::set<Path>& nodes) {
  std::vector<Path> replayed;
  if (!lock_) return replayed;
  for (const Path& node : hidden_)
    if (!nodes.contains(node))
      if (Path owner = give_back(node.filename()); !owner.empty()) replayed.push_back(std::move(owner));
  for (const Path& node : nodes) {
    // The rule drops a marker when its node is removed, and that may run after the name's next owner was marked.
    if (hidden_.contains(node) && is_present(marker_of(node))) continue;
    const Fd marker(open(marker_of(node).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644));
    if (marker && replay_uevent(node, "change")) replayed.push_back(node);
  }
  hidden_ = nodes;
  return replayed;
}

bool Hiding::is_hidden(const Path& devnode) {
  struct stat status {};
  return is_present(marker_of(devnode)) && stat(devnode.c_str(), &status) == 0 && (status.st_mode & 0077) == 0;
}

}  // namespace stickmap
