#include "import/steam/controls.h"

#include <algorithm>

#include "import/steam/modes.h"

namespace stickmap::steam {
namespace {

class ViewBinder {
 public:
  ViewBinder(const Context& context, Chords chords)
      : context_(context),
        report_(context.report),
        groups_(groups_in(context.layout, context.view.state, context.view.shift)),
        controls_(controls_in(context.layout, groups_)) {
    const std::set<Control> waited_for = chords == Chords::as_layers ? chord_buttons() : std::set<Control>{};
    for (const Control control : waited_for) controls_.try_emplace(control);
    for (const auto& [control, activators] : controls_)
      buttons_[control] = gestures_of(context, activators, control, waited_for.contains(control));
    for (const auto& [name, group] : groups_) bind_source(name, group);
    for (const Button trigger : {Button::left_trigger, Button::right_trigger}) {
      // A chord or a mode shift can name a trigger that has no group.
      if (!groups_.contains(name_of(trigger))) bind_source(name_of(trigger), {.mode = "trigger"});
    }
    for (const auto& [control, binding] : buttons_)
      if (binding != ButtonBinding{}) bindings.buttons[{control.button}] = Shared(binding);
    if (chords == Chords::pressed_together) bind_chords();
  }

  Bindings bindings;

 private:
  std::set<Control> chord_buttons() const {
    std::set<Control> buttons;
    for (const auto& [source, group] : groups_) {
      for (const auto& [input, activators] : group.inputs) {
        const auto own = control_of(context_.layout, source, group, input);
        for (const Activator* activator : activators)
          if (is_real_chord(*activator, own)) buttons.insert(activator->chord.begin(), activator->chord.end());
      }
    }
    return buttons;
  }

  void bind_source(const std::string& name, const Group& group) {
    Source source(context_, name, group);
    if (const auto stick = stick_of(name)) {
      bind_stick(source, *stick, buttons_, bindings);
    } else if (const auto surface = surface_of(name)) {
      bind_surface(source, *surface, buttons_, bindings);
    } else if (name == "gyro") {
      bind_gyro(source, bindings);
    } else if (name == "left_trigger" || name == "right_trigger") {
      bind_stages(source, *button_named(name));
    } else if (name != "switch" && !(name == "button_diamond" && source.has_directions())) {
      source.lose_mode();
    }
    source.finish();
  }

  ButtonBinding take_button(Control control) {
    const auto taken = buttons_.extract(control);
    return taken ? taken.mapped() : ButtonBinding{};
  }

  void bind_stages(Source& source, Button trigger) {
    ButtonBinding binding = take_button({trigger});
    const ButtonBinding full = take_button({trigger, true});
    std::optional<Button> analog;
    const double output = source.settings.number("output_trigger", 0);
    if (output == 1) analog = Button::left_trigger;
    if (output == 2) analog = Button::right_trigger;

    const auto edge = source.settings.share("edge_binding_radius");
    if (binding != ButtonBinding{}) {
      // Steam's usual depth is as good as stickmap's, and leaving it out keeps the profile short.
      if (edge && std::abs(*edge - binding.threshold) > 0.015) binding.threshold = *edge;
      for (const Activator* activator : controls_[{trigger}])
        binding.threshold = activator->threshold.value_or(binding.threshold);
    }
    bind_trigger(bindings, trigger, {binding, full, analog}, report_);
  }

  void bind_chords() {
    for (const Control other : chord_buttons()) {
      View view = context_.view;
      view.shift.chords.insert(other);
      const Context chorded{context_.layout, view, context_.layers, report_};
      for (const auto& [source, group] : groups_)
        for (const auto& [input, activators] : group.inputs)
          bind_chord(chorded, other, control_of(context_.layout, source, group, input), activators);
    }
  }

  void bind_chord(const Context& chorded, Control other, std::optional<Control> own, const Activators& activators) {
    const auto waits = std::ranges::find_if(activators, [&](const Activator* activator) {
      return is_real_chord(*activator, own) && std::ranges::count(activator->chord, other) > 0 &&
             (sends(activator->action) || !activator->changes.empty() || !activator->shift.empty());
    });
    if (waits == activators.end()) return;
    if (!own || own->button == other.button) {
      report_.at((*waits)->place);
      return report_.lose("a chord, for whose layer the profile has no room");
    }
    report_.differs(
        "the profile has no room for a layer for each chord, so outside the first set, a chord's buttons are pressed "
        "together");
    bindings.buttons[{own->button, other.button}] = Shared(gestures_of(chorded, controls_.at(*own), own));
  }

  const Context& context_;
  Report& report_;
  const Groups groups_;
  std::map<Control, Activators> controls_;
  ButtonBindings buttons_;
};

}  // namespace

Bindings bindings_in(const Context& context, Chords chords) { return ViewBinder(context, chords).bindings; }

}  // namespace stickmap::steam
