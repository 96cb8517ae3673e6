#pragma once

#include "import/steam/layout.h"

namespace stickmap::steam {

// One action set, and the layers that have been added to it, the newest last.
struct State {
  std::size_t set = 0;
  std::vector<std::size_t> layers;
  bool operator==(const State&) const = default;
};

// The set or layer by itself.
State state_of(const Layout& layout, std::size_t preset);
State after_changes(const Layout& layout, State state, const std::vector<Change>& changes);

// What each source does, with the layers and the shift laid over the set.
using Groups = std::map<std::string, Group>;
Groups groups_in(const Layout& layout, const State& state, const Shift& shift);

// The button that an input is. Nothing for a trackpad's directions, a menu's entries and what stickmap lacks.
std::optional<Control> control_of(const Layout& layout, const std::string& source, const Group& group,
                                  const std::string& input);
std::map<Control, Activators> controls_in(const Layout& layout, const Groups& groups);

}  // namespace stickmap::steam
