#pragma once

#include <QWidget>
#include <optional>

#include "profile/profile.h"
#include "system/places.h"

// Nothing means that the user gave up.
namespace stickmap::editor {

std::optional<MatchRule> ask_which_game(QWidget* parent);

// Asks for the game and a name, and writes the profile.
std::optional<Path> ask_for_new_profile(QWidget* parent, const Places& places);

// Shows what is lost, asks for a name, and writes the profile. Throws Failure if the file cannot be converted.
std::optional<Path> ask_to_import(QWidget* parent, const Path& file);

// Throws Failure if the name is taken, or no name.
Path unused_profile_path(const std::string& name);

}  // namespace stickmap::editor
