#include "service/devices/virtual_outputs.h"

#include <fmt/core.h>

namespace stickmap {

VirtualOutputs::~VirtualOutputs() {
  // A moment for readers to take the last releases.
  if (std::ranges::any_of(made_, [](const auto& made) { return made.has_value(); })) std::this_thread::sleep_for(100ms);
  for (const auto which : {OutputDevice::keyboard, OutputDevice::mouse, OutputDevice::pointer}) destroy(which, 0);
  for (int player = 0; player < kMaxPads; ++player) destroy(OutputDevice::pad, player);
}

void VirtualOutputs::provide(const Needs& needs) {
  for (const auto& [which, needed] : {std::pair{OutputDevice::keyboard, needs.keyboard},
                                      {OutputDevice::mouse, needs.mouse},
                                      {OutputDevice::pointer, needs.pointer}})
    if (needed && device(which, 0) == nullptr) create(which, 0, {});
}

void VirtualOutputs::set_pad(int player, std::optional<VirtualPad> kind) {
  if (kind == pad_kind(player)) return;
  // The old one goes first, so that the new one gets its js number.
  destroy(OutputDevice::pad, player);
  if (kind) create(OutputDevice::pad, player, *kind);
}

std::optional<VirtualPad> VirtualOutputs::pad_kind(int player) const {
  const auto& made = made_[slot_of(OutputDevice::pad, player)];
  return made ? std::optional(made->kind) : std::nullopt;
}

const UinputDevice* VirtualOutputs::device(OutputDevice which, int player) const {
  const auto& made = made_[slot_of(which, player)];
  return made ? &made->device : nullptr;
}

void VirtualOutputs::create(OutputDevice which, int player, VirtualPad kind) {
  const std::string number = which == OutputDevice::pad ? std::to_string(player + 1) : "";
  const std::string phys = fmt::format("{}{}{}", kOwnPhysPrefix, kOutputDeviceNames[index_of(which)], number);
  const Made& made = made_[slot_of(which, player)].emplace(Made{{describe_virtual(which, kind), phys}, kind});
  input_.set_output(which, player, made.device.fd(), kind);
}

void VirtualOutputs::destroy(OutputDevice which, int player) {
  auto& made = made_[slot_of(which, player)];
  if (made) input_.set_output(which, player, -1, {});
  made.reset();
}

}  // namespace stickmap
