#pragma once

#include <chrono>

#include "devices/calibrator.h"
#include "devices/recording.h"
#include "devices/sweep.h"

namespace stickmap {

// One calibration of a pad, for whatever guides the user through it: the reach, the rest, and maybe the layout.
class Calibrating {
 public:
  static constexpr std::string_view kReachPrompt = "Roll each stick around its rim and pull each trigger fully";
  static constexpr std::string_view kRestPrompt = "Let go of everything, with any throttle lever pulled back";
  // For the hand to leave the pad, and then to measure.
  static constexpr std::chrono::milliseconds kTimeToSettle{200};
  static constexpr std::chrono::milliseconds kTimeAtRest{1000};

  explicit Calibrating(const RecordingReader& pad);

  const DeviceDescription& device() const { return device_; }
  void feed(const input_event& event);

  std::vector<Sweep::Progress> reach() const { return sweep_.progress(); }

  void begin_rest();
  // Returns a line about each axis. Throws Failure if one moved.
  std::vector<std::string> end_rest();

  bool layout_is_a_guess() const { return layout_.source == LayoutSource::guess; }
  void begin_layout();
  // Goes up with each control that is shown or skipped.
  std::size_t question() const { return question_; }
  static std::size_t question_count();
  bool has_question() const { return step_ >= Step::releasing; }
  // Empty while the last control is still held.
  std::string_view prompt() const;
  void skip();
  // Such as "south is button1". Empty after a skip.
  const std::string& last_answer() const { return last_answer_; }

  struct Result {
    Calibration calibration;
    // A sentence for each control that was not moved all the way.
    std::vector<std::string> shortfalls;
  };
  Result finish();

 private:
  enum class Step : std::uint8_t { reach, rest, releasing, asking };

  void follow_question();
  void answer(const std::optional<Route>& route);

  DeviceDescription device_;
  Calibration earlier_;
  Layout layout_;
  Calibrator calibrator_;
  Sweep sweep_;
  std::vector<input_event> reach_events_;
  Step step_ = Step::reach;
  std::size_t question_ = 0;
  std::optional<Route> switch_;
  std::vector<Route> routes_;
  std::string last_answer_;
};

// Such as "pulled fully".
std::string_view whole_movement(Sweep::Shape shape);
// Nothing for a control that showed its whole reach.
std::optional<std::string> shortfall_of(const Sweep::Progress& control);

}  // namespace stickmap
