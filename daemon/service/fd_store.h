#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "system/fd.h"

namespace stickmap {

// systemd's descriptor store. It holds descriptors through a restart or a crash, and closes them when the unit stops.
class FdStore {
 public:
  // One that is not enabled holds nothing.
  explicit FdStore(bool enabled);

  bool is_enabled() const { return enabled_; }
  // The names of what the last service left, in order.
  std::vector<std::string> inherited_names() const;
  // None if the last service left nothing of that name. It stays in the store.
  Fd take(const std::string& name);
  void remove_untaken();

  // Does nothing for a name that is there already.
  void add(const std::string& name, int fd);
  void remove(const std::string& name);
  // Returns once systemd has acted on every call so far.
  void flush() const;

 private:
  bool enabled_;
  std::map<std::string, Fd> inherited_;
  std::set<std::string> stored_;
};

}  // namespace stickmap
