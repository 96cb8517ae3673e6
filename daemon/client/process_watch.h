#pragma once

#include <set>

#include "client/processes.h"
#include "core/units.h"

namespace stickmap {

// Follows the user's processes at a cost that does not grow with their number. The kernel hands out ids in order, so
// only the ids since the last call need a look. An old process that becomes another program shows by the first thread
// or child that it starts, or else when its turn comes.
class ProcessWatch {
 public:
  // Returns the processes that have come, gone or changed. Those in `of_interest` are never late.
  std::set<pid_t> refresh(const std::set<pid_t>& of_interest, Time now);
  const std::map<pid_t, Process>& all() const { return processes_; }

 private:
  void read_all(Time now);
  void look_at_new_id(pid_t id, Time now);
  void look_at_young(Time now);
  void take_turns(Time now);
  void check(pid_t pid, Time now);
  void read_again(pid_t pid);

  std::map<pid_t, Process> processes_;
  // Wine and launchers rewrite their command line after exec, and `su` changes its user, so these are read each time.
  std::map<pid_t, Time> young_until_;
  // An id is taken a moment before its process shows.
  std::vector<pid_t> not_seen_yet_;
  std::set<pid_t> changed_;
  pid_t newest_id_ = 0;
  pid_t last_in_turn_ = 0;
  std::optional<Time> refreshed_at_;
};

}  // namespace stickmap
