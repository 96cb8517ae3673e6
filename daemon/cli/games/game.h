#pragma once

#include <set>

#include "client/processes.h"
#include "client/x11.h"

namespace stickmap::cli {

// Some processes, and all that they have started.
struct Game {
  std::set<pid_t> roots;

  std::vector<pid_t> processes() const;
  // Under Wine, every program of the same prefix counts: none is another's child, and a virtual desktop is a window
  // of explorer.exe.
  bool has(pid_t pid) const;
  // Whether one of its processes may draw without the X server, whose clients are given.
  bool may_have_a_wayland_window(const std::vector<pid_t>& x11_clients) const;
};

// Where a process looks for its X server.
x11::Address display_of(pid_t pid);

}  // namespace stickmap::cli
