#pragma once

#include "core/pad_state.h"
#include "engine/layer_table.h"
#include "engine/menu_runner.h"
#include "engine/screen_state.h"

namespace stickmap {

// The menus of both thumbsticks and of the touch surfaces.
class MenuEngine {
 public:
  MenuEngine(const LayerTable& layers, Picks& picks) : layers_(layers), picks_(picks) {}

  void select(const LayerStack& stack);
  // Before select: drops every choice, so that none fires.
  void forget() { runners_ = {}; }
  void start(const PadState& pad);
  // After start and select.
  void take_over(const MenuEngine& previous);
  void step(const PadState& pad, Step& step);

  // The buttons that would pick from an open menu.
  Buttons pick_buttons() const;
  void pick_by(const Buttons& pressed);
  // Puts at rest each control that is still finishing a push for a menu that has gone.
  void hold_back(PadState& pad) const;

  // Of the first menu that is open.
  std::optional<ScreenState::Menu> open_menu() const;
  // Null if that layer has no menu there. Any thread may call it.
  const std::vector<Action>* entries_of(const ScreenState::Menu& menu) const;

 private:
  static constexpr std::size_t kControls = kThumbsticks.size() + kSurfaces.size();

  static const StickBinding* binding_in(const Bindings& layer, std::size_t control);
  MenuRunner::Menu menu_of(std::size_t control, const LayerStack& stack) const;
  std::optional<Vec2> finger_on(Surface surface, const PadState& pad) const;
  static constexpr std::size_t control_of(Surface surface) { return kThumbsticks.size() + index_of(surface); }

  const LayerTable& layers_;
  Picks& picks_;
  std::array<MenuRunner, kControls> runners_;
};

}  // namespace stickmap
