#pragma once

#include <vector>

#include "core/pad_state.h"
#include "engine/button_states.h"
#include "engine/debouncer.h"
#include "engine/trigger_switch.h"
#include "profile/needs.h"

namespace stickmap {

// Hands each press to the binding that it has at that moment, and keeps it there until the release.
// A member of a chord first waits a moment for the others:
//
//   south  _‾‾‾‾‾‾‾__          south  _‾‾‾‾‾‾‾‾‾__
//   east   ___‾‾‾‾‾‾_          east   ____________
//   chord  ___‾‾‾‾‾__          own    _____‾‾‾‾‾__
class ButtonEngine {
 public:
  // Of the numbered buttons, only those that the profile names are followed.
  ButtonEngine(const LayerTable& layers, const Needs& needs);

  // Forgets everything. Buttons that are down stay silent until released.
  void start(const PadState& pad);
  // After start: continues the presses, latches and layers whose bindings are the same in `previous`.
  void take_over(const ButtonEngine& previous, bool keep_unbound_presses);
  // `pausing` has the members of the pause chord while all of them are down.
  void step(const PadState& pad, const Buttons& pausing, Time now);
  // For the entry of a menu or a zone. It must be one of the layer table's.
  void tap(const Action& action, Time now);

  // New presses of these go to no binding, however long they last.
  void capture(const Buttons& buttons) { to_capture_ = numbering().with_twins(buttons); }
  Buttons captured() const { return states_.in(ButtonPhase::captured); }

  const Wanted& wanted() const { return wanted_; }
  Time deadline() const { return deadline_; }
  const LayerStack& layers() const { return effects_.layers; }
  // Whether anything has happened since the last call. Most frames only move a stick.
  bool take_change() { return std::exchange(changed_, false); }
  double take_shake() { return std::exchange(effects_.shake, 0); }
  Vec2 take_notches() { return std::exchange(effects_.notches, {}); }
  double take_turn() { return std::exchange(effects_.turn, 0); }
  bool take_layer_change() { return std::exchange(layers_changed_, false); }

  // Down, and pressed since the start.
  Buttons pressed() const { return down_ - states_.in(ButtonPhase::silent, ButtonPhase::captured); }
  // Presses that no binding took.
  Buttons unbound() const { return states_.in(ButtonPhase::passing, ButtonPhase::lent, ButtonPhase::fading); }
  // Buttons that joined or left them at the last change, other than by going down or up just then.
  const Buttons& unbound_timed() const { return unbound_timed_; }
  // Where a trigger's depth goes: to itself while no binding has it, or to the trigger that it is plainly bound to.
  struct TriggerRoute {
    bool unbound = false;
    std::optional<Button> to;
  };
  const TriggerRoute& route_of(Button trigger) const { return routes_[side_of(trigger)]; }
  bool is_held_by_other(Output output, Button than) const;
  // Buttons that have a job outside this class, and so cannot be held in readiness for a chord.
  void set_spoken_for(const Buttons& buttons) { spoken_for_ = buttons; }

 private:
  using Taker = ButtonTable::Taker;

  static std::size_t side_of(Button trigger) { return trigger == Button::left_trigger ? 0 : 1; }
  const Numbering& numbering() const { return layer_table_.numbering(); }
  Buttons read_buttons(const PadState& pad) const;
  Buttons debounced(const Buttons& down, Time now);
  BoundButtons* same_entry(const ButtonEngine& previous, const BoundButtons& old) const;
  void take_over_press(const ButtonEngine& previous, Button button, bool keep_unbound);
  Taker look_up(Button button) const;
  Taker taker_of_press(Button button) const;
  BoundButtons* latched_or(BoundButtons* entry) const;

  void run_deadlines(Time now);
  Buttons press_layer_buttons(const Buttons& pressed, Time now);
  void press(Button button, Time now);
  void release(Button button, Time now);
  void begin(Button button, Time now, Onset onset);
  bool has_room_for(const BoundButtons& entry) const;
  void run(BoundButtons& entry, Time now, Onset onset);
  void fire_chord(Time now, bool wait_for_larger);
  void end_chord(const BoundButtons& chord);
  void pull_triggers(Time now);
  bool is_silenced_by_pause_chord(Button button) const;
  Outputs let_go_of_pause_chord();
  void collect();
  void tune_trigger(Button trigger);

  const LayerTable& layer_table_;
  ButtonTable table_;
  Buttons followed_;
  Buttons spoken_for_;
  Buttons chord_members_;
  Buttons to_capture_;
  bool debounces_;

  Buttons down_;
  Buttons pausing_;
  Buttons unbound_timed_;
  ButtonStates states_;
  std::array<TriggerSwitch, 2> triggers_;
  std::array<TriggerRoute, 2> routes_;
  Debouncer debouncer_;
  std::vector<BoundButtons*> running_;
  SideEffects effects_;
  Wanted wanted_;
  Time deadline_ = kNever;
  bool changed_ = false;
  bool layers_changed_ = false;
};

}  // namespace stickmap
