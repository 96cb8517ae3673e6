#pragma once

#include <array>
#include <string>

#include "import/report.h"

// Small pieces of a profile that several importers need.
namespace stickmap {

double hundredths(double value);
Duration in_milliseconds(double count);
Invert inverted(bool x, bool y);

// Looks `name` up in a table such as " dash=minus equals=equal ", which has a space at each end.
std::optional<std::string_view> look_up(std::string_view table, std::string_view name);
// Whether `word` is in a list such as "left right".
bool is_one_of(std::string_view list, std::string_view word);

inline Action holding(const Outputs& outputs) { return {.to = outputs}; }
inline LayerName layer_named(std::string name) { return {Shared(std::move(name))}; }
// Whether it sends more than "none".
bool sends(const Action& action);
inline bool acts(const Action& action) { return sends(action) || action.acts_on_other_buttons(); }
// Whether it does nothing but hold outputs, which is all that a stick's direction or a motor can do.
bool only_holds(const ButtonBinding& binding);
// Whether a program could tell in which order these keys went down. Modifiers always go first.
inline bool order_shows(const Outputs& outputs) { return ((outputs & kKeyOutputs) - kModifierKeys).count() > 1; }
inline constexpr std::string_view kKeysAtOnce = "keys that are held together go down at once, and not in their order";
// For a message.
std::string summary_of(const Action& action);

// Makes one action of two. Changes nothing, and returns false, if one of them toggles or repeats and the other does
// not.
bool join_action(Action& into, const Action& more);
bool join_gesture(Shared<Action>& into, const Action& more);
// Has the button hold a layer, whatever else it does. False if it cannot.
bool hold_layer(ButtonBinding& binding, const Action& layer);

// Of every gesture and menu.
void change_actions(Bindings& bindings, const std::function<void(Action&)>& change);

struct TriggerStages {
  ButtonBinding soft;
  ButtonBinding full;
  // The virtual pad's trigger that gets its depth.
  std::optional<Button> analog;
};
void bind_trigger(Bindings& bindings, Button trigger, const TriggerStages& stages, Report& report);

// Up, down, left and right.
using FourBindings = std::array<ButtonBinding, 4>;
// Keys for the directions where they only hold things, and otherwise a button for each.
void bind_directions(Bindings& bindings, Stick stick, StickBinding tuning, const FourBindings& four);
// What each holds. The rest is reported as lost.
DirectionOutputs held_directions(const FourBindings& four, Report& report);
Outputs held_outputs(const ButtonBinding& binding, Report& report);

// A motor whose keys are fully down from just past the deadzone.
Motor switch_motor(MotorSource source, const Outputs& negative, const Outputs& positive, double deadzone);
// The motors for a pad that is leaned like a stick, forward for up. `shape` has their tuning, and a factor of 0 has
// none.
void lean_to_keys(Bindings& bindings, const DirectionOutputs& keys, double deadzone);
void lean_to_stick(Bindings& bindings, Stick stick, Motor shape, Vec2 factors);

// Other tools scroll by circling, which stickmap cannot. `clockwise` and `back` are what each step sent.
StickBinding in_place_of_circling(const Outputs& clockwise, const Outputs& back, Report& report);

}  // namespace stickmap
