#pragma once

#include <optional>

#include "cli/connection.h"
#include "cli/desktop.h"
#include "cli/games/focus.h"
#include "system/file_watcher.h"

namespace stickmap::cli {

// Holds the profile of `run` for as long as it lives, and takes hold as soon as it can whenever it has none.
class Hold {
 public:
  // In a terminal it throws Failure if it cannot. Under a launcher it tells the player, and the game goes ahead.
  Hold(const Arguments& arguments, const x11::Address& games_display);
  Hold(const Hold&) = delete;
  Hold& operator=(const Hold&) = delete;
  ~Hold();

  // Returns when `fd` is readable.
  void keep_until(int fd);
  // Ends every latch, turbo and macro.
  void let_go();

 private:
  void take_hold();
  void follow_saves();
  void watch_files(bool is_broken);

  const Arguments& arguments_;
  // Null until the profile has been read.
  Json use_;
  std::optional<Connection> service_;
  FileWatcher watcher_;
  LockListener lock_;
  Focus focus_;
};

}  // namespace stickmap::cli
