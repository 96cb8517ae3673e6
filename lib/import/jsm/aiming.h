#pragma once

#include "import/jsm/settings.h"
#include "import/report.h"

// What JoyShockMapper's sticks and gyro do when they press no buttons.
namespace stickmap::jsm {

// Mouse travel for one turn of the game's camera.
Pixels full_turn_of(const Lines& lines);
// Which way each axis of a stick goes. `side` is "left", "right", "motion" or "touch".
Vec2 signs_of(const Lines& lines, const std::string& side);
// The deadzones and directions, with no target.
StickBinding tuning_of(const Lines& lines, const std::string& side, Report& report);
// Gives the stick the target of a mode such as "aim".
void aim_with(StickBinding& stick, const Lines& lines, const std::string& mode, Report& report);

// `action` is a held "gyro_off" or the like. A ratio goes by `full_turn`, which is the profile's.
std::optional<GyroBinding> gyro_of(const Lines& lines, const std::string& action, Pixels full_turn, Report& report);

}  // namespace stickmap::jsm
