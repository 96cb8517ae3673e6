#pragma once

#include <set>
#include <string>
#include <vector>

#include "import/report.h"

// The other tools say what every control does in each of their modes. A layer says only what changes.
namespace stickmap {

// Names in `layer` each control that `wanted` has otherwise than `below`, with "none" for what it lacks.
void add_differences(Bindings& layer, const Bindings& wanted, const Bindings& below);

// Keeps a d-pad that the original leaves alone from following the left stick.
void keep_dpad_apart(const std::vector<Bindings*>& modes);

// Makes names that can be typed without quotes, each once.
class LayerNames {
 public:
  std::string add(std::string_view title);

 private:
  std::set<std::string> taken_{std::string(kBaseLayer)};
};

struct LayerDraft {
  std::string name;
  // Every control, while the layer is on.
  Bindings whole;
  // For a layer that comes on over another for a while: every control before that. Otherwise it lies on the base.
  std::optional<Bindings> below;
  // For a layer on the base that can also be held over other layers: every control in each of those.
  std::vector<Bindings> also_over;
};

// Merges the passing layers that came out alike, and leaves out those that change nothing.
PlayerBindings assemble_layers(Bindings base, std::vector<LayerDraft> drafts);

// Removes the last of the drafts that a profile has no room for, and lists them as lost.
void drop_excess_layers(PlayerBindings& player, const std::vector<LayerDraft>& drafts, Report& report);

}  // namespace stickmap
