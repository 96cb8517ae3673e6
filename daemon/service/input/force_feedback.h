#pragma once

#include "engine/effect_player.h"
#include "service/input/uploaded_effects.h"

namespace stickmap {

// Handles one event that a game sent to a virtual pad. An upload or erase holds the game in the kernel until it is
// answered, so it is answered here and now, whether or not there is a pad to play it.
void answer_force_feedback(int uinput, const input_event& event, UploadedEffects& uploaded, EffectPlayer& player,
                           Time now);

// A service that crashed may have read a request and never answered it.
void answer_lost_requests(int uinput, UploadedEffects& uploaded);

void load_effects(const UploadedEffects& uploaded, EffectPlayer& player, Time now);

}  // namespace stickmap
