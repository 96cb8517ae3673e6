#include "cli/games/subscription.h"

#include <systemd/sd-login.h>

#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

constexpr int kQuickTries = 5;
constexpr Duration kLongestWait = 60s;

}  // namespace

Subscription::Subscription(Path socket) : socket_(std::move(socket)), seat_changes_(nullptr, sd_login_monitor_unref) {
  socket_changes_.watch({std::filesystem::absolute(socket_)});
  sd_login_monitor* seat = nullptr;
  if (sd_login_monitor_new("seat", &seat) >= 0) seat_changes_.reset(seat);
}

std::vector<int> Subscription::fds() const {
  if (service_) return {service_->fd()};
  return {socket_changes_.fd(), seat_changes_ ? sd_login_monitor_get_fd(seat_changes_.get()) : -1};
}

int Subscription::patience() const {
  if (service_) return service_->has_events() ? 0 : -1;
  return milliseconds_until(next_try_);
}

bool Subscription::refresh() {
  if (!service_) return try_to_connect();
  bool has_changed = true;
  with_service([&](Connection& service) {
    const std::deque<Json> events = service.take_events();
    has_changed = !events.empty();
    if (has_changed) status_ = parse_status(events.back());
  });
  return has_changed;
}

bool Subscription::try_to_connect() {
  const std::vector<bool> ready = wait_for(fds(), 0);
  if (ready[0]) socket_changes_.take_changes();
  if (ready[1]) sd_login_monitor_flush(seat_changes_.get());
  if (ready[0] || ready[1]) {
    tries_ = 0;
  } else if (patience() > 0) {
    return false;
  }
  try {
    status_ = parse_status(service_.emplace(socket_).ask({{"command", "subscribe"}}));
  } catch (const Failure& failure) {
    give_up(failure);
    return false;
  }
  tries_ = 0;
  say("Watching for games.");
  return true;
}

void Subscription::with_service(const std::function<void(Connection&)>& use) {
  try {
    if (service_) use(*service_);
  } catch (const Failure& failure) {
    give_up(failure);
  }
}

void Subscription::give_up(const Failure& failure) {
  service_.reset();
  status_ = {};
  ++tries_;
  next_try_ = std::chrono::steady_clock::now() + (tries_ <= kQuickTries ? kReconnectMs * 1ms : kLongestWait);
  if (last_complaint_ != failure.what()) complain(fmt::format("{} (still trying)", failure.what()));
  last_complaint_ = failure.what();
}

}  // namespace stickmap::cli
