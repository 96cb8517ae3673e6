#pragma once

#include <optional>
#include <variant>

#include "core/screen_keyboard.h"
#include "engine/layer_stack.h"

namespace stickmap {

// What the overlay should show for one player. Plain data, so that it crosses threads without allocating.
struct ScreenState {
  struct Menu {
    LayerId layer = LayerId::base;
    // The thumbsticks, then the touch surfaces.
    std::size_t control = 0;
    std::optional<int> choice;
    bool operator==(const Menu&) const = default;
  };
  struct Keyboard {
    KeyboardCursor cursor;
    bool shift = false;
    bool altgr = false;
    bool operator==(const Keyboard&) const = default;
  };
  struct Help {
    LayerStack layers;
    bool operator==(const Help&) const = default;
  };
  // After a pick the list is closed. It stays in this state so that the pick cannot be missed.
  struct Profiles {
    int moved = 0;
    bool picked = false;
    bool operator==(const Profiles&) const = default;
  };

  std::variant<std::monostate, Menu, Keyboard, Help, Profiles> view;
  bool operator==(const ScreenState&) const = default;
};

}  // namespace stickmap
