#include "service/devices/virtual_outputs.h"

#include <fmt/core.h>

#include "system/sysfs.h"

namespace stickmap {

VirtualOutputs::~VirtualOutputs() {
  // A moment for readers to take the last releases.
  if (!shared_.empty() || !pads_.empty()) std::this_thread::sleep_for(100ms);
  for (const auto& [which, device] : shared_) input_.set_output(which, -1);
}

void VirtualOutputs::provide(const Needs& needs) {
  for (const auto& [which, needed] : {std::pair{OutputDevice::keyboard, needs.keyboard},
                                      {OutputDevice::mouse, needs.mouse},
                                      {OutputDevice::pointer, needs.pointer}}) {
    if (!needed || shared_.contains(which)) continue;
    const std::string phys = fmt::format("{}{}", kOwnPhysPrefix, kOutputDeviceNames[index_of(which)]);
    shared_.try_emplace(which, describe_virtual(which), phys);
    input_.set_output(which, shared_.at(which).fd());
  }
}

void VirtualOutputs::set_pad(int player, const std::optional<PadDesign>& design) {
  if (pad(player) != nullptr && design == pad(player)->design()) return;
  // The old one goes first, so that the new one gets its js number.
  unplug(player);
  if (design) plug_in(player, std::make_unique<VirtualPadDevice>(input_, store_, openers_, *design, player));
}

void VirtualOutputs::take_over(const KeptPad& kept) {
  auto pad = std::make_unique<VirtualPadDevice>(input_, store_, openers_, kept.kind, kept.name);
  if (!kept.set_aside_for) return plug_in(kept.player, std::move(pad));
  pad->connect(std::nullopt);
  set_aside_[*kept.set_aside_for][kept.player] = std::move(pad);
}

void VirtualOutputs::plug_in(int player, std::unique_ptr<VirtualPadDevice> pad) {
  unplug(player);
  pad->connect(player);
  pads_[player] = std::move(pad);
}

void VirtualOutputs::unplug(int player) {
  auto entry = pads_.extract(player);
  if (!entry.empty()) VirtualPadDevice::unplug(std::move(entry.mapped()));
}

void VirtualOutputs::set_pads_aside(uid_t user) {
  for (const auto& [player, pad] : pads_) pad->connect(std::nullopt);
  set_aside_[user] = std::exchange(pads_, {});
}

void VirtualOutputs::bring_pads_back(uid_t user) {
  for (auto& [player, pad] : set_aside_[user]) plug_in(player, std::move(pad));
  set_aside_.erase(user);
}

void VirtualOutputs::drop_pads_of(uid_t user) {
  for (auto& [player, pad] : set_aside_[user]) VirtualPadDevice::unplug(std::move(pad));
  set_aside_.erase(user);
}

std::vector<Path> VirtualOutputs::nodes_set_aside() const {
  std::vector<Path> nodes;
  for (const auto& [user, pads] : set_aside_)
    for (const auto& [player, pad] : pads)
      std::ranges::copy(handlers_beside(pad->device().syspath()), std::back_inserter(nodes));
  return nodes;
}

std::optional<VirtualPad> VirtualOutputs::pad_kind(int player) const {
  return pads_.contains(player) ? std::optional(pads_.at(player)->kind()) : std::nullopt;
}

const UinputDevice* VirtualOutputs::device(OutputDevice which, int player) const {
  if (which == OutputDevice::pad) return pads_.contains(player) ? &pads_.at(player)->device() : nullptr;
  return shared_.contains(which) ? &shared_.at(which) : nullptr;
}

std::vector<VirtualOutputs::KeptPad> VirtualOutputs::kept_pads() const {
  std::vector<KeptPad> kept;
  const auto add = [&](const Pads& pads, std::optional<uid_t> user) {
    for (const auto& [player, pad] : pads) kept.push_back({pad->name(), pad->kind(), player, user});
  };
  add(pads_, std::nullopt);
  for (const auto& [user, pads] : set_aside_) add(pads, user);
  return kept;
}

}  // namespace stickmap
