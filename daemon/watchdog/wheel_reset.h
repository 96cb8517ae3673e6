#pragma once

#include <linux/input.h>
#include <unistd.h>

#include <array>

namespace stickmap {

// Full gain and no autocenter, for the wheel whose event node this is. Says whether the wheel was there to take them.
inline bool reset_gain_and_autocenter(int wheel) {
  const std::array events{input_event{.type = EV_FF, .code = FF_GAIN, .value = 0xffff},
                          input_event{.type = EV_FF, .code = FF_AUTOCENTER, .value = 0}};
  return write(wheel, events.data(), sizeof events) > 0;
}

}  // namespace stickmap
