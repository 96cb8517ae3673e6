#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "config/json.h"
#include "protocol/replies.h"
#include "system/fd.h"
#include "system/files.h"

namespace stickmap {

// The service cannot be reached, or has gone. Any other Failure is its answer.
struct Disconnected : Failure {
  using Failure::Failure;
};

// How often a client looks for a service that has gone.
inline constexpr int kReconnectMs = 400;

class Connection {
 public:
  explicit Connection(const Path& socket);

  // Returns the reply's members. Throws Failure with the service's error.
  Json ask(const Json& request);
  Status status();

  // The two halves of `ask`, for those who cannot wait. `take_events` receives the reply too.
  void send(const Json& request);
  bool has_reply() const { return reply_.has_value(); }
  Json take_reply();

  // Readable when `take_events` may have more.
  int fd() const { return socket_.get(); }
  bool has_events() const { return !events_.empty(); }
  // Does not wait.
  std::deque<Json> take_events();

 private:
  void receive();

  Fd socket_;
  std::string input_;
  std::deque<Json> events_;
  std::optional<Json> reply_;
};

// Waits until one of the descriptors is readable, and says which are. Negative ones are skipped, and a negative time is
// forever.
std::vector<bool> wait_for(const std::vector<int>& fds, int milliseconds);

}  // namespace stickmap
