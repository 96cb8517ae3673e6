#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include "client/connection.h"
#include "core/limits.h"
#include "support/process.h"

namespace stickmap::test {

// A `status` to start from, and the events of each of the `scenes`.
inline const Json& script() {
  static const Json json = Json::parse(read_file(STICKMAP_SOURCE_DIR "/tests/desktop/scenes.json", kMaxProfileBytes));
  return json;
}

// The script's status with these members replaced.
inline Json status_with(const Json& members) {
  Json status = script()["status"];
  status.update(members);
  return status;
}

inline void await_input(const Fd& fd, const std::string& what) {
  if (!wait_for({fd.get()}, kPatience / 1ms)[0]) throw Failure("gave up waiting for " + what);
}

// The service's end of one connection.
class MockSession {
 public:
  explicit MockSession(Fd socket) : socket_(std::move(socket)) {}

  Json request() const {
    std::string line;
    while (!line.ends_with('\n')) {
      await_input(socket_, "a request");
      line.push_back(0);
      if (read(socket_.get(), &line.back(), 1) != 1) throw Failure("the client hung up");
    }
    return Json::parse(line);
  }

  void send(const Json& json) const { write_all(socket_.get(), to_text(json) + "\n", "the client"); }

  void play(const std::string& scene) const {
    for (const Json& event : script()["scenes"].at(scene))
      send(event["event"] == "status" ? status_with(event) : event);
  }

  void close_views() const {
    for (const int player : {1, 2}) send({{"event", "screen"}, {"player", player}, {"view", "none"}});
  }

 private:
  Fd socket_;
};

class MockService {
 public:
  explicit MockService(Path socket) : path_(std::move(socket)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path_.string().copy(address.sun_path, sizeof address.sun_path - 1);
    checked(bind(listener_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "bind");
    checked(listen(listener_.get(), 4), "listen");
  }
  ~MockService() { unlink(path_.c_str()); }
  MockService(const MockService&) = delete;
  MockService& operator=(const MockService&) = delete;

  MockSession accept() const {
    await_input(listener_, "a client");
    return MockSession(Fd(checked(accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC), "accept")));
  }

  MockSession accept_overlay() const {
    MockSession session = accept();
    if (session.request() != Json{{"command", "overlay"}}) throw Failure("that is not the overlay's request");
    session.send(status_with({{"ok", true}}));
    return session;
  }

 private:
  Path path_;
  Fd listener_{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

}  // namespace stickmap::test
