#pragma once

#include <cstdio>
#include <set>

#include "client/calibrating.h"

// What `calibrate` says about how far the controls were moved.
namespace stickmap::cli {

class SweepDisplay {
 public:
  // A live display redraws one line. Any other prints a line as each control is done.
  SweepDisplay(std::FILE* stream, bool live) : stream_(stream), live_(live) {}

  void show(const std::vector<Sweep::Progress>& controls);

 private:
  void redraw(const std::vector<Sweep::Progress>& controls);

  std::FILE* stream_;
  bool live_;
  std::string line_;
  std::set<std::string> announced_;
};

}  // namespace stickmap::cli
