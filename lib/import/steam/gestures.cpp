#include "import/steam/gestures.h"

#include <algorithm>

#include "import/parts.h"

namespace stickmap::steam {
namespace {

using Kind = Activator::Kind;

// The activators of one input that count in a view, by the gesture that each becomes.
struct Sorted {
  Activators press, tap, hold, double_tap, release;
  std::optional<Duration> time;
};

class GestureMaker {
 public:
  GestureMaker(const Context& context, std::optional<Control> control)
      : context_(context), report_(context.report), control_(control) {}

  ButtonBinding make(const Activators& activators, bool is_waited_for) {
    if (!activators.empty()) report_.at(activators.front()->place);
    Sorted sorted = sort(activators);
    const State& state = context_.view.state;
    const State after_press = state_after(state, sorted.press);
    const State after_hold = state_after(after_press, sorted.hold);
    const State after_release = take_over_release(sorted, after_press, after_hold);

    ButtonBinding binding{.hold_time = sorted.time};
    binding.press = action_of(sorted.press, state, false);
    const auto add = [&](Shared<Action>& gesture, const Activators& some, const State& from, bool is_tapped) {
      if (some.empty()) return;
      Action action = action_of(some, from, is_tapped);
      if (!is_tapped) join_layer(action, shift_of(some));
      if (!acts(action)) action.to = Outputs{};
      gesture = Shared(std::move(action));
    };
    add(binding.tap, sorted.tap, after_press, true);
    add(binding.hold, sorted.hold, after_press, false);
    add(binding.double_tap, sorted.double_tap, after_press, false);
    add(binding.on_release, sorted.release, after_release, true);

    Activators from_the_start = sorted.press;
    from_the_start.insert(from_the_start.end(), sorted.tap.begin(), sorted.tap.end());
    Action layer = shift_of(from_the_start, is_waited_for);
    if (!layer.layer.empty() && !hold_layer(binding, layer)) report_.lose("its mode shift, held layer or chords");
    if (after_release != state)
      hold_in_place_of_switching(binding, state_after(after_release, sorted.release) == state);
    if (binding.on_release && !acts(*binding.on_release)) binding.on_release = {};
    const bool does_nothing = !acts(binding.press) && std::ranges::none_of(kGestureActions, [&](auto gesture) {
      return binding.*gesture && acts(*(binding.*gesture));
    });
    return does_nothing ? ButtonBinding{} : binding;
  }

  Action make_entry(const Activators& activators) {
    report_.at(activators.front()->place);
    const auto rank = [](const Activator* activator) { return activator->kind; };
    const Kind first = (*std::ranges::min_element(activators, {}, rank))->kind;
    if (first > Kind::release) report_.differs("menu entries fire at once, with no long press, double press or chord");
    Activators chosen;
    for (const Activator* activator : activators) {
      if (activator->kind == first || activator->kind <= Kind::release) {
        chosen.push_back(activator);
      } else if (sends(activator->action) || !activator->changes.empty()) {
        report_.lose("a menu entry has one gesture, so " + summary_of(activator->action) + " is left out");
      }
    }
    if (std::ranges::any_of(chosen, [](const Activator* one) { return one->action.turbo.value > 0; }))
      report_.differs("menu entries fire once, and do not repeat");
    Action action = action_of(chosen, context_.view.state, true);
    join_layer(action, shift_of(chosen));
    return action;
  }

 private:
  bool is_chord_down(const Activator& activator) const {
    return std::ranges::any_of(activator.chord, [&](Control control) {
      return control == control_ || context_.view.shift.chords.contains(control);
    });
  }

  Sorted sort(const Activators& activators) {
    Sorted sorted;
    Activators presses;
    bool is_chorded = false;
    for (const Activator* activator : activators) {
      context_.layers.count_work(1 + activator->changes.size());
      if (activator->kind == Kind::press) presses.push_back(activator);
      if (activator->kind == Kind::start) sorted.press.push_back(activator);
      if (activator->kind == Kind::release) sorted.release.push_back(activator);
      if (activator->kind == Kind::long_press) sorted.hold.push_back(activator);
      if (activator->kind == Kind::double_press) sorted.double_tap.push_back(activator);
      if (activator->kind == Kind::chord && is_chord_down(*activator)) {
        sorted.press.push_back(activator);
        is_chorded = is_chorded || is_real_chord(*activator, control_);
      }
    }
    if (is_chorded) std::erase_if(presses, [](const Activator* press) { return press->interruptable; });
    const bool has_long_press = !sorted.hold.empty();
    const bool has_rivals = has_long_press || !sorted.double_tap.empty();
    choose_time(sorted);
    for (const Activator* press : presses) {
      const bool waits = has_rivals && press->interruptable;
      (waits ? sorted.tap : sorted.press).push_back(press);
      // Once it is too late for a double press, the press is held as usual.
      if (waits && !has_long_press) sorted.hold.push_back(press);
    }
    if (!has_rivals) wait_out_delay(sorted);
    return sorted;
  }

  void choose_time(Sorted& sorted) {
    for (const Activators* timed : {&sorted.hold, &sorted.double_tap}) {
      for (const Activator* activator : *timed) {
        if (!sorted.time) sorted.time = activator->time;
        if (sorted.time != activator->time)
          report_.differs("a button's long and double presses share one time, that of its first long press");
      }
    }
  }

  // A press that starts late is nearest to a hold.
  void wait_out_delay(Sorted& sorted) {
    constexpr Duration kUnnoticed = 50ms;
    const auto is_late = [&](const Activator* press) { return press->delay > kUnnoticed && sends(press->action); };
    for (const Activator* press : sorted.press) {
      if (!is_late(press)) continue;
      sorted.hold.push_back(press);
      sorted.time = std::max(sorted.time.value_or(Duration{}), press->delay);
      report_.differs("a press with a start delay fires only if the button is still held by then");
    }
    std::erase_if(sorted.press, is_late);
  }

  State state_after(State state, const Activators& activators) const {
    for (const Activator* activator : activators) state = after_changes(context_.layout, state, activator->changes);
    return state;
  }

  // In Steam, the release of a button that has changed the set is the new set's business: that is how a set is held.
  // Here a press keeps its binding, so it takes that release along. Returns the state that the release starts from.
  State take_over_release(Sorted& sorted, const State& after_press, const State& after_hold) {
    if (!control_ || after_hold == context_.view.state) return after_press;
    const Groups groups = groups_in(context_.layout, after_hold, {});
    context_.layers.count_work(groups.size() * groups.size());
    const Activators later = controls_in(context_.layout, groups)[*control_];
    Activators releases;
    for (const Activator* activator : later)
      if (activator->kind == Kind::release) releases.push_back(activator);
    if (releases.empty()) return after_press;

    sorted.release = releases;
    for (const Activator* activator : later) {
      const bool only_sends = activator->kind == Kind::press && activator->changes.empty() && activator->shift.empty();
      if (after_hold == after_press && only_sends && std::ranges::count(sorted.press, activator) == 0)
        sorted.press.push_back(activator);
    }
    return after_hold;
  }

  // A switch to a set with a switch back on release is a held layer, which is shorter and works beside the pause chord.
  void hold_in_place_of_switching(ButtonBinding& binding, bool comes_back) {
    if (!binding.on_release || binding.on_release->switch_layer.empty()) return;
    const bool by_long_press = binding.press.switch_layer.empty() && binding.hold;
    Action holder = by_long_press ? *binding.hold : binding.press;
    const bool can_hold = holder.layer.empty() && !holder.toggle && !holder.switch_layer.empty() &&
                          holder.switch_layer.name() != kBaseLayer;
    if (by_long_press && !comes_back)
      report_.differs(can_hold
                          ? "a set that a long press holds gives way to the set that was on before it"
                          : "a button whose long press holds a set also leaves the present set after a short press");
    if (!can_hold || (!comes_back && !by_long_press)) return;
    holder.layer = std::exchange(holder.switch_layer, {});
    context_.layers.also_held(holder.layer.name());
    if (by_long_press) {
      binding.hold = Shared(holder);
    } else {
      binding.press = holder;
    }
    Action release = *binding.on_release;
    release.switch_layer = {};
    binding.on_release = Shared(release);
  }

  // Without what it holds on, which shift_of gives.
  Action action_of(const Activators& activators, const State& from, bool is_tapped) {
    // Each may become steps of a macro, which cost more to write than anything else.
    constexpr std::size_t kWorkOfAnActivator = 10;
    context_.layers.count_work(kWorkOfAnActivator * activators.size());
    Action action;
    const bool has_delays = std::ranges::any_of(activators, [](const Activator* one) { return one->delay > 0ms; });
    const auto only_presses = [](const Activator* one) {
      return !one->action.toggle && !one->action.cycle && !one->action.pointer;
    };
    const bool only_starts = std::ranges::all_of(
        activators, [](const Activator* one) { return one->kind == Kind::start || !sends(one->action); });
    if (((is_tapped && has_delays) || only_starts) && std::ranges::all_of(activators, only_presses)) {
      action = sequence_of(activators);
    } else {
      if (has_delays) report_.skip_setting("delay_start");
      for (const Activator* activator : activators) join_sent(action, *activator, is_tapped);
    }

    const State next = state_after(from, activators);
    // Naming the present layer again does no harm, and lets a layer inherit the line.
    const bool names_a_state = std::ranges::any_of(activators, [](const Activator* one) {
      return std::ranges::any_of(one->changes, [](Change change) { return change.kind != Change::Kind::remove_layer; });
    });
    if (next != from || names_a_state) join_action(action, context_.layers.change(from, next));
    return action;
  }

  void join_sent(Action& action, const Activator& activator, bool is_tapped) {
    Action more = activator.action;
    if (!sends(more)) more = {.label = more.label};
    if (is_tapped && !more.toggle) more.turbo = {};
    if (activator.key_by_key && is_tapped && !more.toggle && !sends(action)) {
      more.to.reset();
      more.macro = activator.key_by_key;
    } else if (activator.key_by_key) {
      report_.differs(std::string(kKeysAtOnce));
    }
    if (activator.kind == Kind::start && sends(more) && !more.toggle)
      report_.differs("a start press beside other keys is held with them, and not tapped");
    if (!join_action(action, more))
      report_.lose(summary_of(more) + ", which toggles, cycles or repeats unlike the rest of its gesture");
  }

  // Each is tapped after its delay.
  static Action sequence_of(Activators activators) {
    std::ranges::stable_sort(activators, {}, &Activator::delay);
    Action action;
    Macro steps;
    Duration at{};
    for (const Activator* activator : activators) {
      if (action.label.empty()) action.label = activator->action.label;
      const Outputs outputs = outputs_of(activator->action);
      if (outputs.none()) continue;
      const Duration wait = activator->delay - std::exchange(at, activator->delay);
      const Outputs still_down = !steps.empty() && wait < kTapLength ? steps.back().outputs : Outputs{};
      if (wait == 0ms && !steps.empty()) {
        steps.back().outputs |= outputs;
        continue;
      }
      if (still_down.any()) steps.back().length = wait;
      const Duration gap = steps.empty() ? wait : wait - kTapLength;
      if (gap > 0ms) steps.push_back({{}, gap});
      steps.push_back({still_down | outputs});
    }
    if (!steps.empty()) action.macro = Shared(std::move(steps));
    return action;
  }

  Action shift_of(const Activators& activators, bool is_waited_for = false) {
    Shift shift;
    Action action;
    for (const Activator* activator : activators) {
      shift.add(activator->shift);
      action.toggle = action.toggle || (activator->action.toggle && !activator->shift.empty());
    }
    if (is_waited_for) shift.chords.insert(*control_);
    if (!shift.empty()) action.layer = layer_named(context_.layers.held(shift));
    return action;
  }

  void join_layer(Action& action, const Action& layer) {
    if (!layer.layer.empty() && !join_action(action, layer)) report_.lose("its mode shift or held layer");
  }

  const Context& context_;
  Report& report_;
  std::optional<Control> control_;
};

}  // namespace

bool is_real_chord(const Activator& activator, std::optional<Control> own) {
  return activator.kind == Kind::chord && (!own || std::ranges::count(activator.chord, *own) == 0);
}

ButtonBinding gestures_of(const Context& context, const Activators& activators, std::optional<Control> control,
                          bool is_waited_for) {
  return GestureMaker(context, control).make(activators, is_waited_for);
}

Action entry_of(const Context& context, const Activators& activators) {
  return GestureMaker(context, std::nullopt).make_entry(activators);
}

}  // namespace stickmap::steam
