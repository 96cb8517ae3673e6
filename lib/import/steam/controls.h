#pragma once

#include "import/steam/gestures.h"

namespace stickmap::steam {

// Steam's chords act for as long as their button is held, so each such button holds a layer. Where a profile has no
// room for those, they are stickmap's own chords, whose buttons are pressed together.
enum class Chords { as_layers, pressed_together };

// Every control, in the context's view.
Bindings bindings_in(const Context& context, Chords chords);

}  // namespace stickmap::steam
