#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/keystroke.h"
#include "core/shared.h"
#include "core/units.h"
#include "core/vec2.h"

namespace stickmap {

// Long enough for a game that polls once a frame at 30 Hz.
inline constexpr Duration kTapLength = 40ms;
// Before a key is pressed again, so that such a game sees two presses.
inline constexpr Duration kRepeatGap = 20ms;
// As the target of `switch_layer`: no layer at all.
inline constexpr std::string_view kBaseLayer = "base";

// Most actions have no such name, and a profile can have tens of thousands of actions.
template <typename Tag>
struct SharedName {
  Shared<std::string> text;

  std::string_view name() const { return text ? std::string_view(*text) : std::string_view(); }
  bool empty() const { return !text; }
  bool operator==(const SharedName&) const = default;
};
using LayerName = SharedName<struct LayerTag>;
using Label = SharedName<struct LabelTag>;

// Characters, and what types them on the profile's keyboard.
struct Text {
  std::string characters;
  std::vector<Keystroke> strokes;
  bool operator==(const Text&) const = default;
};

// It holds outputs, moves the pointer or types.
struct MacroStep {
  Outputs outputs;
  // Of a text, the pause after it.
  Duration length = kTapLength;
  std::optional<Vec2> pointer;
  Shared<Text> text;
  bool operator==(const MacroStep&) const = default;
};
using Macro = std::vector<MacroStep>;

// An action's `text`, which plays as a macro of one step.
struct TextMacro {
  Shared<Macro> steps;
  bool operator==(const TextMacro&) const = default;
};

// What happens, whichever gesture sets it off.
struct Action {
  std::optional<Outputs> to;
  Shared<std::vector<Outputs>> cycle;
  Shared<Macro> macro;
  TextMacro text;
  // In shares of the area, from its top left corner.
  std::optional<Vec2> pointer;
  LayerName layer;
  LayerName toggle_layer;
  LayerName switch_layer;
  LayerName once_layer;
  bool toggle = false;
  bool unlatch = false;
  Frequency turbo;
  double shake = 0;
  Angle turn;
  Label label;

  // Of the macro or the text. Null if it has neither.
  const Macro* steps() const { return macro ? macro.get() : text.steps.get(); }
  bool emits() const { return to || cycle || steps() != nullptr || pointer || turns(); }
  bool turns() const { return turn.value != 0; }
  bool changes_layer() const {
    return !layer.empty() || !toggle_layer.empty() || !switch_layer.empty() || !once_layer.empty();
  }
  bool acts_on_other_buttons() const { return changes_layer() || unlatch; }
  bool operator==(const Action&) const = default;
};

// The entries of a menu, or the zones of a lever.
using ActionList = Shared<std::vector<Action>>;

// Everything that the action can hold.
Outputs outputs_of(const Action& action);
bool moves_the_pointer(const Action& action);

}  // namespace stickmap
