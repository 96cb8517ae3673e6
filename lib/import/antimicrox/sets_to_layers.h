#pragma once

#include <set>
#include <string>
#include <vector>

#include "profile/profile.h"

namespace stickmap {

// Sets count from 1, and the first is the base.
std::string layer_name(int set);

// AntiMicroX's sets inherit nothing and layers inherit everything, so a layer lists what differs, "none" included.
// `held_sets` are those that come on over another for as long as a button is held.
PlayerBindings sets_to_layers(const std::vector<Bindings>& sets, const std::set<int>& held_sets);

}  // namespace stickmap
