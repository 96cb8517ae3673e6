#pragma once

#include <memory>

#include "profile/profile.h"

namespace stickmap {

// All the profiles that this process holds must fit well within the unit's MemoryMax. This counts one, with the
// `text_bytes` that it was read from, for as long as it lives. Throws Failure if there is no room.
std::shared_ptr<const Profile> keep_within_limit(Profile profile, std::size_t text_bytes);

}  // namespace stickmap
