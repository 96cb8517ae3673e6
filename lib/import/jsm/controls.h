#pragma once

#include "import/jsm/buttons.h"

namespace stickmap::jsm {

// Every control, while `shift` is held. `full_turn` is the profile's.
Bindings bindings_in(const Config& config, const Shift& shift, Pixels full_turn, LayerMaker& layers, Report& report);

}  // namespace stickmap::jsm
