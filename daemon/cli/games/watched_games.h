#pragma once

#include <list>

#include "cli/games/focus.h"
#include "client/candidates.h"

namespace stickmap::cli {

// Holds the profile of each game that runs. Each has a connection of its own, so the service picks among them as it
// does among `run`s: the newest wins, and stands aside for an older one that has the focus.
class WatchedGames {
 public:
  explicit WatchedGames(Path socket) : socket_(std::move(socket)) {}

  // `candidate` is null for a process that has gone or is no game.
  void note(pid_t pid, const Candidate* candidate, const Process* process);
  // In this order, so that a virtual pad outlives the change from one game to the next.
  void take_holds(const Status& status, Time now);
  void release_ended();
  // To be called when one of `fds` is readable, and now and again.
  void follow_windows();

  bool empty() const { return games_.empty(); }
  std::set<pid_t> processes() const;
  std::vector<int> fds() const;

 private:
  struct Watched {
    Candidate profile;
    // The first that was seen.
    Process process;
    Game game;
    std::optional<Connection> service;
    std::optional<Focus> focus;
    std::string refusal;
    Time next_try;
  };

  void hold(Watched& watched, const Status& status);

  Path socket_;
  std::list<Watched> games_;
};

}  // namespace stickmap::cli
