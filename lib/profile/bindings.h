#pragma once

#include "core/numbering.h"
#include "profile/profile.h"

// Ways to go through the bindings of one section of a profile.
namespace stickmap {

// With each one's name. Without the motors, and in the order of a file.
void for_each_control(const Bindings& bindings, auto visit) {
  for (const Stick stick : kSticks)
    if (const auto& binding = bindings.sticks[index_of(stick)]) visit(name_of(stick), *binding);
  for (const Surface surface : kSurfaces)
    if (const auto& binding = bindings.surfaces[index_of(surface)]) visit(name_of(surface), *binding);
  if (bindings.gyro) visit("gyro", *bindings.gyro);
  for (const bool chords : {false, true})
    for (const auto& [buttons, binding] : bindings.buttons)
      if ((buttons.count() > 1) == chords) visit(name_of(buttons), *binding);
}

// Of every gesture, menu and zone.
void for_each_action(const Bindings& bindings, auto visit) {
  const auto visit_all = [&](const ActionList& list) {
    if (!list) return;
    for (const Action& action : *list) visit(action);
  };
  for (const auto& [buttons, binding] : bindings.buttons) {
    visit(binding->press);
    for (const auto gesture : kGestureActions)
      if (const Shared<Action>& action = (*binding).*gesture) visit(*action);
  }
  for (const auto& stick : bindings.sticks)
    if (stick) visit_all(stick->menu);
  for (const auto& surface : bindings.surfaces)
    if (surface) visit_all(surface->menu);
  for (const auto& [name, motor] : bindings.motors) visit_all(motor->zones);
}

// What is in effect while `layer` is on over `below`, going by the controls' names.
Bindings laid_over(Bindings below, const Bindings& layer);

std::string name_of(const MotorSource& source);
// Nothing but a motor can bind a tilt, so it is never taken from one or given to one.
void add_source(Controls& controls, const MotorSource& source);
bool has_source(const Controls& controls, const MotorSource& source);

}  // namespace stickmap
