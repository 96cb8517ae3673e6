#pragma once

#include <QSocketNotifier>
#include <QTimer>
#include <functional>

#include "system/file_watcher.h"

namespace stickmap::editor {

// Calls back once some files have changed and come to rest.
class FileFollower {
 public:
  explicit FileFollower(const std::function<void()>& on_change) {
    settled_.setSingleShot(true);
    settled_.callOnTimeout(on_change);
    QObject::connect(&readable_, &QSocketNotifier::activated, [this] {
      if (!watcher_.take_changes().empty()) settled_.start(FileWatcher::kSettle / 1ms);
    });
  }

  void follow(std::set<Path> paths) {
    if (paths == paths_) return;
    paths_ = paths;
    watcher_.watch(std::move(paths));
  }

 private:
  FileWatcher watcher_;
  std::set<Path> paths_;
  QSocketNotifier readable_{watcher_.fd(), QSocketNotifier::Read};
  QTimer settled_;
};

}  // namespace stickmap::editor
