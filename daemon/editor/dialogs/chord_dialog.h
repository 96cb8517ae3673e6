#pragma once

#include <QWidget>

#include "core/controls.h"

namespace stickmap::editor {

// For those who have no pad at hand to hold it on. None if the user gives up.
Buttons ask_for_chord(QWidget* parent);

}  // namespace stickmap::editor
