#include "engine/menu_runner.h"

namespace stickmap {
namespace {

// A stick that is back out sooner has only crossed the middle, on its way to another entry.
constexpr Duration kLongestCrossingOfMenu = 60ms;

}  // namespace

void MenuRunner::select(const Menu& menu, const LayerStack& stack, Picks& picks) {
  const bool goes_on = is_selected_ && menu.binding != nullptr && menu.binding->menu.get() == menu_.binding->menu.get();
  if (!goes_on && is_selected_) {
    const bool has_ended = !stack.active().has(menu_.layer);
    if (has_ended && !menu_.binding->pick) fire(picks);
    choice_.clear();
    is_spent_ = is_in_use_ && (has_ended || menu.binding == nullptr);
  } else if (!goes_on && menu.binding != nullptr) {
    choice_.clear();
    is_spent_ = false;
  }
  is_selected_ = menu.binding != nullptr;
  if (is_selected_ || !is_spent_) menu_ = menu;
  if (is_selected_) orientation_ = {menu.binding->shape.invert, menu.binding->shape.rotate};
}

void MenuRunner::start(Vec2 position) {
  filter_.start(position);
  choice_ = {};
  is_in_use_ = is_spent_ = is_selected_ && position.length() > menu_.binding->shape.deadzone;
  let_go_at_ = kNever;
  if (!is_selected_) menu_ = {};
}

void MenuRunner::take_over(const MenuRunner& previous) {
  if (!is_selected_ || !previous.is_selected_ || menu_.binding->menu != previous.menu_.binding->menu) return;
  filter_ = previous.filter_;
  choice_ = previous.choice_;
  is_in_use_ = previous.is_in_use_;
  is_spent_ = previous.is_spent_;
  let_go_at_ = previous.let_go_at_;
}

void MenuRunner::follow_stick(Vec2 position, Step& step, Picks& picks) {
  if (menu_.binding == nullptr) return filter_.start(position);
  point(filter_.filter(*menu_.binding, position, step));
  if (choice_.is_out()) {
    is_in_use_ = true;
    let_go_at_ = kNever;
  } else if (is_in_use_) {
    let_go_at_ = std::min(let_go_at_, step.now + kLongestCrossingOfMenu);
  }
  if (step.now >= let_go_at_) let_go(picks);
  step.wake_at(let_go_at_);
}

void MenuRunner::follow_finger(std::optional<Vec2> place, Picks& picks) {
  if (menu_.binding == nullptr) return;
  point(place.value_or(Vec2{}));
  if (place) {
    is_in_use_ = true;
  } else if (is_in_use_) {
    let_go(picks);
  }
}

void MenuRunner::pick_by(const Buttons& pressed, Picks& picks) const {
  if (is_selected_ && menu_.binding->pick && pressed.has(*menu_.binding->pick)) fire(picks);
}

void MenuRunner::point(Vec2 position) {
  const StickBinding& binding = *menu_.binding;
  choice_.follow(orientation_(position), static_cast<int>(binding.menu->size()), binding.shape.deadzone,
                 binding.wedges.hysteresis);
}

// With a button to pick, a menu that is called up keeps its choice, so that one thumb can do both.
void MenuRunner::let_go(Picks& picks) {
  const bool waits_for_pick = menu_.binding->pick.has_value();
  if (!waits_for_pick) fire(picks);
  if (!waits_for_pick || !menu_.is_called_up || is_spent_) choice_.clear();
  is_in_use_ = is_spent_ = false;
  let_go_at_ = kNever;
  if (!is_selected_) menu_ = {};
}

void MenuRunner::fire(Picks& picks) const {
  if (const auto entry = choice()) picks.add((*menu_.binding->menu)[index_of(*entry)]);
}

}  // namespace stickmap
