#pragma once

#include <functional>
#include <map>

#include "system/fd.h"
#include "system/files.h"

namespace stickmap {

// Counts the programs that have a virtual wheel open, since uinput does not say when a game has gone.
class OpenerCount {
 public:
  // Called for the last close, and for any by a program that could have sent effects.
  using OnClose = std::function<void(bool was_the_last)>;

  OpenerCount();

  // Returns a number for `forget`. Programs that have it open already are not counted.
  int watch(const Path& node, OnClose on_close);
  void forget(int watch);

  // When it is readable, call `take_events`.
  int fd() const { return inotify_.get(); }
  void take_events();

 private:
  struct Node {
    int openers = 0;
    bool was_closed = false;
    OnClose on_close;
  };

  Fd inotify_;
  std::map<int, Node> nodes_;
  int folder_watch_ = -1;
};

}  // namespace stickmap
