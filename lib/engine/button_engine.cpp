#include "engine/button_engine.h"

namespace stickmap {
namespace {

using enum ButtonPhase;

constexpr Duration kChordWindow = 50ms;
constexpr std::array kTriggers{Button::left_trigger, Button::right_trigger};

// The pad trigger that a binding holds and does nothing fancier with.
std::optional<Button> plain_trigger_target(const Action& action) {
  if (!action.to || action.toggle || action.turbo.value > 0) return std::nullopt;
  for (const Button trigger : kTriggers)
    if (action.to->has(pad_button(trigger))) return trigger;
  return std::nullopt;
}

bool changes_layer(const BoundButtons* entry) {
  return entry != nullptr && entry->runner.binding().press.changes_layer();
}

double threshold_of(const BoundButtons* entry) {
  return entry != nullptr ? entry->runner.binding().threshold : ButtonBinding::kDefaultThreshold;
}

double rapid_of(const BoundButtons* entry) { return entry != nullptr ? entry->runner.binding().rapid : 0; }

}  // namespace

ButtonEngine::ButtonEngine(const LayerTable& layers, const Needs& needs)
    : layer_table_(layers),
      table_(layers),
      followed_(Buttons::range(Button::south, kPositionalButtons) | needs.buttons),
      debounces_(needs.debounce) {
  running_.reserve(table_.most_in_use());
}

void ButtonEngine::start(const PadState& pad) {
  table_.reset();
  running_.clear();
  effects_ = {};
  states_ = {};
  chord_members_ = table_.chord_members(layers());
  for (const Button trigger : kTriggers)
    triggers_[side_of(trigger)].start(pad[trigger_axis(trigger)], threshold_of(look_up(trigger).entry));
  down_ = read_buttons(pad);
  states_.set(down_, {silent});
  to_capture_ = {};
  debouncer_.start(down_);
  collect();
}

void ButtonEngine::take_over(const ButtonEngine& previous, bool keep_unbound_presses) {
  const auto old_layers = previous.layers().newest_first();
  for (auto old = old_layers.rbegin() + 1; old != old_layers.rend(); ++old) {
    const auto layer = layer_table_.find(previous.layer_table_.name(*old));
    if (!layer) continue;
    effects_.layers.push(*layer, previous.layers().latched(*old));
    if (previous.layers().waits_for_a_press(*old)) effects_.layers.toggle_once(*layer);
  }
  for (const RunnerPool::Slot& slot : previous.table_.in_use()) {
    const BoundButtons& old = slot.entry;
    BoundButtons* entry = old.runner.fresh() ? nullptr : same_entry(previous, old);
    if (entry == nullptr || !entry->runner.fresh()) continue;
    entry->runner.copy_state(old.runner);
    running_.push_back(entry);
  }
  // The triggers and sticks have not moved, whatever their new settings would say.
  triggers_ = previous.triggers_;
  down_ = (down_ - kTriggerButtons) | (previous.down_ & (kTriggerButtons | kStickButtons) & followed_);
  down_ |= previous.debouncer_.lifted() & followed_;
  debouncer_.start(down_);
  states_ = {};
  states_.set(down_, {silent});
  (previous.pressed() & down_).for_each([&](Button button) {
    take_over_press(previous, button, keep_unbound_presses);
  });
  chord_members_ = table_.chord_members(layers());
  collect();
}

BoundButtons* ButtonEngine::same_entry(const ButtonEngine& previous, const BoundButtons& old) const {
  if (old.buttons.none()) return table_.find_alike(old.runner.first_action());
  const auto layer = layer_table_.find(previous.layer_table_.name(old.layer));
  BoundButtons* entry = layer ? table_.find(*layer, old.buttons) : nullptr;
  return entry != nullptr && entry->runner.binding() == old.runner.binding() ? entry : nullptr;
}

void ButtonEngine::take_over_press(const ButtonEngine& previous, Button button, bool keep_unbound) {
  ButtonState state = previous.states_[button];
  if (state.owner.entry != nullptr) {
    state.owner.entry = same_entry(previous, *state.owner.entry);
    if (state.owner.entry == nullptr) return;
  } else {
    const bool newly_bound = !look_up(button).unbound() && previous.look_up(button).unbound();
    if (newly_bound || !keep_unbound) return;
  }
  states_.set(button, state);
}

void ButtonEngine::step(const PadState& pad, const Buttons& pausing, Time now) {
  bool pulled = false;
  for (const Button trigger : kTriggers) pulled |= triggers_[side_of(trigger)].move_to(pad[trigger_axis(trigger)]);
  const Buttons was_lifted = debouncer_.lifted();
  const Buttons down = debounces_ ? debounced(read_buttons(pad), now) : read_buttons(pad);
  if (down == down_ && !pulled && pausing == pausing_ && now < deadline_) return;

  pausing_ = pausing;
  const Buttons was_unbound = unbound();
  if (now >= deadline_) run_deadlines(now);
  const Buttons pressed = down - down_;
  const Buttons released = down_ - down;
  down_ = down;
  released.for_each([&](Button button) { release(button, now); });
  const Buttons rest = layer_table_.size() > 1 ? press_layer_buttons(pressed, now) : pressed;
  rest.for_each([&](Button button) { press(button, now); });
  if (states_.in(waiting).meets(pressed)) fire_chord(now, true);
  pull_triggers(now);
  const Outputs cut = pausing.any() ? let_go_of_pause_chord() : Outputs{};
  collect();
  wanted_.timed |= cut;
  unbound_timed_ = (unbound() - was_unbound - pressed) | (was_unbound - unbound() - (released - was_lifted));
}

void ButtonEngine::tap(const Action& action, Time now) {
  BoundButtons& entry = *table_.find(action);
  if (!has_room_for(entry)) return;
  run(entry, now, Onset::late);
  entry.runner.release(now, effects_);
  collect();
}

bool ButtonEngine::is_held_by_other(Output output, Button than) const {
  Wanted others;
  for (const BoundButtons* entry : running_)
    if (entry->buttons != Buttons{than}) entry->runner.add_to(others);
  return others.outputs.has(output);
}

inline Buttons ButtonEngine::read_buttons(const PadState& pad) const {
  Buttons down = pad.buttons & followed_;
  down.add_bits(Button::left_trigger, (triggers_[0].down() ? 1 : 0) | (triggers_[1].down() ? 2 : 0));
  return down;
}

Buttons ButtonEngine::debounced(const Buttons& down, Time now) {
  const auto debounce_of = [&](Button button) {
    const BoundButtons* entry = states_[button].owner.entry;
    const Duration usual = layer_table_.profile().debounce;
    return entry != nullptr ? entry->runner.binding().debounce.value_or(usual) : usual;
  };
  if (debouncer_.follow(down, now, debounce_of)) {
    for (BoundButtons* entry : running_) entry->runner.set_lifted(entry->buttons.meets(debouncer_.lifted()));
    deadline_ = now;
  }
  return down | debouncer_.lifted();
}

// Only twins that are down count, since two merged pads can give one number to different buttons. A trigger and the
// switch under it close at different depths, so those always count.
ButtonEngine::Taker ButtonEngine::look_up(Button button) const {
  Buttons twins = numbering().twins_of(button);
  if (!kTriggerButtons.has(button)) twins &= down_ | kTriggerButtons;
  return table_.find(layers(), button, twins);
}

// A button that is bound under both its names runs both bindings, if they stand in one place and differ.
ButtonEngine::Taker ButtonEngine::taker_of_press(Button button) const {
  const Taker taker = look_up(button);
  bool twin_has_it = false;
  (numbering().twins_of(button) & states_.in(waiting, bound)).for_each([&](Button twin) {
    const BoundButtons* first = states_[twin].owner.entry;
    if (first == nullptr) return;
    const bool side_by_side = taker.entry != nullptr && taker.entry->layer == first->layer && !first->is_chord();
    twin_has_it |= !side_by_side || taker.entry->runner.binding() == first->runner.binding();
  });
  if (twin_has_it) return {.twin = true};
  return {latched_or(taker.entry), taker.twin};
}

// A toggle that was latched under other layers is let go by the same button, and not latched a second time.
BoundButtons* ButtonEngine::latched_or(BoundButtons* entry) const {
  if (entry == nullptr) return nullptr;
  const auto latched = std::ranges::find_if(running_, [&](const BoundButtons* other) {
    return entry->runner.would_unlatch(other->runner) &&
           numbering().with_twins(other->buttons) == numbering().with_twins(entry->buttons);
  });
  return latched != running_.end() ? *latched : entry;
}

void ButtonEngine::run_deadlines(Time now) {
  effects_.layers.end_spent();
  for (BoundButtons* entry : running_) entry->runner.advance(now, effects_);
  Buttons due;
  states_.in(waiting, fading).for_each([&](Button button) { due.set(button, now >= states_[button].due); });
  states_.set(states_.in(fading)&due, {up});
  if (states_.in(waiting).meets(due)) fire_chord(now, false);
  (states_.in(waiting)&due).for_each([&](Button button) { begin(button, now, Onset::late); });
}

// A layer's button counts first, so that it applies to the rest of its frame. Returns that rest.
Buttons ButtonEngine::press_layer_buttons(const Buttons& pressed, Time now) {
  Buttons rest = pressed;
  collect();
  pressed.for_each([&](Button button) {
    if (!rest.has(button) || !changes_layer(look_up(button).entry)) return;
    const Buttons both_names = numbering().with_twins(Buttons{button}) & rest;
    rest -= both_names;
    both_names.for_each([&](Button name) { press(name, now); });
    collect();
  });
  if (chord_members_.contains(rest)) return rest;
  // A button that is in no chord cannot wait, so a layer's button that was waiting for one gives that up.
  states_.in(waiting).for_each([&](Button button) {
    if (changes_layer(states_[button].owner.entry)) begin(button, now, Onset::joined);
  });
  collect();
  return rest;
}

void ButtonEngine::press(Button button, Time now) {
  if (to_capture_.has(button)) return states_.set(button, {ButtonPhase::captured});
  // One direction must not linger against the next.
  if (kDpadButtons.has(button)) states_.set(states_.in(fading)&kDpadButtons, {up});
  states_.set(button, {waiting, taker_of_press(button), now + kChordWindow});
  // A layer's deadzone can end the press of a stick's direction at any moment.
  if (!chord_members_.has(button)) begin(button, now, kStickButtons.has(button) ? Onset::joined : Onset::direct);
}

void ButtonEngine::release(Button button, Time now) {
  if (states_[button].phase == waiting) fire_chord(now, false);
  if (states_[button].phase == waiting) begin(button, now, Onset::late);
  const ButtonState state = states_[button];
  if (state.phase == bound) {
    state.owner.entry->runner.release(now, effects_);
    if (state.owner.entry->is_chord()) end_chord(*state.owner.entry);
  }
  const bool too_brief = unbound().has(button) && now < state.due;
  states_.set(button, {.phase = too_brief ? fading : up, .due = state.due});
}

void ButtonEngine::begin(Button button, Time now, Onset onset) {
  const Taker owner = states_[button].owner;
  if (owner.unbound()) {
    const Time due = onset == Onset::late ? now + kTapLength : now;
    // Merely moving a stick or touching a surface is not the press that a layer waits for.
    if (button < Button::first_touch) effects_.layers.spend_once();
    states_.set(button, {.phase = spoken_for_.has(button) ? lent : passing, .due = due});
  } else if (owner.twin || !has_room_for(*owner.entry) ||
             (is_silenced_by_pause_chord(button) && !changes_layer(owner.entry))) {
    states_.set(button, {spent});
  } else {
    states_.set(button, {bound, owner});
    run(*owner.entry, now, onset);
  }
}

bool ButtonEngine::has_room_for(const BoundButtons& entry) const {
  return running_.size() < kMaxBindingsAtWork || entry.runner.busy();
}

void ButtonEngine::run(BoundButtons& entry, Time now, Onset onset) {
  if (std::ranges::find(running_, &entry) == running_.end()) running_.push_back(&entry);
  if (!entry.runner.first_action().changes_layer()) effects_.layers.spend_once();
  entry.runner.press(now, effects_, onset);
}

void ButtonEngine::fire_chord(Time now, bool wait_for_larger) {
  for (;;) {
    const Buttons free = states_.in(waiting, passing, ready);
    BoundButtons* complete = table_.complete_chord(layers(), free, states_.in(waiting));
    if (complete == nullptr) return;
    if (wait_for_larger && table_.is_part_of_larger_chord(layers(), complete->buttons)) return;
    BoundButtons* chord = latched_or(complete);
    states_.set(numbering().with_twins(complete->buttons) & free, {spent});
    if (!has_room_for(*chord)) return;
    states_.set(complete->buttons, {bound, {chord}});
    run(*chord, now, wait_for_larger ? Onset::joined : Onset::late);
  }
}

void ButtonEngine::end_chord(const BoundButtons& chord) {
  (numbering().with_twins(chord.buttons) & states_.in(bound, spent)).for_each([&](Button member) {
    if (states_[member].phase == bound && states_[member].owner.entry != &chord) return;
    const bool has_no_job = look_up(member).unbound() && !spoken_for_.has(member);
    states_.set(member, {has_no_job ? ready : spent});
  });
}

void ButtonEngine::pull_triggers(Time now) {
  for (const Button trigger : kTriggers) {
    const ButtonState& state = states_[trigger];
    if (state.phase != bound || !state.owner.entry->runner.binding().full_pull) continue;
    state.owner.entry->runner.pull_fully(triggers_[side_of(trigger)].full(), now, effects_);
  }
}

// The members' keys would repeat for as long as the chord is held. What a profile gives to the members together, as
// a chord or in a layer that one of them holds, is meant to act.
bool ButtonEngine::is_silenced_by_pause_chord(Button button) const {
  const BoundButtons* entry = states_[button].owner.entry;
  if (!pausing_.has(button) || entry->is_chord() || !entry->runner.types()) return false;
  Wanted by_members;
  (pausing_ & states_.in(bound)).for_each([&](Button member) {
    if (member != button) states_[member].owner.entry->runner.add_to(by_members);
  });
  return !by_members.layers.has(entry->layer);
}

// Returns the outputs that it cuts.
Outputs ButtonEngine::let_go_of_pause_chord() {
  Wanted cut;
  states_.set(pausing_ & states_.in(lent), {silent});
  (pausing_ & states_.in(bound)).for_each([&](Button member) {
    if (!is_silenced_by_pause_chord(member)) return;
    ButtonRunner& runner = states_[member].owner.entry->runner;
    runner.add_to(cut);
    runner.let_go();
  });
  return cut.outputs;
}

void ButtonEngine::collect() {
  if (effects_.unlatch) {
    for (BoundButtons* entry : running_) entry->runner.unlatch();
    effects_.unlatch = false;
  }
  std::erase_if(running_, [](const BoundButtons* entry) { return !entry->runner.busy(); });
  changed_ = true;
  wanted_ = {};
  for (const BoundButtons* entry : running_) entry->runner.add_to(wanted_);
  deadline_ = effects_.layers.has_spent() ? Time{} : std::min(wanted_.deadline, debouncer_.deadline());
  states_.in(waiting, fading).for_each([&](Button button) { deadline_ = std::min(deadline_, states_[button].due); });
  if (effects_.layers.update(wanted_.layers)) {
    layers_changed_ = true;
    chord_members_ = table_.chord_members(layers());
  }
  for (const Button trigger : kTriggers) tune_trigger(trigger);
}

void ButtonEngine::tune_trigger(Button trigger) {
  const Taker next = look_up(trigger);
  const Taker taker = down_.has(trigger) ? states_[trigger].owner : next;
  triggers_[side_of(trigger)].tune(threshold_of(next.entry), rapid_of(taker.entry));
  TriggerRoute& route = routes_[side_of(trigger)];
  route = {.unbound = taker.unbound() && !states_.in(silent, ButtonPhase::captured, ready, spent).has(trigger)};
  if (taker.entry != nullptr && !taker.entry->is_chord())
    route.to = plain_trigger_target(taker.entry->runner.binding().press);
}

}  // namespace stickmap
