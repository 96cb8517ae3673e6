#pragma once

#include "import/parts.h"
#include "import/steam/gestures.h"

// Steam's modes: what a stick, a trackpad, a trigger or the gyro does as a whole.
namespace stickmap::steam {

// One source's group, on its way into the profile. Each mode takes the inputs that it has a place for.
class Source {
 public:
  Source(const Context& context, std::string name, const Group& group);

  ButtonBinding take(const std::string& input);
  FourBindings take_directions();
  bool has_directions() const;
  Invert invert();
  // Of each axis, where 1 is Steam's 100%.
  Vec2 sensitivity();
  void lose_mode() const;
  // Reports the inputs and settings that were not taken.
  void finish();

  const Context& context;
  const std::string name;
  const Group& group;
  SettingsReader settings;
  // Those that are no button.
  std::map<std::string, Activators> inputs;
};

// `buttons` has the source's buttons already. These take out the ones that they bind in another way.
using ButtonBindings = std::map<Control, ButtonBinding>;
void bind_stick(Source& source, Stick stick, ButtonBindings& buttons, Bindings& bindings);
void bind_surface(Source& source, Surface surface, ButtonBindings& buttons, Bindings& bindings);
void bind_gyro(Source& source, Bindings& bindings);

// Where the layout says how far the mouse goes for one turn of the camera.
std::optional<Pixels> full_turn_of(const Layout& layout);

}  // namespace stickmap::steam
