#pragma once

#include <deque>
#include <mutex>
#include <vector>

#include "support/process.h"

namespace stickmap::test {

// A control's values, counted in reports, so that a slow machine skips none.
template <typename Value>
class ReportQueue {
 public:
  // One for each report, and the last stays. Returns when all are sent.
  void play(const std::vector<Value>& values) {
    {
      const std::lock_guard lock(mutex_);
      waiting_.assign(values.begin(), values.end());
    }
    const auto is_sent = [&] {
      const std::lock_guard lock(mutex_);
      return waiting_.empty();
    };
    if (!eventually(is_sent)) throw Failure("the pad has stopped reporting");
  }

  // For the next report.
  Value take() {
    const std::lock_guard lock(mutex_);
    if (!waiting_.empty()) {
      current_ = waiting_.front();
      waiting_.pop_front();
    }
    return current_;
  }

 private:
  std::mutex mutex_;
  std::deque<Value> waiting_;
  Value current_{};
};

}  // namespace stickmap::test
