#pragma once

#include <memory>

#include "client/connection.h"
#include "system/file_watcher.h"

struct sd_login_monitor;

namespace stickmap::cli {

// For `wait_for`.
inline int milliseconds_until(Time time) {
  return static_cast<int>(std::max(0.0, std::ceil(milliseconds(time - std::chrono::steady_clock::now()))));
}

// Keeps up with the service's status, through its restarts. `watch` runs in every session, also in those that the
// service refuses all day, so it tries a few times in a row, and then only once the socket or the seat has changed.
class Subscription {
 public:
  explicit Subscription(Path socket);

  // `refresh` is due when one of these is readable, or after that many milliseconds unless they are negative.
  std::vector<int> fds() const;
  int patience() const;
  // Says whether the status has changed.
  bool refresh();

  // Empty while there is no connection.
  const Status& status() const { return status_; }
  bool has_a_pad() const { return !status_.pads.empty(); }
  // Does nothing while there is no connection.
  void with_service(const std::function<void(Connection&)>& use);

 private:
  bool try_to_connect();
  void give_up(const Failure& failure);

  Path socket_;
  std::optional<Connection> service_;
  Status status_;
  FileWatcher socket_changes_;
  std::unique_ptr<sd_login_monitor, sd_login_monitor* (*)(sd_login_monitor*)> seat_changes_;
  int tries_ = 0;
  Time next_try_;
  std::string last_complaint_;
};

}  // namespace stickmap::cli
