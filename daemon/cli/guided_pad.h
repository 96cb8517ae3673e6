#pragma once

#include <functional>

#include "cli/connection.h"
#include "client/live_recording.h"

namespace stickmap::cli {

// The one that the service takes for these arguments. Null if there is none.
const PadStatus* chosen_pad(const Status& status, const Arguments& arguments);

// A pad that a guide has to itself, so that it presses no keys meanwhile, and the answers that are typed.
class GuidedPad {
 public:
  explicit GuidedPad(const Arguments& arguments);

  const RecordingReader& recording() const { return recording_.reader(); }
  Connection& service() { return service_; }
  // Gets every event, whichever of the calls below is waiting.
  std::function<void(const input_event&)> on_event;

  // Nothing at the end of the input.
  std::optional<std::string> ask(std::string_view prompt);
  // For a terminal: what one press of a key sends. Nothing if `condition` holds after a frame first, or at the end of
  // the input.
  std::optional<std::string> ask_for_key(std::string_view prompt, const std::function<bool()>& condition);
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
  LiveRecording recording_;
  std::string typed_;
  bool input_ended_ = false;
};

}  // namespace stickmap::cli
