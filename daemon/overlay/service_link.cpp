#include "overlay/service_link.h"

#include <fmt/core.h>
#include <systemd/sd-login.h>

#include "system/file_watcher.h"

namespace stickmap::overlay {

// Notices what may let us in: a new socket, or our user's return to the seat.
class ServiceLink::Lookout {
 public:
  Lookout(const Path& socket, const std::function<void()>& on_change) {
    files_.watch({std::filesystem::absolute(socket)});
    listen(files_changed_, files_.fd(), [this, on_change] {
      files_.take_changes();
      on_change();
    });
    sd_login_monitor* seat = nullptr;
    if (sd_login_monitor_new("seat", &seat) < 0) return;
    seat_.reset(seat);
    listen(seat_changed_, sd_login_monitor_get_fd(seat), [seat, on_change] {
      sd_login_monitor_flush(seat);
      on_change();
    });
  }

 private:
  static void listen(QSocketNotifier& notifier, int fd, const std::function<void()>& on_readable) {
    notifier.setSocket(fd);
    notifier.setEnabled(true);
    QObject::connect(&notifier, &QSocketNotifier::activated, on_readable);
  }

  FileWatcher files_;
  std::unique_ptr<sd_login_monitor, sd_login_monitor* (*)(sd_login_monitor*)> seat_{nullptr, sd_login_monitor_unref};
  QSocketNotifier files_changed_{QSocketNotifier::Read};
  QSocketNotifier seat_changed_{QSocketNotifier::Read};
};

ServiceLink::ServiceLink(Path socket, Handlers handlers) : socket_(std::move(socket)), handlers_(std::move(handlers)) {
  QObject::connect(&readable_, &QSocketNotifier::activated, [this] { read_events(); });
  retry_.setSingleShot(true);
  retry_.callOnTimeout([this] { try_to_connect(); });
  try_again_soon();
}

ServiceLink::~ServiceLink() = default;

// A few times, since a socket is there a moment before the service listens on it.
void ServiceLink::try_again_soon() {
  constexpr int kTriesInARow = 5;
  tries_left_ = kTriesInARow;
  if (!retry_.isActive()) retry_.start(0);
}

void ServiceLink::try_to_connect() {
  Json status;
  try {
    status = service_.emplace(socket_).ask({{"command", "overlay"}});
  } catch (const Failure& failure) {
    service_.reset();
    if (failure.what() != last_refusal_) fmt::print(stderr, "stickmap-overlay: {}\n", printable(failure.what()));
    last_refusal_ = failure.what();
    if (!lookout_) lookout_ = std::make_unique<Lookout>(socket_, [this] { try_again_soon(); });
    if (--tries_left_ > 0) retry_.start(kReconnectMs);
    return;
  }
  lookout_.reset();
  last_refusal_.clear();
  readable_.setSocket(service_->fd());
  readable_.setEnabled(true);
  handlers_.on_connect(status);
  // Some may have come with the reply.
  read_events();
}

void ServiceLink::read_events() {
  if (!service_) return;
  try {
    handlers_.on_events(service_->take_events());
  } catch (const Disconnected&) {
    readable_.setEnabled(false);
    service_.reset();
    handlers_.on_loss();
    // Not at once, or a service that hangs up on us would be called without a pause.
    retry_.start(kReconnectMs);
    try_again_soon();
  }
}

}  // namespace stickmap::overlay
