#include "engine/macro_player.h"

namespace stickmap {
namespace {

// So that mashing the button does not go on typing for minutes.
constexpr std::uint8_t kMostRunsWaiting = 8;
// A reader's queue holds 64 events and uinput does not wait for it. At this pace it lasts over 120 ms.
constexpr Duration kPerEvent = 2ms;

// A key that was stretched into the following steps would change what they type, so the step itself is lengthened.
Duration shortest_length(const Outputs& before, const Outputs& now) {
  const Outputs pressed = now - before;
  const Duration paced = (pressed.count() + (before - now).count() + 1) * kPerEvent;
  return (pressed - kWheelOutputs).any() ? std::max(paced, kShortestPress) : paced;
}

}  // namespace

void MacroPlayer::start(Time now) {
  if (!playing()) {
    deadline_ = now;
  } else if (runs_waiting_ < kMostRunsWaiting) {
    ++runs_waiting_;
  }
}

Outputs MacroPlayer::advance(const Macro& steps, Time now) {
  if (now < deadline_) return {};
  const Outputs before = held(steps);
  const bool has_ended = next_ == steps.size() && before.none();
  if (has_more_beats(steps)) {
    ++beat_;
  } else if (has_ended && runs_waiting_ == 0) {
    *this = {};
    return {};
  } else {
    if (has_ended) {
      --runs_waiting_;
      next_ = 0;
    }
    begin_next_step(steps, before);
  }
  const Duration length = in_step_ && !has_more_beats(steps) ? steps[next_ - 1].length : kRepeatGap;
  deadline_ = now + std::max(length, shortest_length(before, held(steps)));
  return held(steps) - before;
}

// A step that holds the same as the last one must be a press of its own.
void MacroPlayer::begin_next_step(const Macro& steps, const Outputs& before) {
  beat_ = 0;
  in_step_ = next_ < steps.size() && (before.none() || steps[next_].outputs != before);
  if (!in_step_) return;
  ++next_;
  if (steps[next_ - 1].pointer) after_pointer_ = next_;
}

Outputs MacroPlayer::held(const Macro& steps) const {
  if (!in_step_) return {};
  const MacroStep& step = steps[next_ - 1];
  if (!step.text) return step.outputs;
  return beat_ % 2 == 1 ? step.text->strokes[beat_ / 2].keys() : Outputs{};
}

}  // namespace stickmap
