#pragma once

#include "config/json.h"
#include "service/devices/rig.h"

namespace stickmap {

Json describe_holder(const Rig& rig, const Holder& holder);

// The reply to `status`. `problems` are those that the rig does not know of.
Json describe_status(Rig& rig, Holders& holders, const ServiceConfig& config, std::vector<std::string> problems);

}  // namespace stickmap
