#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "support/kernel_devices.h"

namespace stickmap::test {

// Reads while the gesture is made, so that the reader's queue cannot overflow, and then until it has been quiet for
// that long. Returns the frames, as "KEY_UP 1; KEY_UP 0; ".
inline std::string read_during(Reader& reader, Duration quiet, const std::function<void()>& gesture) {
  std::atomic<bool> over = false;
  const std::jthread making([&] {
    gesture();
    over = true;
  });
  std::string frames;
  for (;;) {
    const bool was_over = over;
    const std::string frame = reader.next(quiet);
    if (frame.empty() && was_over) return frames;
    if (!frame.empty()) frames += frame + "; ";
  }
}

}  // namespace stickmap::test
