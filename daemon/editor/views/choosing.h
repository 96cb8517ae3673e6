#pragma once

#include <cstdint>

namespace stickmap::editor {

// What follows the choice of a control.
enum class Then : std::uint8_t {
  stay,
  // For a choice by keyboard, after which Tab must still be Tab.
  focus_its_settings,
  // A button listens for its key.
  edit,
};

}  // namespace stickmap::editor
