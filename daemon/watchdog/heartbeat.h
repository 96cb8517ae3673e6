#pragma once

#include <chrono>

namespace stickmap {

// How often the service writes to its watchdog.
inline constexpr std::chrono::milliseconds kHeartbeat{5000};

}  // namespace stickmap
