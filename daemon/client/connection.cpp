#include "client/connection.h"

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <span>

namespace stickmap {
namespace {

// Longer than the service waits for udev.
constexpr int kPatienceSeconds = 20;

}  // namespace

Connection::Connection(const Path& socket)
    : socket_(checked(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "cannot create a socket")) {
  sockaddr_un address{.sun_family = AF_UNIX};
  if (socket.string().size() >= sizeof address.sun_path)
    throw SystemFailure("cannot use " + socket.string(), ENAMETOOLONG);
  socket.string().copy(address.sun_path, sizeof address.sun_path);
  const timeval patience{kPatienceSeconds, 0};
  setsockopt(fd(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  if (connect(fd(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return;
  if (errno != ENOENT && errno != ECONNREFUSED)
    throw Disconnected(SystemFailure("cannot reach the service at " + socket.string()).what());
  throw Disconnected(fmt::format(
      "the service is not running (nothing listens on {}); start it: sudo systemctl start stickmap", socket.string()));
}

void Connection::send(const Json& request) {
  const std::string line = to_text(request) + "\n";
  // If this fails, the reason is waiting to be read.
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t sent = TEMP_FAILURE_RETRY(::send(fd(), rest.data(), rest.size(), MSG_NOSIGNAL));
    rest.remove_prefix(sent > 0 ? static_cast<std::size_t>(sent) : rest.size());
  }
}

Json Connection::ask(const Json& request) {
  send(request);
  return take_reply();
}

Status Connection::status() { return parse_status(ask({{"command", "status"}})); }

Json Connection::take_reply() {
  while (!reply_) {
    if (!wait_for({fd()}, kPatienceSeconds * 1000)[0])
      throw Disconnected("the service does not answer; restart it: sudo systemctl restart stickmap");
    receive();
  }
  Json reply = *std::exchange(reply_, std::nullopt);
  if (reply["ok"] != true) throw Failure(reply.value("error", "the service refused"));
  reply.erase("ok");
  return reply;
}

std::deque<Json> Connection::take_events() {
  if (events_.empty()) receive();
  return std::exchange(events_, {});
}

void Connection::receive() {
  std::array<char, 65536> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled by recv
  const ssize_t size = recv(fd(), block.data(), block.size(), MSG_DONTWAIT);
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return;
  if (size <= 0) throw Disconnected("the service closed the connection; `stickmap doctor` says why");
  input_.append(block.data(), static_cast<std::size_t>(size));
  const auto lines = split(input_, '\n');
  for (const std::string_view line : std::span(lines).first(lines.size() - 1)) {
    Json json = Json::parse(line, nullptr, false);
    if (!json.is_object())
      throw Disconnected("what listens on that socket is not stickmapd; check --socket and STICKMAP_SOCKET");
    if (json.contains("event")) {
      events_.push_back(std::move(json));
    } else {
      reply_ = std::move(json);
    }
  }
  input_ = std::string(lines.back());
}

std::vector<bool> wait_for(const std::vector<int>& fds, int milliseconds) {
  std::vector<pollfd> polled;
  polled.reserve(fds.size());
  for (const int fd : fds) polled.push_back({fd, POLLIN, 0});
  TEMP_FAILURE_RETRY(poll(polled.data(), polled.size(), milliseconds));
  std::vector<bool> ready;
  ready.reserve(fds.size());
  for (const pollfd& one : polled) ready.push_back(one.revents != 0);
  return ready;
}

}  // namespace stickmap
