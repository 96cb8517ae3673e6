#pragma once

#include "import/steam/states.h"

// Turns Steam's activators into a button's gestures.
namespace stickmap::steam {

// One moment of a layout, for which every control is worked out.
struct View {
  State state;
  Shift shift;
};

// Gives the profile's layers their names, and sees to it that they are made.
class LayerMaker {
 public:
  virtual ~LayerMaker() = default;
  // An action that does nothing but lead from the one to the other.
  virtual Action change(const State& from, const State& to) = 0;
  // The layer to hold, over the view that is being worked out.
  virtual std::string held(const Shift& shift) = 0;
  // Says that a layer from `change` is held over this view, and so must hide all that differs in it.
  virtual void also_held(std::string_view layer) = 0;
  // The layer that has the rest of a long menu.
  virtual std::string next_page(const std::string& menu, Bindings page) = 0;
  // Throws Failure once a layout has taken far more work than any real one.
  virtual void count_work(std::size_t amount) = 0;
};

struct Context {
  const Layout& layout;
  const View& view;
  LayerMaker& layers;
  Report& report;
};

// `control` is the button that has these activators, if it is one. `is_waited_for` says that chords name it.
ButtonBinding gestures_of(const Context& context, const Activators& activators, std::optional<Control> control = {},
                          bool is_waited_for = false);

// For a menu's entry, which has one gesture.
Action entry_of(const Context& context, const Activators& activators);

// Whether it waits for another button than its own.
bool is_real_chord(const Activator& activator, std::optional<Control> own);

}  // namespace stickmap::steam
