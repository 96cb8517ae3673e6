#pragma once

#include <QWidget>

#include "editor/model/scope.h"

namespace stickmap::editor {

// The settings that belong to no control: the games, what it extends, the keyboard, and shake.
QWidget* new_profile_page(Scope& scope);

}  // namespace stickmap::editor
