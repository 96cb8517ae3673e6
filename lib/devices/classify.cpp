#include "devices/classify.h"

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

constexpr std::uint16_t kSteamVirtualPad = 0x11ff;
constexpr Codes kPadButtons = Codes::range(BTN_JOYSTICK, BTN_DIGI - BTN_JOYSTICK) | Codes::range(BTN_DPAD_UP, 4) |
                              Codes::range(BTN_TRIGGER_HAPPY, KEY_CNT - BTN_TRIGGER_HAPPY);
constexpr Codes kLetters = Codes::range(KEY_Q, 10) | Codes::range(KEY_A, 9) | Codes::range(KEY_Z, 7);

// Lighting controllers and the spare interfaces of keyboards and mice often declare joystick buttons.
bool poses_as_pad(const DeviceDescription& device) {
  return name_has_any(device, "keyboard mouse") ? !device.keys.has(BTN_GAMEPAD)
                                                : name_has_any(device, "led_controller system_control");
}

// Pedals have no buttons. Unlike a laptop's accelerometer, they are plugged in.
bool looks_like_pedals(const DeviceDescription& device) {
  const bool plugged_in = device.id.bus == BUS_USB || device.id.bus == BUS_BLUETOOTH;
  const bool has_lever = !device.axes.empty() && device.axes.begin()->first <= ABS_BRAKE;
  return plugged_in && device.keys.none() && device.relative.none() && has_lever &&
         !name_has_any(device, "accelerometer gyro sensor motion _imu (imu");
}

}  // namespace

NodeKind classify(const DeviceDescription& device) {
  const Codes& keys = device.keys;
  if (device.id.vendor == kValve && device.id.product == kSteamVirtualPad) return NodeKind::other;
  if (device.properties.has(INPUT_PROP_ACCELEROMETER)) return NodeKind::motion;
  if ((keys & kLetters).count() > kLetters.count() / 2) return NodeKind::keyboard_or_mouse;
  if (keys.meets({BTN_STYLUS, BTN_TOOL_PEN}) || device.properties.has(INPUT_PROP_DIRECT)) return NodeKind::other;
  if (keys.has(BTN_TOOL_FINGER)) return NodeKind::touchpad;
  if (keys.has(BTN_TOUCH)) return NodeKind::other;
  if (keys.has(BTN_LEFT) && !keys.has(BTN_GAMEPAD)) return NodeKind::keyboard_or_mouse;
  if (poses_as_pad(device)) return NodeKind::extra_keys;
  const int buttons = (keys & kPadButtons).count();
  if (buttons >= 2 || (buttons == 1 && !device.axes.empty()) || looks_like_pedals(device)) return NodeKind::pad;
  return keys.any() && device.relative.none() ? NodeKind::extra_keys : NodeKind::other;
}

std::string_view name_of(NodeKind kind) {
  static constexpr std::array kNames{"pad", "motion", "touchpad", "extra keys", "keyboard or mouse", "other"};
  return kNames[index_of(kind)];
}

bool has_pad_controls(const DeviceDescription& device) {
  const bool has_joystick_axis = !device.axes.empty() && device.axes.begin()->first <= ABS_HAT3Y;
  return has_joystick_axis || device.keys.meets(kPadButtons);
}

bool name_has_any(const DeviceDescription& device, std::string_view parts) {
  std::string name = lower(device.name);
  std::ranges::replace(name, ' ', '_');
  return std::ranges::any_of(words(parts), [&](std::string_view part) { return name.find(part) != std::string::npos; });
}

}  // namespace stickmap
