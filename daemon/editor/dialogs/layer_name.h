#pragma once

#include <QWidget>

#include "editor/model/scope.h"

namespace stickmap::editor {

// Asks for its name, and returns that unless the user gives up.
std::optional<std::string> add_layer(QWidget* parent, Scope& scope);
void rename_layer(QWidget* parent, Scope& scope);

// Of a layer or a motor. Throws Failure if a profile cannot have it.
std::string checked_name(const std::string& typed, const std::vector<std::string>& taken);

}  // namespace stickmap::editor
