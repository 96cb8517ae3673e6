#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/vec2.h"

namespace stickmap::jsm {

// What a button or a setting was last given.
struct Line {
  std::string value;
  // For messages.
  std::string place;
  bool operator==(const Line& other) const { return value == other.value; }
};
// By the button's or the setting's name, in lower case.
using Lines = std::map<std::string, Line, std::less<>>;

enum class SettingKind {
  unknown,
  carried,
  // It changes the feel, and has no counterpart.
  skipped,
  // It is about JoyShockMapper itself, its window, or the pad's lights and trigger motors.
  own,
};
SettingKind kind_of_setting(std::string_view name);

// A carried setting's value as it is kept. Throws Failure for one that the setting cannot have.
std::string checked_value(const std::string& name, const std::string& value);
// The settings that a line stands for, with their values: GYRO_SENS is a minimum and a maximum.
std::vector<std::pair<std::string, std::string>> expand_setting(const std::string& name, const std::string& kept);

// These read what expand_setting gave.
std::string word_in(const Lines& lines, std::string_view name, std::string_view otherwise = "");
// One number counts for both axes.
Vec2 pair_in(const Lines& lines, std::string_view name, double otherwise);
inline double number_in(const Lines& lines, std::string_view name, double otherwise) {
  return pair_in(lines, name, otherwise).x;
}

}  // namespace stickmap::jsm
