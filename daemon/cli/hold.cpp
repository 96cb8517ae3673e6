#include "cli/hold.h"

#include "cli/profile_source.h"
#include "cli/rivals.h"
#include "cli/saves.h"
#include "cli/terminal.h"
#include "system/profile_text.h"

namespace stickmap::cli {

Hold::Hold(const Arguments& arguments, const x11::Address& games_display)
    : arguments_(arguments), focus_(games_display) {
  try {
    take_hold();
    const std::vector<std::string> problems = all_pad_problems(service_->status());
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
    use_ = request("use", arguments_, profile_for_service(arguments_.profile, arguments_.places));
    use_["hold"] = "run";
    if (use_.contains("origin")) watch_files(false);
  }
  service_.emplace(arguments_.places.socket).ask(use_);
  focus_.forget_report();
}

void Hold::watch_files(bool is_broken) {
  FilesOfProfile files{.own = use_.value("origin", ""), .is_broken = is_broken};
  for (const Json& parent : use_.value("parents", Json::array())) files.parents.push_back(parent["origin"]);
  watcher_.watch(paths_to_watch(files, profile_folders(arguments_.places)));
}

void Hold::keep_until(int fd) {
  // This process takes in all that the game leaves behind, so each of the game's is its descendant.
  const Game game{{getpid()}};
  for (;;) {
    std::vector<int> fds{fd, watcher_.fd()};
    if (service_) fds.insert(fds.end(), {service_->fd(), focus_.fd()});
    std::ranges::copy(lock_.fds(), std::back_inserter(fds));
    const int patience = focus_.is_in_doubt() ? Focus::kDoubtMs : -1;
    const auto ready = wait_for(fds, service_ ? patience : kReconnectMs);
    if (ready[0]) return;
    try {
      if (ready[1]) follow_saves();
      if (!service_) take_hold();
      focus_.report(game, *service_);
      service_->take_events();
    } catch (const Failure&) {
      service_.reset();
    }
    if (lock_.take_lock()) let_go();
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
  if (take_saves(watcher_).empty()) return;
  const Path file = use_.value("origin", "");
  try {
    const Json saved = profile_for_service(file, arguments_.places);
    use_.erase("parents");
    use_.update(saved);
    watch_files(false);
  } catch (const Failure&) {
    // The last good text is the one to bring back to a new service.
    watch_files(true);
  }
  if (service_) forward_save(*service_, file, arguments_.places);
}

}  // namespace stickmap::cli
