#include "cli/games/watched_games.h"

#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

// Under Wine, a helper process opens the pads for the game.
bool has_a_pad_open(const Process& game, const std::vector<PadStatus>& pads) {
  std::vector<Path> files = open_files(game.pid);
  if (game.runs_under_wine())
    for (const auto& [pid, process] : read_processes())
      if (process.comm == "winedevice.exe") std::ranges::copy(open_files(pid), std::back_inserter(files));
  return std::ranges::any_of(pads, [&](const PadStatus& pad) {
    return std::ranges::any_of(pad.all_nodes, [&](const Path& node) { return std::ranges::count(files, node) > 0; });
  });
}

// Closing the connection would do, but this returns only once the pad is back.
void release(Connection& service) {
  try {
    service.ask({{"command", "release"}});
    say("The game has ended: back to the earlier profile");
  } catch (const Failure& failure) {
    complain(failure.what());
  }
}

}  // namespace

void WatchedGames::note(pid_t pid, const Candidate* candidate, const Process* process) {
  for (Watched& watched : games_) watched.game.roots.erase(pid);
  if (candidate == nullptr) return;
  auto watched =
      std::ranges::find(games_, candidate->file.path, [](const Watched& one) { return one.profile.file.path; });
  if (watched == games_.end()) {
    const auto is_newer = [&](const Watched& one) { return one.process.started > process->started; };
    watched = games_.insert(std::ranges::find_if(games_, is_newer), {*candidate, *process});
  }
  watched->profile = *candidate;
  watched->game.roots.insert(pid);
}

void WatchedGames::take_holds(const Status& status, Time now) {
  constexpr Duration kAfterARefusal = 2s;
  for (Watched& watched : games_) {
    if (watched.service || watched.game.roots.empty() || now < watched.next_try) continue;
    try {
      hold(watched, status);
    } catch (const Failure& failure) {
      watched.service.reset();
      if (watched.refusal != failure.what()) complain(fmt::format("{} (still trying)", failure.what()));
      watched.refusal = failure.what();
      watched.next_try = now + kAfterARefusal;
    }
  }
}

void WatchedGames::release_ended() {
  for (Watched& watched : games_)
    if (watched.game.roots.empty() && watched.service) release(*watched.service);
  games_.remove_if([](const Watched& watched) { return watched.game.roots.empty(); });
}

void WatchedGames::hold(Watched& watched, const Status& status) {
  Json use = watched.profile.file.as_text();
  use.update({{"command", "use"}, {"hold", "watch"}});
  watched.service.emplace(socket_).ask(use);
  if (!watched.focus) watched.focus.emplace(display_of(*watched.game.roots.rbegin()));
  watched.focus->forget_report();

  const std::string program = watched.profile.match.fitting_name(watched.process);
  say(fmt::format("{} is running: using {}", program, watched.profile.file.name()));
  const bool was_hidden = std::ranges::all_of(status.pads, &PadStatus::hidden);
  if (!was_hidden && has_a_pad_open(watched.process, status.pads))
    say(fmt::format("{} already has the real pad open, and may see it twice or not at all. Start it this way "
                    "instead: stickmap run {} -- COMMAND",
                    program, watched.profile.file.name()),
        Tone::notice);
}

void WatchedGames::follow_windows() {
  for (Watched& watched : games_) {
    if (!watched.service || !watched.focus) continue;
    try {
      watched.focus->report(watched.game, *watched.service);
      watched.service->take_events();
    } catch (const Failure&) {
      watched.service.reset();
    }
  }
}

std::set<pid_t> WatchedGames::processes() const {
  std::set<pid_t> all;
  for (const Watched& watched : games_) all.insert(watched.game.roots.begin(), watched.game.roots.end());
  return all;
}

std::vector<int> WatchedGames::fds() const {
  std::vector<int> all;
  for (const Watched& watched : games_)
    if (watched.service && watched.focus) all.insert(all.end(), {watched.service->fd(), watched.focus->fd()});
  return all;
}

}  // namespace stickmap::cli
