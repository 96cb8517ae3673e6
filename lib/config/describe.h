#pragma once

#include <string_view>

#include "config/json.h"
#include "profile/profile.h"

// Profiles as trees in the shape of their files: for `get`, and on the way to TOML.
namespace stickmap {

// Defaults, and what an entry inherits, are left out.
Json describe(const Profile& profile);

// The value in effect at a path such as "left_stick.deadzone". A whole layer or player is as `describe` has it.
// Throws Failure if there is none.
Json setting_at(const Profile& profile, std::string_view path);

// Tables under "layer", "player", "motor" and "shake", and long ones, become sections; the rest stay on one line.
std::string write_toml(const Json& table);
std::string write_toml_value(const Json& value);
std::string write_toml_key(const std::string& key);

}  // namespace stickmap
