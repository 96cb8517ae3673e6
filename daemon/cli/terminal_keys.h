#pragma once

#include <string>
#include <string_view>

namespace stickmap::cli {

// The target for what a terminal sends at one press of a key: "up", "ctrl+s". Empty if that is not known.
std::string target_of_key(std::string_view sent);

}  // namespace stickmap::cli
