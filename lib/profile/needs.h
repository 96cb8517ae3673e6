#pragma once

#include <optional>
#include <string>

#include "profile/profile.h"

namespace stickmap {

// What a profile asks of the system: the virtual devices that it writes to and the controls that it reads.
struct Needs {
  bool keyboard = false;
  bool mouse = false;
  bool pointer = false;
  std::optional<VirtualPad> pad;
  bool rumble = false;
  // The motion sensor is read, for aim or for tilt.
  bool gyro = false;
  bool touch = false;
  bool tilt = false;
  bool camera = false;
  bool menus = false;
  // A target is one of the overlay's views.
  bool screens = false;
  bool debounce = false;
  bool passes_unbound = false;
  Buttons buttons;
  Axes axes;
};

Needs needs_of(const Profile& profile);

// One line: what the profile emits and what becomes of unbound controls.
std::string summary(const Needs& needs);

}  // namespace stickmap
