#include "service/control/access.h"

#include <grp.h>
#include <sys/socket.h>
#include <systemd/sd-login.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <utility>

namespace stickmap {
namespace {

bool in_stickmap_group(int socket, const ucred& peer) {
  const group* stickmap =
      getgrnam("stickmap");  // NOLINT(concurrency-mt-unsafe): only the control thread looks up groups
  if (stickmap == nullptr) return false;
  std::vector<gid_t> groups(NGROUPS_MAX);
  auto size = static_cast<socklen_t>(groups.size() * sizeof(gid_t));
  groups.resize(getsockopt(socket, SOL_SOCKET, SO_PEERGROUPS, groups.data(), &size) == 0 ? size / sizeof(gid_t) : 0);
  return peer.gid == stickmap->gr_gid || std::ranges::count(groups, stickmap->gr_gid) > 0;
}

}  // namespace

Access::Access(EventLoop& loop, std::function<void()> on_seat_change)
    : loop_(loop), on_seat_change_(std::move(on_seat_change)), monitor_(nullptr, sd_login_monitor_unref) {
  look_at_seat();
}

std::optional<uid_t> Access::admit(int socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) return std::nullopt;
  if (look_at_seat()) on_seat_change_();
  const bool allowed =
      peer.uid == 0 || peer.uid == getuid() || peer.uid == active_user_ || in_stickmap_group(socket, peer);
  return allowed ? std::optional(peer.uid) : std::nullopt;
}

bool Access::is_logged_in_at_the_seat(uid_t uid) { return sd_uid_is_on_seat(uid, 0, "seat0") > 0; }

bool Access::look_at_seat() {
  // logind may start after us, so this is tried again with each client.
  if (sd_login_monitor* monitor = nullptr; !monitor_ && sd_login_monitor_new("seat", &monitor) >= 0) {
    monitor_.reset(monitor);
    loop_.on_readable(sd_login_monitor_get_fd(monitor), [this] {
      sd_login_monitor_flush(monitor_.get());
      look_at_seat();
      on_seat_change_();
    });
  }
  uid_t uid = 0;
  const auto active = monitor_ && sd_seat_get_active("seat0", nullptr, &uid) >= 0 ? std::optional(uid) : std::nullopt;
  const bool changed = active != active_user_;
  active_user_ = active;
  return changed;
}

}  // namespace stickmap
