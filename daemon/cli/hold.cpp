#include "cli/hold.h"

#include "cli/profile_source.h"
#include "cli/rivals.h"
#include "cli/saves.h"

namespace stickmap::cli {

Hold::Hold(const Arguments& arguments) : arguments_(arguments) {
  try {
    take_hold();
    const std::vector<std::string> problems = all_pad_problems(service_->ask({{"command", "status"}}));
    if (!problems.empty()) tell_player("a pad may not work in this game", join(problems, "\n"));
  } catch (const Failure& failure) {
    if (has_terminal()) throw;
    service_.reset();
    tell_player(fmt::format("starting the game without the profile {}", in_quotes(arguments.profile)), failure.what());
  }
}

// So that the pad is back by the time that `run` exits.
Hold::~Hold() {
  try {
    if (service_) service_->ask({{"command", "release"}});
  } catch (const std::exception&) {
    service_.reset();
  }
}

void Hold::take_hold() {
  if (use_.is_null()) {
    use_ = request("use", arguments_, profile_for_service(arguments_.profile));
    use_["hold"] = "run";
    if (use_.contains("origin")) watcher_.watch({use_.value("origin", "")});
  }
  service_.emplace(arguments_.places.socket).ask(use_);
}

void Hold::keep_until(int fd) {
  for (;;) {
    std::vector<int> fds{fd, watcher_.fd(), service_ ? service_->fd() : -1};
    std::ranges::copy(lock_.fds(), std::back_inserter(fds));
    const auto ready = wait_for(fds, service_ ? -1 : kReconnectMs);
    if (ready[0]) return;
    if (lock_.take_lock()) let_go();
    try {
      if (ready[1]) follow_saves();
      if (service_) {
        service_->take_events();
      } else {
        take_hold();
      }
    } catch (const Failure&) {
      service_.reset();
    }
  }
}

void Hold::let_go() {
  try {
    if (service_) cli::let_go(*service_);
  } catch (const Disconnected&) {
    service_.reset();
  }
}

void Hold::follow_saves() {
  for (const Path& file : take_saves(watcher_)) {
    if (service_) forward_save(*service_, file);
    try {
      use_.update(profile_for_service(file));
    } catch (const Failure&) {
      // The last good text is the one to bring back to a new service.
      continue;
    }
  }
}

}  // namespace stickmap::cli
