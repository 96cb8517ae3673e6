#pragma once

#include <string>
#include <string_view>

#include "profile/profile.h"

namespace stickmap {

// A part of an SVG.
struct Drawing {
  std::string svg;
  double height = 0;
};

inline constexpr double kSheetWidth = 800;

// The whole pad with what each control does, once for the profile and again for each layer and player.
Drawing draw_sheet(const Profile& profile, std::string_view name);

}  // namespace stickmap
