#pragma once

#include <cstdint>
#include <string_view>

namespace stickmap {

// The numbers outlive a restart, so a new kind goes at the end. devices/pad_models.h says what each kind is.
enum class VirtualPad : std::uint8_t { xbox360, joystick, wheel };

struct VirtualPadWords {
  // In profiles and in `status`.
  std::string_view name;
  std::string_view in_a_sentence;
};

constexpr VirtualPadWords words_for(VirtualPad kind) {
  switch (kind) {
    case VirtualPad::xbox360:
      return {"xbox360", "an Xbox 360 pad"};
    case VirtualPad::joystick:
      return {"joystick", "a joystick"};
    case VirtualPad::wheel:
      return {"wheel", "a wheel"};
  }
  return {};
}

}  // namespace stickmap
