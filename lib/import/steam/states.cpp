#include "import/steam/states.h"

#include <algorithm>

#include "import/parts.h"

namespace stickmap::steam {
namespace {

// Whether it matters which of the two is on top.
bool overlap(const Preset& one, const Preset& other) {
  return std::ranges::any_of(one.groups, [&](const auto& entry) {
    const auto found = other.groups.find(entry.first);
    if (found == other.groups.end()) return false;
    const Group& own = *entry.second;
    const Group& others = *found->second;
    return own.mode != others.mode || own.settings != others.settings ||
           std::ranges::any_of(own.inputs, [&](const auto& input) { return others.inputs.contains(input.first); });
  });
}

// Layers whose order makes no difference are kept sorted, so that the profile needs one layer for both orders.
void add_on_top(const Layout& layout, std::vector<std::size_t>& layers, std::size_t layer) {
  if (std::ranges::count(layers, layer) > 0) return;
  auto place = layers.end();
  while (place != layers.begin() && place[-1] > layer && !overlap(layout.presets[place[-1]], layout.presets[layer]))
    --place;
  layers.insert(place, layer);
}

// A layer's group in the same mode changes only the inputs and settings that it names.
void lay_over(Groups& groups, const Preset& preset) {
  for (const auto& [source, group] : preset.groups) {
    Group below = std::exchange(groups[source], *group);
    if (below.mode != group->mode) continue;
    groups[source].inputs.merge(below.inputs);
    groups[source].settings.merge(below.settings);
  }
}

std::optional<Control> stick_control(Stick stick, const Group& group, const std::string& input) {
  if (const auto direction = direction_named(input)) return Control{after(up_button(stick), *direction)};
  if (stick == Stick::dpad) return std::nullopt;
  if (input == "click") return Control{after(Button::left_stick_click, stick)};
  if (input == "touch") return Control{tilt_button(stick)};
  if (input == "edge" && !SettingsReader(group.settings).is_on("edge_binding_invert"))
    return Control{rim_button(stick)};
  return std::nullopt;
}

}  // namespace

void Shift::add(const Shift& more) {
  for (const std::size_t layer : more.layers)
    if (std::ranges::count(layers, layer) == 0) layers.push_back(layer);
  for (const auto& [source, group] : more.groups) groups[source] = group;
  chords.insert(more.chords.begin(), more.chords.end());
}

State state_of(const Layout& layout, std::size_t preset) {
  const auto parent = layout.presets[preset].parent;
  return parent ? State{*parent, {preset}} : State{preset};
}

State after_changes(const Layout& layout, State state, const std::vector<Change>& changes) {
  for (const Change& change : changes) {
    switch (change.kind) {
      case Change::Kind::set:
        state = state_of(layout, change.preset);
        break;
      case Change::Kind::next_set:
        state = {(state.set + 1) % layout.set_count};
        break;
      case Change::Kind::previous_set:
        state = {(state.set + layout.set_count - 1) % layout.set_count};
        break;
      case Change::Kind::add_layer:
        add_on_top(layout, state.layers, change.preset);
        break;
      case Change::Kind::remove_layer:
        std::erase(state.layers, change.preset);
        break;
    }
  }
  return state;
}

Groups groups_in(const Layout& layout, const State& state, const Shift& shift) {
  Groups groups;
  lay_over(groups, layout.presets[state.set]);
  for (const std::size_t layer : state.layers) lay_over(groups, layout.presets[layer]);
  for (const std::size_t layer : shift.layers) lay_over(groups, layout.presets[layer]);
  for (const auto& [source, group] : shift.groups) groups[source] = *group;
  return groups;
}

std::optional<Control> control_of(const Layout& layout, const std::string& source, const Group& group,
                                  const std::string& input) {
  if (const auto stick = stick_of(source)) return stick_control(*stick, group, input);
  if (const auto surface = surface_of(source)) {
    if (input == "click") return Control{click_button(*surface)};
    if (input == "touch") return Control{touch_button(*surface)};
  }
  if (is_one_of("left_trigger right_trigger", source) && is_one_of("edge click", input))
    return Control{*button_named(source), input == "click"};
  std::optional<Control> control;
  if (source == "switch") control = switch_named(input);
  if (const auto direction = direction_named(input); direction && source == "button_diamond")
    control = Control{kFaceButtons[*direction]};
  if (control && layout.goes_by_nintendo_letters()) control->button = as_on_nintendo(control->button);
  return control;
}

std::map<Control, Activators> controls_in(const Layout& layout, const Groups& groups) {
  std::map<Control, Activators> controls;
  for (const auto& [source, group] : groups) {
    for (const auto& [input, activators] : group.inputs) {
      const auto control = control_of(layout, source, group, input);
      if (!control || activators.empty()) continue;
      Activators& all = controls[*control];
      all.insert(all.end(), activators.begin(), activators.end());
    }
  }
  return controls;
}

}  // namespace stickmap::steam
