#include "profile/bindings.h"

namespace stickmap {

Bindings laid_over(Bindings below, const Bindings& layer) {
  for (const Stick stick : kSticks) {
    const auto& binding = layer.sticks[index_of(stick)];
    if (!binding) continue;
    below.sticks[index_of(stick)] = binding;
    if (!binding->wording.named) buttons_of(stick).for_each([&](Button button) { below.buttons.erase({button}); });
  }
  for (std::size_t i = 0; i < layer.surfaces.size(); ++i)
    if (layer.surfaces[i]) below.surfaces[i] = layer.surfaces[i];
  if (layer.gyro) below.gyro = layer.gyro;
  for (const auto& [buttons, binding] : layer.buttons) below.buttons[buttons] = binding;
  for (const auto& [name, motor] : layer.motors) below.motors[name] = motor;
  return below;
}

std::string name_of(const MotorSource& source) {
  return std::visit([](auto control) { return name_of(control); }, source.control);
}

void add_source(Controls& controls, const MotorSource& source) {
  if (const auto* axis = std::get_if<Axis>(&source.control)) controls.add(*axis);
  if (const auto* button = std::get_if<Button>(&source.control)) controls.add(*button);
}

bool has_source(const Controls& controls, const MotorSource& source) {
  if (const auto* axis = std::get_if<Axis>(&source.control)) return controls.has(*axis);
  const auto* button = std::get_if<Button>(&source.control);
  return button != nullptr && controls.has(*button);
}

}  // namespace stickmap
