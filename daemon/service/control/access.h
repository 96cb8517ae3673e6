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
  // `on_seat_change` is called when a session at the seat begins, ends or comes to the front.
  Access(EventLoop& loop, std::function<void()> on_seat_change);

  // The peer's uid if it is allowed. It goes by what the kernel noted at connect time, never by a process id.
  std::optional<uid_t> admit(int socket);

  // Nothing while the console on the screen has no session, as during a suspend.
  std::optional<uid_t> active_user() const { return active_user_; }
  static bool is_logged_in_at_the_seat(uid_t uid);

 private:
  // Says whether the active user has changed.
  bool look_at_seat();

  EventLoop& loop_;
  std::function<void()> on_seat_change_;
  std::unique_ptr<sd_login_monitor, sd_login_monitor* (*)(sd_login_monitor*)> monitor_;
  std::optional<uid_t> active_user_;
};

}  // namespace stickmap
