#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "service/event_loop.h"
#include "system/fd.h"
#include "system/files.h"

namespace stickmap {

struct Client {
  std::uint64_t id = 0;
  uid_t uid = 0;
};

// The socket: lines in, lines out. A client's next line is read only when the last one's reply has been written,
// so one that floods or never reads holds up nobody but itself.
class ControlServer {
 public:
  struct Handlers {
    std::function<std::optional<uid_t>(int socket)> admit;
    // Must lead to exactly one `reply`, at once or later.
    std::function<void(Client, std::string_view line)> on_line;
    std::function<void(Client)> on_close;
  };

  // Throws Failure.
  ControlServer(EventLoop& loop, const Path& socket, Handlers handlers);
  ~ControlServer();

  // These do nothing for a client that has gone. One that falls too far behind is closed.
  void reply(std::uint64_t client, std::string_view line);
  void send_event(std::uint64_t client, std::string_view line);
  // Whether what was sent before still waits to be read.
  bool is_behind(std::uint64_t client) const;
  void close_if(const std::function<bool(Client)>& unwanted);

  // -1 for a client that has gone.
  int socket_of(std::uint64_t client) const;
  // Goes on with a connection that the last service had.
  void take_over(Client client, Fd socket);

 private:
  class Session;
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace stickmap
