#include "service/devices/pad_choice.h"

#include <algorithm>
#include <tuple>

namespace stickmap {
namespace {

bool is_forced(const InputNode& node, const ServiceConfig& config) {
  const bool is_a_part = node.kind == NodeKind::motion || node.kind == NodeKind::touchpad;
  return !node.is_ours() && !is_a_part && config.forces(node.identity);
}

// The greater, the more like a pad.
auto likeness(const InputNode& node) {
  const bool has_controls = has_pad_controls(node.description);
  return std::tuple(node.kind == NodeKind::pad, has_controls && node.kind != NodeKind::keyboard_or_mouse, has_controls,
                    node.description.keys.count());
}

}  // namespace

std::vector<InputNode> choose_pads(const std::vector<InputNode>& nodes, const ServiceConfig& config) {
  std::vector<InputNode> pads;
  for (const InputNode& node : nodes) {
    const auto is_likelier = [&](const InputNode& other) {
      return other.identity.id == node.identity.id && is_forced(other, config) && likeness(other) > likeness(node);
    };
    if (node.kind == NodeKind::pad || (is_forced(node, config) && std::ranges::none_of(nodes, is_likelier)))
      pads.push_back(node);
  }
  return pads;
}

}  // namespace stickmap
