#pragma once

#include "editor/model/control_sheet.h"

namespace stickmap::editor {

// The settings that most people want of this sheet as it is now, in order. All others fold away, so a setting that is
// named nowhere here still has its place.
std::vector<std::string_view> common_settings(const Sheet& sheet, const KeyPath& control = {});

// "Double tap" for double_tap.
std::string caption_of(const Field& field);

}  // namespace stickmap::editor
