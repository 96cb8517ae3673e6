#pragma once

#include <QSocketNotifier>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>

#include "client/connection.h"
#include "system/places.h"

namespace stickmap::desktop {

Places places_from_environment();

// Stays connected to the service, and never waits for its replies. While it cannot connect, it sleeps until the socket
// or the seat changes.
class ServiceLink {
 public:
  // Any may be left out. None may destroy the link.
  struct Handlers {
    std::function<void(const Json& reply)> on_connect;
    // All that came together, so that only the outcome is drawn.
    std::function<void(const std::deque<Json>& events)> on_events;
    std::function<void()> on_loss;
    // Once for each new reason.
    std::function<void(const std::string& why)> on_refusal;
  };
  // Empty if the service agreed.
  using OnReply = std::function<void(const std::string& refusal)>;

  // Connects once the event loop runs. `greeting` is the first request of each connection.
  ServiceLink(Path socket, Json greeting, Handlers handlers);
  ~ServiceLink();

  bool is_connected() const { return is_connected_; }
  // Requests go out one at a time. They are dropped if there is no connection.
  void ask(Json request, OnReply on_reply);
  // Waits until all are answered.
  void finish_asking();

 private:
  class Lookout;

  void try_to_connect();
  void read();
  void take_reply();
  void hang_up(const std::string& why);
  void try_again_soon();

  Path socket_;
  Json greeting_;
  Handlers handlers_;
  std::optional<Connection> service_;
  bool is_connected_ = false;
  // The first one is under way.
  std::deque<std::pair<Json, OnReply>> requests_;
  QSocketNotifier readable_{QSocketNotifier::Read};
  // Only while there is no connection.
  std::unique_ptr<Lookout> lookout_;
  QTimer retry_;
  int tries_left_ = 0;
  std::string last_refusal_;
};

}  // namespace stickmap::desktop
