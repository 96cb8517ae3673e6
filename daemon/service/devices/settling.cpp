#include "service/devices/settling.h"

#include <utility>

namespace stickmap {
namespace {

// Enough to rebind a slow pad.
constexpr Duration kLongestSettle = 10s;
// Looking again soon, and not once at the limit, leaves no timer behind when the wait is over.
constexpr Duration kSettlePoll = 100ms;

}  // namespace

void Settling::await(const Replays& replays) {
  for (const auto& [node, action] : replays) awaited_[node] = action;
  std::erase_if(awaited_, [](const auto& replay) { return !is_present(replay.first); });
}

void Settling::note(const std::vector<Udev::Event>& events) {
  for (const Udev::Event& event : events) {
    const auto awaited = awaited_.find(event.syspath);
    if (awaited != awaited_.end() && event.synthetic && awaited->second == event.action) awaited_.erase(awaited);
  }
}

void Settling::add(std::function<void()> callback, Time now) {
  if (callbacks_.empty()) limit_ = now + kLongestSettle;
  callbacks_.push_back(std::move(callback));
}

Time Settling::call_back_if(bool settled, Time now) {
  if (!settled && now < limit_) return now + kSettlePoll;
  awaited_.clear();
  // A callback may add another.
  const auto callbacks = std::exchange(callbacks_, {});
  for (const auto& callback : callbacks) callback();
  return kNever;
}

}  // namespace stickmap
