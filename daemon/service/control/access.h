#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <optional>

#include "service/event_loop.h"

struct sd_login_monitor;

namespace stickmap {

// Who may use the socket, which is as good as typing on the keyboard: root, the user who started the service, the
// group "stickmap", and whoever is active at the seat.
class Access {
 public:
  // `on_user_left` gets each user who stops being the active one.
  Access(EventLoop& loop, std::function<void(uid_t)> on_user_left);

  // The peer's uid if it is allowed. It goes by what the kernel noted at connect time, never by a process id.
  std::optional<uid_t> admit(int socket);

  // Whether the user has a session at the seat that is not the one on the screen.
  bool is_in_background(uid_t uid) const;

 private:
  void follow_seat();

  EventLoop& loop_;
  std::function<void(uid_t)> on_user_left_;
  std::unique_ptr<sd_login_monitor, sd_login_monitor* (*)(sd_login_monitor*)> monitor_;
  std::optional<uid_t> active_user_;
};

}  // namespace stickmap
