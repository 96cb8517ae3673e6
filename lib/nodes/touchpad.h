#pragma once

#include "devices/events.h"
#include "devices/finger_track.h"

namespace stickmap {

// Decodes a touchpad with a node of its own, as Sony's have. The whole follows the finger that landed first. Each half
// follows the first that landed on it, wherever that goes next.
class Touchpad {
 public:
  explicit Touchpad(const DeviceDescription& device);
  static bool can_read(const DeviceDescription& device);

  // True when the event completes a sample.
  bool feed(const input_event& event);
  // A finger that is down counts as landing when it has next reported where it is.
  void load(const RawState& raw, Time now);

  const TouchSample& sample() const { return sample_; }
  // The keys and the current slot. The kernel's view of a node says nothing of the other slots.
  const RawState& raw() const { return raw_; }

 private:
  struct Slot {
    bool down = false;
    // They outlast a touch, since the kernel does not repeat a value for the next one.
    std::optional<std::int32_t> x;
    std::optional<std::int32_t> y;
    // In the order of landing. 0 until the finger's place is known.
    int id = 0;
    Surface half = Surface::left_trackpad;
  };

  void feed_slot(int code, std::int32_t value);
  void complete_sample(Time now);
  Vec2 place_of(const Slot& slot) const;
  std::optional<FingerTrack::Contact> contact_on(Surface surface) const;

  AxisRange x_range_;
  AxisRange y_range_;
  RawState raw_;
  std::array<Slot, 2> slots_;
  int landings_ = 0;
  // A click is the half's of the newest finger, from start to end.
  Surface clicked_half_ = Surface::left_trackpad;
  std::array<FingerTrack, kSurfaces.size()> tracks_;
  TouchSample sample_;
};

}  // namespace stickmap
