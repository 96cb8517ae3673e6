#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/numbering.h"
#include "engine/layer_stack.h"
#include "profile/profile.h"

namespace stickmap {

void add_source(Controls& controls, const MotorSource& source);
bool has_source(const Controls& controls, const MotorSource& source);

// One player's bindings by LayerId, and what their numbered controls are on the player's pad.
class LayerTable {
 public:
  explicit LayerTable(const PlayerBindings& player);

  std::size_t size() const { return names_.size(); }
  const Bindings& operator[](LayerId layer) const { return *bindings_[index_of(layer)]; }
  const std::string& name(LayerId layer) const { return names_[index_of(layer)]; }

  // Null for a pad that has no numbers.
  void set_numbering(const Numbering* numbering, const Controls& used);
  const Numbering& numbering() const { return numbering_; }

  // What the layer binds, and what it feeds to motors, that the base does not. Both have the twins too.
  const Controls& bound_by(LayerId layer) const { return takings_[index_of(layer)].bound; }
  const Controls& fed_by(LayerId layer) const { return takings_[index_of(layer)].fed; }

  // Numbered buttons that a binding or motor has taken from the stick that they would push.
  Buttons taken_from_axes(const LayerStack& stack) const;

  std::optional<LayerId> find(const std::string& name) const {
    const auto found = std::ranges::find(names_, name);
    return found != names_.end() ? std::optional(static_cast<LayerId>(found - names_.begin())) : std::nullopt;
  }

  // What `entry` finds in the newest layer in which it finds anything.
  template <typename Binding>
  const Binding* newest(const LayerStack& stack, auto entry) const {
    for (const LayerId layer : stack.newest_first())
      if (const Binding* found = entry((*this)[layer])) return found;
    return nullptr;
  }

 private:
  struct Takings {
    Controls bound;
    Controls fed;
  };

  std::vector<std::string> names_;
  std::vector<const Bindings*> bindings_;
  std::vector<Takings> takings_;
  Numbering numbering_;
};

}  // namespace stickmap
