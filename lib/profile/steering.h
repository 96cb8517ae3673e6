#pragma once

#include <span>

#include "profile/profile.h"

// Which way a real wheel turns the virtual one. Forces must push the same way, or a centering force would throw the
// wheel to its end.
namespace stickmap {

enum class Steering : std::uint8_t { cut_off, straight, inverted };

// `layers` are the active ones, newest first and the base last. It does not allocate.
Steering steering_of(std::span<const Bindings* const> layers, bool passes_unbound);

// Whether the profile leaves the kind of virtual pad open and passes the player's steering on, so that a real wheel
// should stay a wheel.
bool suits_a_wheel(const Profile& profile, int player);

}  // namespace stickmap
