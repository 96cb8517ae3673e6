#pragma once

#include "desktop/service_link.h"
#include "editor/model/notice.h"
#include "protocol/replies.h"

namespace stickmap::editor {

// What the service is doing, if it runs. Nothing here waits for it.
class Session : public QObject {
 public:
  explicit Session(const Path& socket);

  const Path& socket() const { return socket_; }
  bool is_connected() const { return link_.is_connected(); }
  // Empty while there is no service.
  const Status& status() const { return status_; }
  // A refusal is `refused`.
  void ask(const Json& request);
  // For the last words before the program ends.
  void finish_asking() { link_.finish_asking(); }

  Notice<> changed;
  Notice<const std::string&> refused;

 private:
  void take(const Json& status);

  Path socket_;
  Status status_;
  desktop::ServiceLink link_;
};

}  // namespace stickmap::editor
