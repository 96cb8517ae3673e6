#include "service/control/control_server.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <map>

#include "core/limits.h"

namespace stickmap {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using ErrorCode = boost::system::error_code;

namespace {

constexpr std::size_t kLargestBacklog = std::size_t{1} << 20;

// The text must need no escaping.
void refuse(Local::socket& socket, std::string_view why) {
  const std::string line = fmt::format("{{\"ok\":false,\"error\":\"{}\"}}\n", why);
  send(socket.native_handle(), line.data(), line.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

}  // namespace

struct ControlServer::Parts {
  void accept();
  void admit(Local::socket socket);
  void serve(Client client, Local::socket socket);
  Session* find(std::uint64_t client) const {
    const auto found = sessions.find(client);
    return found != sessions.end() ? found->second.get() : nullptr;
  }

  Local::acceptor acceptor;
  Path path;
  Handlers handlers;
  Alarm retry;
  std::map<std::uint64_t, std::shared_ptr<Session>> sessions;
  std::uint64_t last_id = 0;
};

class ControlServer::Session : public std::enable_shared_from_this<Session> {
 public:
  Session(Parts& server, Local::socket socket, Client client)
      : server_(server), socket_(std::move(socket)), client_(client) {}

  void read_line() {
    asio::async_read_until(
        socket_, asio::dynamic_buffer(input_, kMaxSocketLineBytes + 1), '\n',
        [self = shared_from_this()](ErrorCode error, std::size_t size) { self->on_line(error, size); });
  }

  void send(std::string_view line, bool is_reply) {
    if (queued_.size() > kLargestBacklog) return close();
    queued_.append(line).push_back('\n');
    reply_queued_ = reply_queued_ || is_reply;
    if (sending_.empty()) write();
  }

  // The service hears of it later, so that closing never calls back into whoever was sending.
  void close() {
    if (!socket_.is_open()) return;
    socket_.close();
    asio::post(socket_.get_executor(), [self = shared_from_this()] {
      self->server_.sessions.erase(self->client_.id);
      self->server_.handlers.on_close(self->client_);
    });
  }

  bool is_behind() const { return !queued_.empty(); }
  Client client() const { return client_; }
  int socket() { return socket_.native_handle(); }

 private:
  void on_line(ErrorCode error, std::size_t size) {
    if (!socket_.is_open()) return;
    if (error == asio::error::not_found) refuse(socket_, "the line is longer than the limit of 1 MiB");
    // The last line need not end in a newline.
    if (error == asio::error::eof) size = input_.size();
    if (size == 0) return close();
    const std::string line = input_.substr(0, size);
    input_.erase(0, size);
    if (input_.empty()) input_.shrink_to_fit();
    if (trim(line).empty()) return read_line();
    server_.handlers.on_line(client_, line);
  }

  void write() {
    sending_ = std::exchange(queued_, {});
    asio::async_write(socket_, asio::buffer(sending_),
                      [self = shared_from_this(), replies = std::exchange(reply_queued_, false)](ErrorCode error,
                                                                                                 std::size_t /*size*/) {
                        if (error) return self->close();
                        self->sending_.clear();
                        if (!self->queued_.empty()) self->write();
                        if (replies) self->read_line();
                      });
  }

  Parts& server_;
  Local::socket socket_;
  Client client_;
  std::string input_;
  std::string sending_;
  std::string queued_;
  bool reply_queued_ = false;
};

void ControlServer::Parts::accept() {
  acceptor.async_accept([this](ErrorCode error, Local::socket socket) {
    if (error == asio::error::operation_aborted) return;
    // Out of descriptors, most likely. Trying again at once would spin.
    if (error) return retry.set(clock_now() + 100ms);
    admit(std::move(socket));
    accept();
  });
}

void ControlServer::Parts::admit(Local::socket socket) {
  const auto uid = handlers.admit(socket.native_handle());
  if (!uid)
    return refuse(socket,
                  "access denied: only the user at the screen and the group stickmap may use the service; to join it: "
                  "sudo usermod -aG stickmap $USER");
  if (sessions.size() >= kMaxClients)
    return refuse(socket, fmt::format("the service has reached its limit of {} clients; close some", kMaxClients));
  serve({++last_id, *uid}, std::move(socket));
}

void ControlServer::Parts::serve(Client client, Local::socket socket) {
  sessions[client.id] = std::make_shared<Session>(*this, std::move(socket), client);
  sessions[client.id]->read_line();
}

ControlServer::ControlServer(EventLoop& loop, const Path& socket, Handlers handlers)
    : parts_(new Parts{Local::acceptor(loop.context(), Local()), socket, std::move(handlers),
                       Alarm(loop, [this] { parts_->accept(); })}) {
  const std::string what = "cannot listen on " + socket.string();
  if (socket.string().size() >= sizeof(sockaddr_un::sun_path)) throw SystemFailure(what, ENAMETOOLONG);
  ErrorCode error;
  if (!Local::socket(loop.context()).connect(socket.string(), error))
    throw Failure(fmt::format("another stickmapd is listening on {}; stop it, or give this one a --socket",
                              printable(socket.string())));
  std::error_code ignored;
  if (std::filesystem::is_socket(socket, ignored)) unlink(socket.c_str());
  std::filesystem::create_directories(socket.parent_path(), ignored);
  if (parts_->acceptor.bind(socket.string(), error) ||
      parts_->acceptor.listen(Local::acceptor::max_listen_connections, error))
    throw Failure(fmt::format("{}: {}; run it as root, or give it a --socket", printable(what), error.message()));
  // Anyone may knock. Who gets in is decided by uid.
  chmod(socket.c_str(), 0666);
  parts_->accept();
}

ControlServer::~ControlServer() { unlink(parts_->path.c_str()); }

void ControlServer::reply(std::uint64_t client, std::string_view line) {
  if (Session* session = parts_->find(client)) session->send(line, true);
}

void ControlServer::send_event(std::uint64_t client, std::string_view line) {
  if (Session* session = parts_->find(client)) session->send(line, false);
}

bool ControlServer::is_behind(std::uint64_t client) const {
  const Session* session = parts_->find(client);
  return session != nullptr && session->is_behind();
}

void ControlServer::close_if(const std::function<bool(Client)>& unwanted) {
  for (const auto& [id, session] : parts_->sessions)
    if (unwanted(session->client())) session->close();
}

int ControlServer::socket_of(std::uint64_t client) const {
  Session* session = parts_->find(client);
  return session != nullptr ? session->socket() : -1;
}

void ControlServer::take_over(Client client, Fd socket) {
  parts_->last_id = std::max(parts_->last_id, client.id);
  parts_->serve(client, {parts_->acceptor.get_executor(), Local(), socket.release()});
}

}  // namespace stickmap
