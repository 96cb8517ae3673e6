#include "devices/classify.h"

#include "devices/quirks.h"
#include "devices/sdl_database.h"

namespace stickmap {
namespace {

constexpr Codes kMainPadButtons = Codes::range(BTN_JOYSTICK, BTN_DIGI - BTN_JOYSTICK) | Codes::range(BTN_DPAD_UP, 4);
constexpr Codes kPadButtons = kMainPadButtons | Codes::range(BTN_TRIGGER_HAPPY, KEY_CNT - BTN_TRIGGER_HAPPY);
constexpr Codes kUnassignedButtons = Codes::range(BTN_MISC, BTN_MOUSE - BTN_MISC);
constexpr Codes kLetters = Codes::range(KEY_Q, 10) | Codes::range(KEY_A, 9) | Codes::range(KEY_Z, 7);

bool has_axis_up_to(const DeviceDescription& device, int last_code) {
  return !device.axes.empty() && device.axes.begin()->first <= last_code;
}

bool has_first_stick(const DeviceDescription& device) { return device.has_axis(ABS_X) && device.has_axis(ABS_Y); }

// Some pads declare a keyboard, a mouse or a touchscreen on the same node, and some of those declare a joystick.
// Taking a keyboard is the worse mistake, so a full set of pad controls is not enough: something must vouch for it.
bool is_surely_a_pad(const DeviceDescription& device) {
  constexpr int kFewestButtons = 8;
  if (!has_first_stick(device) || (device.keys & kMainPadButtons).count() < kFewestButtons) return false;
  // Ipega's names start with PG-, and end in Keyboard in some of their modes.
  if (device.name.starts_with("PG-")) return true;
  if (name_has_any(device, "keyboard mouse")) return false;
  const bool wireless_gamepad =
      device.id.bus == BUS_BLUETOOTH && device.keys.has(BTN_GAMEPAD) && device.has_axis(ABS_HAT0X);
  return wireless_gamepad || name_has_any(device, "controller gamepad game_pad joypad joystick") ||
         !mappings_for(built_in_sdl_database(), device, false).empty();
}

// The buttons of a mouse that has very many run on into a joystick's codes, and then a gamepad's.
bool is_mouse(const DeviceDescription& device) {
  const bool only_points = device.relative.has(REL_X) && !has_first_stick(device);
  return device.keys.has(BTN_LEFT) && (only_points || !device.keys.has(BTN_GAMEPAD));
}

bool has_buttons_of_a_pad(const DeviceDescription& device) {
  if (device.keys.meets(kPadButtons) && has_axis_up_to(device, ABS_HAT3Y)) return true;
  // Drivers also hand out the further codes to macro keys and hotkeys, which come among other keys.
  const Codes& telling = kPadButtons.contains(device.keys) ? kPadButtons : kMainPadButtons;
  return (device.keys & telling).count() >= 2;
}

// Pedals have no buttons, and a radio transmitter's have no meaning. Unlike a laptop's sensors, they are plugged in.
bool is_all_levers(const DeviceDescription& device) {
  const bool plugged_in = device.id.bus == BUS_USB || device.id.bus == BUS_BLUETOOTH;
  if (!plugged_in || device.relative.any() || !has_axis_up_to(device, ABS_BRAKE)) return false;
  if (name_has_any(device, "accelerometer gyro sensor motion _imu (imu") && !name_has_any(device, "pedal"))
    return false;
  const bool two_sticks = has_first_stick(device) && device.axes.size() >= 4;
  return device.keys.none() || (two_sticks && kUnassignedButtons.contains(device.keys));
}

NodeKind kind_by_capabilities(const DeviceDescription& device) {
  const Codes& keys = device.keys;
  if (device.properties.has(INPUT_PROP_ACCELEROMETER)) return NodeKind::motion;
  if (is_surely_a_pad(device)) return NodeKind::pad;
  if ((keys & kLetters).count() > kLetters.count() / 2) return NodeKind::keyboard_or_mouse;
  if (keys.meets({BTN_STYLUS, BTN_TOOL_PEN}) || device.properties.has(INPUT_PROP_DIRECT)) return NodeKind::other;
  if (keys.has(BTN_TOOL_FINGER)) return NodeKind::touchpad;
  if (keys.has(BTN_TOUCH)) return NodeKind::other;
  if (is_mouse(device)) return NodeKind::keyboard_or_mouse;
  if (has_buttons_of_a_pad(device) || is_all_levers(device)) return NodeKind::pad;
  if (keys.any() && device.relative.none()) return NodeKind::extra_keys;
  return NodeKind::other;
}

}  // namespace

NodeKind classify(const DeviceDescription& device) {
  const NodeKind apparent = kind_by_capabilities(device);
  const KindQuirk* quirk = first_fitting(kind_quirks(), device);
  // A quirk settles only whether this is a pad. The keyboard beside a spare joystick node is still a keyboard.
  if (quirk != nullptr && (apparent == NodeKind::pad || quirk->kind == NodeKind::pad)) return quirk->kind;
  return apparent;
}

std::string_view name_of(NodeKind kind) {
  static constexpr std::array kNames{"pad", "motion", "touchpad", "extra keys", "keyboard or mouse", "other"};
  return kNames[index_of(kind)];
}

bool has_pad_controls(const DeviceDescription& device) {
  return has_axis_up_to(device, ABS_HAT3Y) || device.keys.meets(kPadButtons);
}

}  // namespace stickmap
