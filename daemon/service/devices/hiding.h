#pragma once

#include <set>
#include <string>
#include <vector>

#include "system/fd.h"
#include "system/files.h"

namespace stickmap {

// Hides real pads from games. A marker file names a node, and the shipped udev rule makes each marked node root's
// alone. The markers outlive a crash, so whoever comes next can give the pads back.
class Hiding {
 public:
  // Gives back whatever an earlier service left hidden.
  Hiding();
  ~Hiding();

  // Hides exactly these sysfs nodes. Returns those for which udev has been asked to run its rules again.
  std::vector<Path> hide_only(const std::set<Path>& nodes);

  // Why pads cannot be hidden, with the fix. Empty if they can.
  const std::string& problem() const { return problem_; }
  static bool is_hidden(const Path& devnode);

 private:
  Fd lock_;
  std::string problem_;
  std::set<Path> hidden_;
};

}  // namespace stickmap
