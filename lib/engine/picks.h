#pragma once

#include <array>
#include <span>

#include "core/limits.h"
#include "profile/action.h"

namespace stickmap {

// The entries of menus and the zones of levers that one step has chosen, each to be tapped once.
class Picks {
 public:
  void add(const Action& action) {
    if (count_ < actions_.size()) actions_[count_++] = &action;
  }
  bool empty() const { return count_ == 0; }
  // It lasts until the next `add`.
  std::span<const Action* const> take() { return std::span(actions_).first(std::exchange(count_, 0)); }

 private:
  std::array<const Action*, kMaxMotors + kSticks.size() + kSurfaces.size()> actions_{};
  std::size_t count_ = 0;
};

}  // namespace stickmap
