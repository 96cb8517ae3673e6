#include "client/process_watch.h"

#include <fmt/core.h>

#include <utility>

#include "core/text.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

constexpr Duration kYoung = 3s;
// After a longer break, the ids may have gone all the way around.
constexpr Duration kLongestBreak = 2s;
constexpr pid_t kMostNewIds = 2000;
constexpr int kTurnsAtOnce = 4;

pid_t newest_id() {
  const std::string line = read_attribute("/proc/loadavg");
  return parse_number<pid_t>(line.substr(line.rfind(' ') + 1)).value_or(0);
}

// A thread has an id of its own. Nothing if there is no such id.
std::optional<pid_t> process_with_id(pid_t id) {
  const std::string status = process_file(id, "status");
  for (const std::string_view line : split(status, '\n'))
    if (line.starts_with("Tgid:")) return parse_number<pid_t>(trim(line.substr(5)));
  return std::nullopt;
}

}  // namespace

std::set<pid_t> ProcessWatch::refresh(const std::set<pid_t>& of_interest, Time now) {
  const pid_t before = std::exchange(newest_id_, newest_id());
  const bool follows_on = refreshed_at_ && now - *refreshed_at_ <= kLongestBreak && before > 0 &&
                          newest_id_ >= before && newest_id_ - before <= kMostNewIds;
  refreshed_at_ = now;
  if (!follows_on) {
    read_all(now);
    return std::exchange(changed_, {});
  }

  for (const pid_t id : std::exchange(not_seen_yet_, {})) look_at_new_id(id, now);
  not_seen_yet_.clear();
  for (pid_t id = before + 1; id <= newest_id_; ++id) look_at_new_id(id, now);
  for (const pid_t pid : of_interest) check(pid, now);
  take_turns(now);
  look_at_young(now);
  return std::exchange(changed_, {});
}

void ProcessWatch::read_all(Time now) {
  const std::map<pid_t, Process> before = std::exchange(processes_, read_processes());
  for (const auto& [pid, process] : before)
    if (!processes_.contains(pid)) changed_.insert(pid);
  for (const auto& [pid, process] : processes_) {
    const auto known = before.find(pid);
    if (known != before.end() && known->second == process) continue;
    changed_.insert(pid);
    if (pid > newest_id_ - kMostNewIds) young_until_[pid] = now + kYoung;
  }
}

void ProcessWatch::look_at_new_id(pid_t id, Time now) {
  const std::optional<pid_t> pid = process_with_id(id);
  if (!pid) {
    not_seen_yet_.push_back(id);
  } else if (*pid == id) {
    young_until_[id] = now + kYoung;
    if (const auto process = glance_at_process(id)) check(process->parent, now);
  } else {
    check(*pid, now);
  }
}

void ProcessWatch::look_at_young(Time now) {
  for (const auto& [pid, until] : young_until_) read_again(pid);
  std::erase_if(young_until_, [&](const auto& young) { return now >= young.second; });
}

void ProcessWatch::take_turns(Time now) {
  for (int turn = 0; turn < kTurnsAtOnce && !processes_.empty(); ++turn) {
    const auto next = processes_.upper_bound(last_in_turn_);
    const Process& process = (next != processes_.end() ? next : processes_.begin())->second;
    last_in_turn_ = process.pid;
    // This file costs the kernel far less than those that `check` reads.
    if (read_attribute(fmt::format("/proc/{}/comm", process.pid)) != trim(process.comm)) check(process.pid, now);
  }
}

// One that has gone or become another program is young again.
void ProcessWatch::check(pid_t pid, Time now) {
  const auto known = processes_.find(pid);
  if (known == processes_.end()) return;
  const std::optional<Process> process = glance_at_process(pid);
  const bool is_the_same = process && process->started == known->second.started && process->comm == known->second.comm;
  if (!is_the_same) young_until_[pid] = process ? now + kYoung : now;
}

void ProcessWatch::read_again(pid_t pid) {
  std::optional<Process> process = read_process(pid);
  const auto known = processes_.find(pid);
  if (!process) {
    if (processes_.erase(pid) > 0) changed_.insert(pid);
  } else if (known == processes_.end() || known->second != *process) {
    processes_[pid] = std::move(*process);
    changed_.insert(pid);
  }
}

}  // namespace stickmap
