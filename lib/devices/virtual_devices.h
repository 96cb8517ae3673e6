#pragma once

#include <array>
#include <string_view>

#include "core/output_state.h"
#include "core/rumble_effect.h"
#include "devices/description.h"

// What the devices that stickmap makes look like. They are separate because udev gives each node one class.
namespace stickmap {

enum class OutputDevice : std::uint8_t { keyboard, mouse, pointer, pad };
inline constexpr std::array<std::string_view, 4> kOutputDeviceNames{"keyboard", "mouse", "pointer", "pad"};

// The start of their `phys`, by which any stickmap knows them without opening them.
inline constexpr std::string_view kOwnPhysPrefix = "stickmap/";

// `pad` matters only for OutputDevice::pad.
DeviceDescription describe_virtual(OutputDevice device, VirtualPad pad = VirtualPad::xbox360);

RumbleEffect rumble_effect_from(const ff_effect& effect);

}  // namespace stickmap
