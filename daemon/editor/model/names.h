#pragma once

#include "config/edit_tree.h"

// The names of a profile, as people say them.
namespace stickmap::editor {

std::string with_capital(std::string text);
// "Left stick click" for left_stick_click.
std::string in_words(std::string_view name);
// "Select + North", "Motor: steering".
std::string title_of(const KeyPath& control);
// What pads print on a button, such as "A on Xbox, ✕ on PlayStation". Empty for most.
std::string_view prints_on(std::string_view control);

// "Ctrl + S" for "ctrl+s", and "Left click" for "mouse.left".
std::string target_in_words(std::string_view target);
// Any value of a setting, on one short line.
std::string value_in_words(const Json& value);

}  // namespace stickmap::editor
