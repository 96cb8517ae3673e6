#include "engine/menu_engine.h"

namespace stickmap {

const StickBinding* MenuEngine::binding_in(const Bindings& layer, std::size_t control) {
  if (control < kThumbsticks.size()) return layer.sticks[control].get();
  return layer.surfaces[control - kThumbsticks.size()].get();
}

MenuRunner::Menu MenuEngine::menu_of(std::size_t control, const LayerStack& stack) const {
  const StickBinding* in_base = binding_in(layers_[LayerId::base], control);
  for (const LayerId layer : stack.newest_first()) {
    const StickBinding* binding = binding_in(layers_[layer], control);
    if (binding == nullptr && control < kThumbsticks.size() && layers_.takes(layer, kThumbsticks[control])) break;
    if (binding == nullptr) continue;
    if (!binding->menu) break;
    const bool only_tuned = in_base != nullptr && in_base->menu.get() == binding->menu.get();
    const LayerId owner = only_tuned ? LayerId::base : layer;
    return {binding, owner, !stack.latched(owner)};
  }
  return {};
}

void MenuEngine::select(const LayerStack& stack) {
  for (std::size_t i = 0; i < kControls; ++i) runners_[i].select(menu_of(i, stack), stack, picks_);
}

void MenuEngine::start(const PadState& pad) {
  for (const Stick stick : kThumbsticks) runners_[index_of(stick)].start(pad.stick(stick));
  for (const Surface surface : kSurfaces) runners_[control_of(surface)].start(finger_on(surface, pad).value_or(Vec2{}));
}

void MenuEngine::take_over(const MenuEngine& previous) {
  for (std::size_t i = 0; i < kControls; ++i) runners_[i].take_over(previous.runners_[i]);
}

void MenuEngine::step(const PadState& pad, Step& step) {
  for (const Stick stick : kThumbsticks) runners_[index_of(stick)].follow_stick(pad.stick(stick), step, picks_);
  for (const Surface surface : kSurfaces) runners_[control_of(surface)].follow_finger(finger_on(surface, pad), picks_);
}

std::optional<Vec2> MenuEngine::finger_on(Surface surface, const PadState& pad) const {
  const MenuRunner& runner = runners_[control_of(surface)];
  const Finger& finger = pad.fingers[index_of(surface)];
  if (runner.binding() == nullptr || !finger.down) return std::nullopt;
  const bool needs_click = static_cast<const TouchBinding*>(runner.binding())->needs_click;
  if (needs_click && !pad.buttons.has(click_button(surface))) return std::nullopt;
  return finger.place;
}

Buttons MenuEngine::pick_buttons() const {
  Buttons buttons;
  for (const MenuRunner& runner : runners_)
    if (runner.is_open() && runner.binding()->pick) buttons.set(*runner.binding()->pick);
  return buttons;
}

void MenuEngine::pick_by(const Buttons& pressed) {
  for (const MenuRunner& runner : runners_) runner.pick_by(pressed, picks_);
}

void MenuEngine::hold_back(PadState& pad) const {
  for (const Stick stick : kThumbsticks)
    if (runners_[index_of(stick)].holds_back()) pad.center(layers_.numbering().with_twins(controls_of(stick)).axes);
  for (const Surface surface : kSurfaces)
    if (runners_[control_of(surface)].holds_back()) pad.fingers[index_of(surface)].down = false;
}

std::optional<ScreenState::Menu> MenuEngine::open_menu() const {
  for (std::size_t i = 0; i < kControls; ++i)
    if (runners_[i].is_open()) return ScreenState::Menu{runners_[i].layer(), i, runners_[i].choice()};
  return std::nullopt;
}

const std::vector<Action>* MenuEngine::entries_of(const ScreenState::Menu& menu) const {
  if (index_of(menu.layer) >= layers_.size()) return nullptr;
  const StickBinding* binding = binding_in(layers_[menu.layer], menu.control);
  return binding != nullptr ? binding->menu.get() : nullptr;
}

}  // namespace stickmap
