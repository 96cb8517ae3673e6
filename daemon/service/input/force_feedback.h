#pragma once

#include "devices/pad_models.h"
#include "engine/effect_player.h"
#include "service/input/uploaded_effects.h"

namespace stickmap {

// Takes what games send to one virtual pad.
struct FeedbackReader {
  int uinput = -1;
  Feedback feedback = Feedback::rumble;
  UploadedEffects* uploaded = nullptr;

  // An upload or erase holds the game in the kernel until it is answered, so it is answered here and now, whether or
  // not there is a pad to play it.
  void answer(const input_event& event, EffectPlayer& motors, Time now) const;
  // A service that crashed may have read a request and never answered it.
  void answer_lost_requests(Time now) const;
  // Gives a new player the effects that are uploaded already.
  void load(EffectPlayer& motors, Time now) const;

  // Null unless it is a wheel.
  GameForces* forces() const { return feedback == Feedback::forces ? &uploaded->forces : nullptr; }
};

}  // namespace stickmap
