#pragma once

#include "engine/layer_stack.h"
#include "engine/picks.h"
#include "engine/stick_filter.h"
#include "shaping/menu_choice.h"

namespace stickmap {

// Runs the menu of one stick or touch surface.
//
//   stick  __/‾‾‾‾\______        stick   __/‾‾‾‾‾‾‾\____
//   entry  __________‾‾__        layer   _‾‾‾‾‾‾________
//                                entry   _______‾‾______      (the stick is held back until it is let go)
class MenuRunner {
 public:
  struct Menu {
    // Null for none.
    const StickBinding* binding = nullptr;
    // The layer that gave the control this menu.
    LayerId layer = LayerId::base;
    // The player has asked for it just now, by a layer that is not latched.
    bool is_called_up = false;
  };

  void select(const Menu& menu, const LayerStack& stack, Picks& picks);
  // A control that is in use now chooses nothing until it has been let go.
  void start(Vec2 position);
  // After start and select.
  void take_over(const MenuRunner& previous);

  void follow_stick(Vec2 position, Step& step, Picks& picks);
  // Nothing for a finger that is lifted.
  void follow_finger(std::optional<Vec2> place, Picks& picks);
  void pick_by(const Buttons& pressed, Picks& picks) const;

  // Also while it holds the control back.
  const StickBinding* binding() const { return menu_.binding; }
  LayerId layer() const { return menu_.layer; }
  // One that is called up is open for as long as its layer is on; any other, while the control is in use.
  bool is_open() const { return is_selected_ && (menu_.is_called_up || choice()); }
  std::optional<int> choice() const { return is_spent_ ? std::nullopt : choice_.entry(); }
  // The menu has gone, and the rest of this push is not meant for the control's other target.
  bool holds_back() const { return menu_.binding != nullptr && !is_selected_; }

 private:
  void point(Vec2 position);
  void let_go(Picks& picks);
  void fire(Picks& picks) const;

  Menu menu_;
  bool is_selected_ = false;
  Orientation orientation_;
  StickFilter filter_;
  MenuChoice choice_;
  bool is_in_use_ = false;
  // This push chooses nothing.
  bool is_spent_ = false;
  Time let_go_at_ = kNever;
};

}  // namespace stickmap
