#pragma once

#include <functional>
#include <sstream>

#include "cli/connection.h"
#include "devices/recording.h"

namespace stickmap::cli {

// A pad that a guide has to itself, so that it presses no keys meanwhile, and the answers that are typed.
class GuidedPad {
 public:
  explicit GuidedPad(const Arguments& arguments);

  const RecordingReader& recording() const { return reader_; }
  Connection& service() { return service_; }
  // Gets every event, whichever of the calls below is waiting.
  std::function<void(const input_event&)> on_event;

  // Nothing at the end of the input.
  std::optional<std::string> ask(std::string_view prompt);
  // False at the end of the input.
  bool wait_for_enter();
  // True once `condition` holds after a frame; false if Enter is pressed first.
  bool wait_until(const std::function<bool()>& condition);
  void listen_for(std::chrono::milliseconds length);

 private:
  // Stops early, and returns true, after a frame that meets `condition`.
  bool pump(int milliseconds, bool wants_line, const std::function<bool()>& condition);
  std::optional<std::string> wait_for_line();
  void read_typed();
  bool has_line() const { return input_ended_ || typed_.find('\n') != std::string::npos; }
  std::optional<std::string> take_line();

  Connection service_;
  std::stringstream text_;
  RecordingReader reader_;
  std::string typed_;
  bool input_ended_ = false;
};

}  // namespace stickmap::cli
