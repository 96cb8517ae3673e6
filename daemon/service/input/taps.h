#pragma once

#include <atomic>
#include <boost/lockfree/spsc_queue.hpp>

#include "core/limits.h"
#include "devices/classify.h"
#include "engine/screen_state.h"
#include "engine/snapshot.h"
#include "service/doorbell.h"
#include "service/latest.h"

namespace stickmap {

// What the input thread copies out for `monitor` and `record`. When a queue is full it drops, and never waits.
struct Taps {
  struct Frame {
    int player = 0;
    Time time;
    Snapshot snapshot;
    // Of the player's first pad.
    RawState raw;
  };
  struct RawEvent {
    int pad = 0;
    NodeKind node = NodeKind::pad;
    input_event event{};
  };

  boost::lockfree::spsc_queue<Frame> frames{256};
  boost::lockfree::spsc_queue<RawEvent> events{16384};
  std::atomic<bool> lost_frames = false;
  std::atomic<bool> lost_events = false;
  Doorbell doorbell;

  // For the overlay, which needs only the newest, but needs it at once.
  std::array<Latest<ScreenState>, kMaxPads> screens;
  Doorbell screen_doorbell;
};

}  // namespace stickmap
