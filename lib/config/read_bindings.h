#pragma once

#include <set>

#include "config/reading.h"

namespace stickmap {

// Reads the lines that bind controls: at the top of a profile, in a layer, or for a player.
class BindingsReader {
 public:
  struct Scope {
    // Where an entry that only tunes finds the rest: in the first of these that names its control.
    std::vector<const Bindings*> parents;
    bool in_layer = false;
    // Whether these lines stand under `[player.N]`.
    bool for_player = false;
    // An entry keeps the tuning even when it names a target.
    bool keeps_tuning = false;
    // What else could have been meant by an unknown name.
    std::vector<std::string> other_names;
  };

  void read(const std::vector<Entry>& entries, const Scope& scope, Bindings& bindings);

  // Reports tuning for controls that nothing binds outside a layer, and so has nothing to inherit. A stick's
  // tuning also serves those of its buttons that are `in_use`.
  void report_idle_tuning(const Buttons& in_use) const;

  // Whether a player's line has had keys or the mouse for its target.
  bool players_have_keys() const { return players_have_keys_; }

  // Whether any of these lines, or those of their layers, says what a control does.
  static bool binds_anything(const std::vector<Entry>& entries);

 private:
  template <typename Binding>
  void read_control(const Entry& entry, const Scope& scope, Shared<Binding>& slot, auto find_in, auto read_into);
  void read_buttons(const Entry& entry, const Buttons& buttons, const Scope& scope, Bindings& bindings);
  void read_stick(const Entry& entry, Stick stick, const Scope& scope, Bindings& bindings);
  void read_surface(const Entry& entry, Surface surface, const Scope& scope, Bindings& bindings);
  void read_motors(const Entry& entry, const Scope& scope, Bindings& bindings);
  void note_use(const Entry& entry, const std::string& control, bool acts, bool in_layer);

  std::set<std::string> bound_;
  std::vector<std::pair<std::string, Entry>> only_tuned_;
  std::set<std::string> motor_names_;
  bool players_have_keys_ = false;
};

// Checks the name of a layer or motor, which ends up in paths and on terminals.
bool check_given_name(const Entry& entry);

}  // namespace stickmap
