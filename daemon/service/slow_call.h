#pragma once

#include <future>
#include <thread>

#include "core/units.h"

namespace stickmap {

// A call into a driver, which may not return for half a minute. It runs on a thread of its own, so that its caller
// can stop waiting. The job must own all that it touches, since it may outlive this object.
template <typename Result>
class SlowCall {
 public:
  // A healthy driver takes milliseconds.
  static constexpr Duration kUsualLimit = 500ms;

  template <typename Job>
  explicit SlowCall(Job job) {
    std::packaged_task<Result()> task(std::move(job));
    result_ = task.get_future();
    thread_ = std::thread(std::move(task));
  }
  SlowCall(const SlowCall&) = delete;
  SlowCall& operator=(const SlowCall&) = delete;
  ~SlowCall() {
    if (thread_.joinable()) thread_.detach();
  }

  bool ends_within(Duration limit) const { return result_.wait_for(limit) == std::future_status::ready; }
  bool has_ended() const { return ends_within(Duration::zero()); }

  // Once, after it has ended.
  Result take_result() {
    thread_.join();
    return result_.get();
  }

 private:
  std::future<Result> result_;
  std::thread thread_;
};

// How often to look whether a call that took longer has ended.
inline constexpr Duration kSlowCallPoll = 100ms;

}  // namespace stickmap
