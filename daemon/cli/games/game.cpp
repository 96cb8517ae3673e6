#include "cli/games/game.h"

#include <fmt/core.h>

#include <algorithm>

namespace stickmap::cli {
namespace {

// Nothing for a process that is not Wine's.
std::optional<std::string> wine_prefix_of(pid_t pid) {
  const std::optional<Process> process = read_process(pid);
  if (!process || !process->runs_under_wine()) return std::nullopt;
  return variable_of(pid, "WINEPREFIX");
}

}  // namespace

std::vector<pid_t> Game::processes() const {
  std::vector<pid_t> all(roots.begin(), roots.end());
  for (std::size_t next = 0; next < all.size(); ++next)
    for (const pid_t child : children_of(all[next]))
      if (std::ranges::count(all, child) == 0) all.push_back(child);
  return all;
}

bool Game::has(pid_t pid) const {
  for (auto process = glance_at_process(pid); process; process = glance_at_process(process->parent))
    if (roots.contains(process->pid)) return true;
  const std::optional<std::string> prefix = wine_prefix_of(pid);
  return prefix && std::ranges::any_of(processes(), [&](pid_t own) { return wine_prefix_of(own) == prefix; });
}

bool Game::may_have_a_wayland_window(const std::vector<pid_t>& x11_clients) const {
  return std::ranges::any_of(processes(), [&](pid_t pid) {
    return std::ranges::count(x11_clients, pid) == 0 && !variable_of(pid, "WAYLAND_DISPLAY").empty() &&
           process_file(pid, "maps").find("libwayland-client") != std::string::npos;
  });
}

x11::Address display_of(pid_t pid) {
  x11::Address address{variable_of(pid, "DISPLAY"), variable_of(pid, "XAUTHORITY")};
  // A sandbox has its own copy of the file, under a path of its own.
  if (address.authority.starts_with('/') && !is_present(address.authority))
    address.authority = fmt::format("/proc/{}/root{}", pid, address.authority);
  return address;
}

}  // namespace stickmap::cli
