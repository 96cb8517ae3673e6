#include "profile/action.h"

#include <algorithm>

namespace stickmap {

Outputs outputs_of(const Action& action) {
  Outputs outputs = action.to.value_or(Outputs{});
  if (action.cycle)
    for (const Outputs& turn : *action.cycle) outputs |= turn;
  if (action.steps() == nullptr) return outputs;
  for (const MacroStep& step : *action.steps()) {
    outputs |= step.outputs;
    if (step.text)
      for (const Keystroke stroke : step.text->strokes) outputs |= stroke.keys();
  }
  return outputs;
}

bool moves_the_pointer(const Action& action) {
  const auto points = [](const MacroStep& step) { return step.pointer.has_value(); };
  return action.pointer || (action.macro && std::ranges::any_of(*action.macro, points));
}

}  // namespace stickmap
