#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/units.h"
#include "system/fd.h"
#include "system/udev.h"

namespace stickmap {

// Hides real pads from games. A marker file names a node, and the shipped udev rules keep each marked node root's
// alone. While a profile is active they also mark, at its birth, each node that may be a pad's; those that are not are
// given back here. The markers outlive a crash, so whoever comes next can give the pads back.
// Nodes are named by their folders in sysfs.
class Hiding {
 public:
  struct Wish {
    std::set<Path> nodes;
    bool hides_new_nodes = false;
    // A device is still getting its nodes, so it is too soon to say which are not a pad's.
    bool device_is_arriving = false;
  };

  // Unless it `outlives_the_process`, new nodes are hidden only for as long as that lives.
  Hiding(const Udev& udev, bool outlives_the_process);

  // The names that are marked now. Take them before looking at the devices, so that each one's device is known.
  std::vector<Path> markers() const;
  // Returns the events that udev has been asked to run its rules for.
  Replays apply(const Wish& wish, const std::vector<Path>& markers, Time now);
  void give_all_back();
  // When to apply again, because udev has yet to give a node back.
  Time retry_at() const;

  // Whether some program had this hidraw node open when it was hidden. Says so only once.
  static bool take_report_of_holder(const Path& node);
  // Goes by the device file alone.
  static bool is_hidden(const Path& node);

  // False for any service but root's first.
  bool is_in_charge() const { return static_cast<bool>(lock_); }
  // What is wrong, with the fix. Empty if nothing is.
  std::string problem() const;

 private:
  void set_hides_new_nodes(bool wanted) const;
  // Says whether udev was asked to run.
  bool hide(const Path& node);
  void give_back(const Path& name);
  void ask_for_returns(Replays& asked, Time now);
  bool has_rules_tag(const Path& node) const;

  const Udev& udev_;
  bool outlives_the_process_;
  Fd lock_;
  std::set<Path> hidden_;
  // Nodes that udev still has as hidden, and when to ask it again.
  std::map<Path, Time> returning_;
};

}  // namespace stickmap
