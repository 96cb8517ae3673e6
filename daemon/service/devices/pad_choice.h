#pragma once

#include <vector>

#include "config/service_config.h"
#include "system/udev.h"

namespace stickmap {

// Which of the nodes are taken as pads: those that look like one, and those that stickmap.toml forces. A forced device
// may have a keyboard and a mouse beside its joystick, so only its likeliest node is taken.
std::vector<InputNode> choose_pads(const std::vector<InputNode>& nodes, const ServiceConfig& config);

}  // namespace stickmap
