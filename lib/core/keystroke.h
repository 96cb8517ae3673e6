#pragma once

#include <linux/input-event-codes.h>

#include <cstdint>

#include "core/outputs.h"

namespace stickmap {

// One press of a key, as in typing.
struct Keystroke {
  std::uint8_t code = 0;
  bool shift = false;
  bool altgr = false;

  Outputs keys() const {
    Outputs all{key(code)};
    if (shift) all.set(key(KEY_LEFTSHIFT));
    if (altgr) all.set(key(KEY_RIGHTALT));
    return all;
  }
  bool operator==(const Keystroke&) const = default;
};

}  // namespace stickmap
