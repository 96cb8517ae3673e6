#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/numbering.h"
#include "engine/layer_stack.h"
#include "profile/bindings.h"
#include "profile/players.h"

namespace stickmap {

// One player's bindings by LayerId, and what their numbered controls are on the player's pad.
class LayerTable {
 public:
  // The profile must outlive this.
  LayerTable(const Profile& profile, int player);

  const Profile& profile() const { return profile_; }
  std::size_t size() const { return layers_.size(); }
  std::span<const LayerId> all() const { return ids_; }
  // Without its buttons, chords and motors.
  const Bindings& operator[](LayerId layer) const { return layers_[index_of(layer)].bindings; }
  std::span<const PlayerButton> buttons(LayerId layer) const { return layers_[index_of(layer)].buttons; }
  std::span<const PlayerMotor> motors(LayerId layer) const { return layers_[index_of(layer)].motors; }
  // The buttons that it binds by themselves.
  const Controls& singles(LayerId layer) const { return layers_[index_of(layer)].singles; }
  const std::string& name(LayerId layer) const { return layers_[index_of(layer)].name; }

  // Every menu, and every lever's zones.
  std::span<const std::vector<Action>* const> action_lists() const { return action_lists_; }
  // Whether the layer gives the thumbstick a job of its own, as opposed to only tuning it.
  bool takes(LayerId layer, Stick stick) const;

  // Null for a pad that has no numbers.
  void set_numbering(const Numbering* numbering, const Controls& used);
  const Numbering& numbering() const { return numbering_; }

  // What the layer binds, and what it feeds to motors, that the base does not. Both have the twins too.
  const Controls& bound_by(LayerId layer) const { return layers_[index_of(layer)].bound; }
  const Controls& fed_by(LayerId layer) const { return layers_[index_of(layer)].fed; }

  // Numbered buttons that a binding or motor has taken from the stick that they would push.
  Buttons taken_from_axes(const LayerStack& stack) const;

  std::optional<LayerId> find(std::string_view name) const {
    const auto found = std::ranges::find(layers_, name, &Layer::name);
    if (found == layers_.end()) return std::nullopt;
    return static_cast<LayerId>(found - layers_.begin());
  }

  // What `entry` finds in the newest layer in which it finds anything.
  template <typename Binding>
  const Binding* newest(const LayerStack& stack, auto entry) const {
    for (const LayerId layer : stack.newest_first())
      if (const Binding* found = entry((*this)[layer])) return found;
    return nullptr;
  }

 private:
  struct Layer {
    std::string name;
    Bindings bindings;
    std::vector<PlayerButton> buttons;
    std::vector<PlayerMotor> motors;
    Controls singles;
    // The sources of its motors: all, and those that it does not just keep from the base.
    Controls sources;
    Controls new_sources;
    Controls bound;
    Controls fed;
  };

  void add_motors(Layer& layer, std::vector<PlayerMotor> motors);
  void add_list(const ActionList& list);

  const Profile& profile_;
  std::vector<Layer> layers_;
  std::vector<LayerId> ids_;
  std::vector<const std::vector<Action>*> action_lists_;
  Numbering numbering_;
};

}  // namespace stickmap
