#pragma once

#include <array>

#include "core/limits.h"
#include "core/output_state.h"
#include "engine/press_stretcher.h"
#include "engine/scroll_counter.h"

namespace stickmap {

// Merges what all players want, and sends the difference from what it sent last. A key is down while anyone wants
// it, so shared keys, unplugging, layer changes and shutdown need no counting.
class Mixer {
 public:
  explicit Mixer(OutputSink& sink) : sink_(sink) {}

  // Returns when to update this player again, to end a press that is being stretched.
  Time update(int player, const OutputState& wanted, bool has_pad, const OppositeOutputs& opposites, Time now);
  // For when the devices have lost their state: the next update sends all that is held again.
  void forget_sent();
  void forget_sent_pad(int player);
  // When a mouse button last went down.
  Time clicked_at() const { return clicked_at_; }

 private:
  struct Sent {
    // Keys and mouse buttons, which all players share.
    Outputs held;
    Shortcuts shortcuts;
    Vec2 mouse_total;
    Vec2 wheel_total;
    Counts mouse;
    ScrollCounter wheel_x;
    ScrollCounter wheel_y;
    std::optional<Counts> pointer;
    Outputs pad_wanted;
    PadOutput pad;
    bool pad_in_use = false;
    Rumble rumble;
    MotorSpeeds speeds;
    PressStretcher pad_presses;
  };

  void merge_switches(const OppositeOutputs& opposites, Time now);
  void send_keys(int player);
  void update_mouse(int player, Sent& sent, Vec2 total, Vec2 wheel_total);
  void update_pointer(int player, Sent& sent, const std::optional<Vec2>& pointer);
  void update_pad(int player, Sent& sent, const OutputState& wanted, const OppositeOutputs& opposites, Time now);
  void update_rumble(int player, Sent& sent, Rumble rumble);

  OutputSink& sink_;
  std::array<Sent, kMaxPads> players_;
  std::size_t players_seen_ = 0;
  Outputs kept_back_;
  // As last sent.
  Outputs keys_;
  Outputs mouse_buttons_;
  Time clicked_at_;
  std::optional<Counts> pointer_;
  bool must_resend_ = false;
  PressStretcher presses_;
};

}  // namespace stickmap
