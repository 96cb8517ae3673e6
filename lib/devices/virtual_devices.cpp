#include "devices/virtual_devices.h"

#include <algorithm>

#include "devices/pad_models.h"

namespace stickmap {

DeviceDescription describe_virtual(OutputDevice device, VirtualPad pad) {
  if (device == OutputDevice::pad) return model_of(pad).describe();
  DeviceDescription description{.name = "stickmap " + std::string(kOutputDeviceNames[index_of(device)]),
                                .id = {BUS_VIRTUAL, 0, static_cast<std::uint16_t>(index_of(device) + 1), 1}};
  if (device == OutputDevice::keyboard) {
    allowed_keys().for_each([&](Output output) { description.keys.set(static_cast<int>(output)); });
    description.repeats = true;
  } else if (device == OutputDevice::mouse) {
    description.keys = Codes::range(BTN_LEFT, index_of(kMouseButtons.count()));
    description.relative = {REL_X, REL_Y, REL_WHEEL, REL_HWHEEL, REL_WHEEL_HI_RES, REL_HWHEEL_HI_RES};
  } else {
    // With anything more than this, joydev would take it for a joystick.
    description.keys = {BTN_LEFT, BTN_RIGHT, BTN_MIDDLE};
    description.axes = {{ABS_X, {0, 65535}}, {ABS_Y, {0, 65535}}};
  }
  return description;
}

RumbleEffect rumble_effect_from(const ff_effect& effect) {
  using std::chrono::milliseconds;
  RumbleEffect result{.delay = milliseconds(effect.replay.delay), .length = milliseconds(effect.replay.length)};
  if (effect.type == FF_RUMBLE) {
    result.level = {effect.u.rumble.strong_magnitude / 65535.0, effect.u.rumble.weak_magnitude / 65535.0};
  } else if (effect.type == FF_PERIODIC) {
    // As the kernel plays a wave on a pad with two motors: both run at its size.
    const auto share = [](int level) { return std::min(1.0, std::abs(level) / 32767.0); };
    const ff_envelope& envelope = effect.u.periodic.envelope;
    result.level = {share(effect.u.periodic.magnitude), share(effect.u.periodic.magnitude)};
    result.attack = {milliseconds(envelope.attack_length), share(envelope.attack_level)};
    result.fade = {milliseconds(envelope.fade_length), share(envelope.fade_level)};
  }
  return result;
}

}  // namespace stickmap
