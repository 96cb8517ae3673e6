#include <systemd/sd-login.h>

#include <map>

#include "cli/desktop.h"
#include "cli/processes.h"
#include "cli/profile_source.h"
#include "cli/saves.h"

namespace stickmap::cli {
namespace {

constexpr int kScanMs = 200;

struct Candidate {
  ProfileFile file;
  std::vector<std::string> match;
};

// The profiles that may switch by themselves: the user's and the system's, never the shipped ones.
class Candidates {
 public:
  explicit Candidates(const Places& places)
      : folders_{user_profiles(), std::filesystem::absolute(places.system_profiles())} {
    reload();
  }

  void reload() {
    std::vector<Candidate> fresh;
    std::set<std::string> names;
    paths_ = {folders_.begin(), folders_.end()};
    for (const Path& folder : folders_) {
      for (const Path& path : profiles_in(folder)) {
        paths_.insert(path);
        if (names.insert(lower(path.stem().string())).second) load(path, fresh);
      }
    }
    std::erase_if(fresh, [](const Candidate& candidate) { return candidate.match.empty(); });
    all_ = std::move(fresh);
  }

  const Candidate* for_process(const Process& process) const {
    const auto found = std::ranges::find_if(
        all_, [&](const Candidate& candidate) { return matches_any(candidate.match, process.names); });
    return found != all_.end() ? &*found : nullptr;
  }

  bool empty() const { return all_.empty(); }
  const std::set<Path>& paths() const { return paths_; }

 private:
  void load(const Path& path, std::vector<Candidate>& into) {
    const auto last_good =
        std::ranges::find(all_, path, [](const Candidate& candidate) { return candidate.file.path; });
    try {
      const ProfileFile file = ProfileFile::at(path);
      into.push_back(file.text.empty() && last_good != all_.end() ? *last_good : Candidate{file, file.parse().match});
      complaints_.erase(path);
    } catch (const Failure& failure) {
      if (std::exchange(complaints_[path], failure.what()) != failure.what()) complain(failure.what());
      if (last_good != all_.end()) into.push_back(*last_good);
    }
  }

  std::vector<Path> folders_;
  std::vector<Candidate> all_;
  std::set<Path> paths_;
  std::map<Path, std::string> complaints_;
};

// One connection's worth of watching.
class Watcher {
 public:
  Watcher(const Places& places, Candidates& candidates)
      : service_(places.socket), status_(service_.ask({{"command", "subscribe"}})), candidates_(candidates) {}

  [[noreturn]] void run() {
    candidates_.reload();
    for (;;) {
      const std::set<Path> in_use = files_in_use();
      std::set<Path> paths = candidates_.paths();
      paths.insert(in_use.begin(), in_use.end());
      files_.watch(paths);

      const bool scanning = !status_["pads"].empty() && !candidates_.empty();
      follow_games(scanning);
      std::vector<int> fds{service_.fd(), files_.fd()};
      std::ranges::copy(lock_.fds(), std::back_inserter(fds));
      const int patience = scanning || game_ != 0 ? kScanMs : -1;
      const auto ready = wait_for(fds, service_.has_events() ? 0 : patience);
      if (lock_.take_lock()) let_go(service_);
      for (const Json& event : service_.take_events()) status_ = event;
      const std::set<Path> saved = ready[1] ? take_saves(files_) : std::set<Path>{};
      if (!saved.empty()) candidates_.reload();
      for (const Path& file : saved)
        if (in_use.contains(file)) forward_save(service_, file);
    }
  }

 private:
  std::set<Path> files_in_use() const {
    std::set<Path> files;
    for (const Json& holder : status_["holders"])
      if (holder["client_file"] == true && holder["uid"] == getuid() && Path(holder.value("origin", "")).is_absolute())
        files.insert(holder.value("origin", ""));
    return files;
  }

  // The newest matching process decides.
  void follow_games(bool scanning) {
    // With the pad asleep, the game keeps its profile, and so its virtual pad, for as long as it lives.
    if (!scanning && (game_ == 0 || (!candidates_.empty() && is_present("/proc/" + std::to_string(game_) + "/exe"))))
      return;
    const Process* game = nullptr;
    const Candidate* chosen = nullptr;
    for (const auto& [pid, process] : processes_.refresh()) {
      const Candidate* candidate = pid != getpid() && (game == nullptr || process.started >= game->started)
                                       ? candidates_.for_process(process)
                                       : nullptr;
      if (candidate == nullptr) continue;
      game = &process;
      chosen = candidate;
    }
    game_ = game != nullptr ? game->pid : 0;
    if (std::exchange(held_, chosen != nullptr ? chosen->file.path : Path{}) == held_) return;
    if (chosen == nullptr) return release();
    hold(*chosen, *game);
  }

  void hold(const Candidate& candidate, const Process& game) {
    Json use = candidate.file.as_text();
    use.update({{"command", "use"}, {"hold", "watch"}});
    const bool was_hidden = std::ranges::all_of(status_["pads"], [](const Json& pad) { return pad["hidden"] == true; });
    service_.ask(use);
    const std::string name =
        *std::ranges::find_if(game.names, [&](const std::string& one) { return matches_any(candidate.match, {one}); });
    say(fmt::format("{} is running: using {}", name, candidate.file.name()));
    if (!was_hidden && has_pad_open(game))
      say(fmt::format("{} already has the real pad open, and may see it twice or not at all. Start it this way "
                      "instead: stickmap run {} -- COMMAND",
                      name, candidate.file.name()),
          Tone::notice);
  }

  void release() {
    service_.ask({{"command", "release"}});
    say("The game has ended: back to the earlier profile");
  }

  // Under Wine, a helper process opens the pads for the game.
  bool has_pad_open(const Process& game) {
    std::vector<Path> files = open_files(game.pid);
    ProcessList others;
    if (std::ranges::any_of(game.names, [](const std::string& name) { return name.ends_with(".exe"); }))
      for (const auto& [pid, process] : others.refresh())
        if (process.comm == "winedevice.exe") std::ranges::copy(open_files(pid), std::back_inserter(files));
    return std::ranges::any_of(status_["pads"], [&](const Json& pad) {
      return std::ranges::any_of(pad["all_nodes"], [&](const Json& node) {
        return std::ranges::count(files, Path(node.get<std::string>())) > 0;
      });
    });
  }

  Connection service_;
  Json status_;
  Candidates& candidates_;
  FileWatcher files_;
  LockListener lock_;
  ProcessList processes_;
  Path held_;
  pid_t game_ = 0;
};

// It runs in every session, also in those that the service refuses all day, and must cost nothing there.
class Retries {
 public:
  explicit Retries(const Path& socket) {
    socket_.watch({std::filesystem::absolute(socket)});
    sd_login_monitor* seat = nullptr;
    if (sd_login_monitor_new("seat", &seat) >= 0) seat_.reset(seat);
  }

  // A few times in a row, and then only once the socket or the seat has changed.
  void wait() {
    constexpr int kQuickTries = 5;
    constexpr int kLongestWaitMs = 60'000;
    ++tries_;
    const auto ready = wait_for({socket_.fd(), seat_ ? sd_login_monitor_get_fd(seat_.get()) : -1},
                                tries_ <= kQuickTries ? kReconnectMs : kLongestWaitMs);
    if (ready[0]) socket_.take_changes();
    if (ready[1]) sd_login_monitor_flush(seat_.get());
    if (ready[0] || ready[1]) tries_ = 0;
  }

 private:
  FileWatcher socket_;
  std::unique_ptr<sd_login_monitor, sd_login_monitor* (*)(sd_login_monitor*)> seat_{nullptr, sd_login_monitor_unref};
  int tries_ = 0;
};

}  // namespace

int watch(const Arguments& arguments) {
  Candidates candidates(arguments.places);
  if (candidates.empty())
    say(fmt::format("No profile in {} has a `match` yet. `stickmap new doom --from doom` makes one that does.",
                    user_profiles().string()));
  bool connected = false;
  Retries retries(arguments.places.socket);
  for (std::string last_complaint;; retries.wait()) {
    try {
      Watcher watcher(arguments.places, candidates);
      // A refusal is tried again too, but told only once.
      if (!std::exchange(connected, true)) say("Watching for games.");
      watcher.run();
    } catch (const Failure& failure) {
      if (dynamic_cast<const Disconnected*>(&failure) != nullptr) connected = false;
      if (std::exchange(last_complaint, failure.what()) != failure.what()) complain(last_complaint + " (still trying)");
    }
  }
}

}  // namespace stickmap::cli
