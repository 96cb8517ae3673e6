#pragma once

#include <sstream>

#include "config/json.h"
#include "core/failure.h"
#include "devices/recording.h"

namespace stickmap {

// A pad's events as the service sends them after `record`.
class LiveRecording {
 public:
  explicit LiveRecording(const Json& reply) : text_(reply.value("text", "")), reader_(text_, "the pad") {}

  const RecordingReader& reader() const { return reader_; }
  // Nothing until more is added.
  std::optional<input_event> next() { return reader_.next(); }

  // Only once `next` has run dry. Throws Failure at the recording's end.
  void add(const auto& events) {
    std::string lines;
    for (const Json& event : events) {
      if (event.value("event", "") == "end") throw Failure(event.value("reason", "") + "; start again");
      lines += event.value("text", "");
    }
    text_.clear();
    text_.str(lines);
  }

 private:
  std::stringstream text_;
  RecordingReader reader_;
};

}  // namespace stickmap
