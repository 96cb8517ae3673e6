#include "editor/service/session.h"

namespace stickmap::editor {

Session::Session(const Path& socket)
    : socket_(socket),
      link_(socket, {{"command", "subscribe"}},
            {.on_connect = [this](const Json& status) { take(status); },
             .on_events =
                 [this](const std::deque<Json>& events) {
                   if (!events.empty()) take(events.back());
                 },
             .on_loss =
                 [this] {
                   status_ = {};
                   changed();
                 }}) {}

void Session::take(const Json& status) {
  try {
    status_ = parse_status(status);
  } catch (const Failure& failure) {
    status_ = {};
    refused(failure.what());
  }
  changed();
}

void Session::ask(const Json& request) {
  link_.ask(request, [this](const std::string& refusal) {
    if (!refusal.empty()) refused(refusal);
  });
}

}  // namespace stickmap::editor
