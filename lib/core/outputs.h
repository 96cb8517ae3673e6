#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/controls.h"

// Everything that a binding can hold down, and its name in profiles.
namespace stickmap {

enum class Output : std::uint16_t {
  // 0 to 255 are the kernel's key codes.
  first_key = 0,
  // In the order of Button.
  first_pad_button = 256,
  // Each is followed by its down, left and right.
  pad_left_stick_up = 288,
  pad_right_stick_up = 292,
  wheel_up = 296,
  // In the order of the kernel's BTN_LEFT and its successors.
  mouse_left = 300,
  mouse_right,
  mouse_middle,
  mouse_back,
  mouse_forward,
  // What the overlay shows.
  screen_keyboard,
  screen_help,
  screen_profiles,
};
inline constexpr std::size_t kOutputCount = 320;
using Outputs = FlagSet<Output, kOutputCount>;

constexpr Output key(int code) { return static_cast<Output>(code); }
constexpr Output pad_button(Button button) { return after(Output::first_pad_button, button); }

// Numbered buttons have no place there.
constexpr Outputs on_the_pad(const Buttons& buttons) {
  Outputs outputs;
  outputs.add_bits(Output::first_pad_button, buttons.bits(Button::south, kPositionalButtons));
  return outputs;
}

inline constexpr Outputs kKeyOutputs = Outputs::range(Output::first_key, 256);
inline constexpr Outputs kPadOutputs = Outputs::range(Output::first_pad_button, 40);
inline constexpr Outputs kMouseOutputs = Outputs::range(Output::wheel_up, 9);
inline constexpr Outputs kMouseButtons = Outputs::range(Output::mouse_left, 5);
inline constexpr Outputs kWheelOutputs = Outputs::range(Output::wheel_up, 4);
inline constexpr Outputs kScreenOutputs = Outputs::range(Output::screen_keyboard, 3);
extern const Outputs kCtrlKeys;
extern const Outputs kAltKeys;
extern const Outputs kModifierKeys;
// The keys that, with Ctrl and Alt, would reboot or leave the desktop.
extern const Outputs kSystemKeys;

// The keys of the virtual keyboard: none that would switch off, suspend or disconnect the machine.
const Outputs& allowed_keys();

// The system keys in `held`, if Ctrl and Alt are in it too.
Outputs system_shortcut_keys(const Outputs& held);

// Whether a target asks for a system key with just one of the two, as "alt+f12" does.
struct Shortcuts {
  bool with_ctrl = false;
  bool with_alt = false;

  void operator|=(Shortcuts other) { *this = {with_ctrl || other.with_ctrl, with_alt || other.with_alt}; }
  bool operator==(const Shortcuts&) const = default;
};
Shortcuts shortcuts_in(const Outputs& target);

// What to keep back from `wanted` so that it is no system shortcut. "alt+f12" keeps back another button's Ctrl.
Outputs keys_to_keep_back(const Outputs& wanted, Shortcuts shortcuts);

std::string name_of(Output output);
// As "ctrl+s", or "none".
std::string name_of(const Outputs& outputs);
std::string name_of(const Outputs& outputs, const std::function<std::string(Output)>& name_one);

// Takes a folded name. Also finds keys that are not allowed, so that the caller can say why.
std::optional<Output> output_named(std::string_view name);
std::vector<std::string> output_names();

}  // namespace stickmap
