#include "desktop/service_link.h"

#include <systemd/sd-login.h>

#include "client/environment.h"
#include "system/file_watcher.h"

namespace stickmap::desktop {

Places places_from_environment() {
  Places places;
  if (const Path socket = environment("STICKMAP_SOCKET"); !socket.empty()) places.socket = socket;
  if (const Path config = environment("STICKMAP_CONFIG_DIR"); !config.empty()) places.config = config;
  return places;
}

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

ServiceLink::ServiceLink(Path socket, Json greeting, Handlers handlers)
    : socket_(std::move(socket)), greeting_(std::move(greeting)), handlers_(std::move(handlers)) {
  QObject::connect(&readable_, &QSocketNotifier::activated, [this] { read(); });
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

void ServiceLink::try_to_connect() try {
  if (service_) return;
  service_.emplace(socket_).send(greeting_);
  readable_.setSocket(service_->fd());
  readable_.setEnabled(true);
} catch (const Failure& failure) {
  hang_up(failure.what());
}

void ServiceLink::ask(Json request, OnReply on_reply) {
  if (!service_ || !is_connected_) return;
  if (requests_.empty()) service_->send(request);
  requests_.emplace_back(std::move(request), std::move(on_reply));
}

void ServiceLink::finish_asking() {
  for (auto& [request, on_reply] : requests_) on_reply = [](const std::string& /*refusal*/) {};
  try {
    while (!requests_.empty()) take_reply();
  } catch (const Disconnected&) {
    requests_.clear();
  }
}

void ServiceLink::read() {
  std::deque<Json> events;
  try {
    if (!service_) return;
    events = service_->take_events();
    if (service_->has_reply()) take_reply();
  } catch (const Failure& failure) {
    hang_up(failure.what());
    return;
  }
  if (is_connected_ && handlers_.on_events) handlers_.on_events(events);
}

void ServiceLink::take_reply() {
  if (!is_connected_) {
    const Json reply = service_->take_reply();
    is_connected_ = true;
    try {
      if (handlers_.on_connect) handlers_.on_connect(reply);
    } catch (const Failure&) {
      // A reply that is not understood counts as a refusal.
      is_connected_ = false;
      throw;
    }
    lookout_.reset();
    last_refusal_.clear();
    return;
  }
  std::string refusal;
  try {
    service_->take_reply();
  } catch (const Disconnected&) {
    throw;
  } catch (const Failure& failure) {
    refusal = failure.what();
  }
  if (requests_.empty()) throw Disconnected(refusal);
  const OnReply on_reply = std::move(requests_.front().second);
  requests_.pop_front();
  if (!requests_.empty()) service_->send(requests_.front().first);
  on_reply(refusal);
}

void ServiceLink::hang_up(const std::string& why) {
  readable_.setEnabled(false);
  service_.reset();
  requests_.clear();
  if (is_connected_) {
    is_connected_ = false;
    // Not at once, or a service that hangs up on us would be called without a pause.
    retry_.start(kReconnectMs);
    try_again_soon();
    if (handlers_.on_loss) handlers_.on_loss();
    return;
  }
  if (!lookout_) lookout_ = std::make_unique<Lookout>(socket_, [this] { try_again_soon(); });
  if (--tries_left_ > 0) retry_.start(kReconnectMs);
  if (why != last_refusal_ && handlers_.on_refusal) handlers_.on_refusal(why);
  last_refusal_ = why;
}

}  // namespace stickmap::desktop
