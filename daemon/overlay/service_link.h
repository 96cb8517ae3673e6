#pragma once

#include <QSocketNotifier>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>

#include "client/connection.h"

namespace stickmap::overlay {

// Stays connected to the service as its overlay. While that cannot be, it sleeps until the socket or the seat changes.
class ServiceLink {
 public:
  struct Handlers {
    std::function<void(const Json& status)> on_connect;
    // All that came together, so that only the outcome is drawn.
    std::function<void(const std::deque<Json>& events)> on_events;
    std::function<void()> on_loss;
  };

  // Connects once the event loop runs.
  ServiceLink(Path socket, Handlers handlers);
  ~ServiceLink();

 private:
  class Lookout;

  void try_to_connect();
  void read_events();
  void try_again_soon();

  Path socket_;
  Handlers handlers_;
  std::optional<Connection> service_;
  QSocketNotifier readable_{QSocketNotifier::Read};
  // Only while there is no connection.
  std::unique_ptr<Lookout> lookout_;
  QTimer retry_;
  int tries_left_ = 0;
  std::string last_refusal_;
};

}  // namespace stickmap::overlay
