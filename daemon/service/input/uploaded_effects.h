#pragma once

#include <linux/input.h>

#include <array>
#include <cstdint>

#include "core/rumble_effect.h"
#include "devices/game_forces.h"

namespace stickmap {

// What games have uploaded to one virtual pad, since the kernel will not say. It lives in memory that the next
// service inherits, maybe a later version, so members may only be added at the end. All zeros is a new pad's.
struct UploadedEffects {
  // By id. A free slot has no type.
  std::array<ff_effect, kRumbleEffectSlots> effects;
  // By how much the gain is below its highest.
  std::uint16_t attenuation;
  // Only a wheel uses these two.
  ForceOffer offer;
  GameForces forces;
};

}  // namespace stickmap
