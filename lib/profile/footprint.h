#pragma once

#include <cstddef>

#include "profile/profile.h"

namespace stickmap {

// How many bytes of the heap a profile keeps, the allocator's own share included. It errs on the high side.
std::size_t bytes_kept(const Profile& profile);

}  // namespace stickmap
