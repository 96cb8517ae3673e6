#pragma once

#include <string>
#include <string_view>

#include "shaping/sensor_state.h"

// A motion sensor's state as TOML. The service keeps each pad's bias in such a file, and a recording has all of the
// state in its notes.
namespace stickmap {

// What the text leaves out is as in a new sensor. Throws ConfigError.
SensorState parse_sensor_state(std::string_view text, std::string_view file_name);

std::string write_sensor_bias(Vec3 bias);
std::string write_sensor_state(const SensorState& state);

}  // namespace stickmap
