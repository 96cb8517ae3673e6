#pragma once

#include <sys/types.h>

#include "system/fd.h"
#include "system/files.h"

namespace stickmap {

// A running stickmap-watchdog. It reads a pipe that only this process holds, and so learns of its end, even by SIGKILL.
class WatchdogProcess {
 public:
  // Without `wheel`, it ends this process once the beats stop. With a wheel's event node it needs no beats, and resets
  // that wheel if this process dies. Throws Failure.
  explicit WatchdogProcess(const Path& wheel = {});
  WatchdogProcess(const WatchdogProcess&) = delete;
  WatchdogProcess& operator=(const WatchdogProcess&) = delete;
  // Ends it before it does either.
  ~WatchdogProcess();

  void beat() const;

 private:
  Fd pipe_;
  pid_t pid_ = 0;
};

}  // namespace stickmap
