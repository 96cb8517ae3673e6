#include "cli/connection.h"
#include "cli/games/offers.h"
#include "cli/games/subscription.h"
#include "cli/games/watched_games.h"
#include "cli/saves.h"
#include "cli/terminal.h"
#include "client/process_watch.h"
#include "system/profile_text.h"

namespace stickmap::cli {
namespace {

constexpr int kScanMs = 200;

class Watcher {
 public:
  explicit Watcher(const Places& places)
      : places_(places),
        candidates_(Candidates::own(places)),
        offers_(places),
        service_(places.socket),
        games_(places.socket) {
    reload_candidates();
    if (candidates_.empty())
      say(fmt::format("No profile in {} has a `match` yet. `stickmap new doom --from doom` makes one that does.",
                      user_profiles().string()));
  }

  [[noreturn]] void run() {
    watch_files();
    for (;;) {
      if (wait_for_news()) take_news();
      if (is_scanning() && milliseconds_until(next_scan_) == 0) scan();
    }
  }

 private:
  // With the pad asleep, a game keeps its profile, and so its virtual pad, for as long as it lives.
  bool is_scanning() const { return service_.has_a_pad() || !games_.empty(); }

  // Says whether there is more to do than a scan.
  bool wait_for_news() {
    std::vector<int> fds{files_.fd(), offers_.fd()};
    for (const std::vector<int>& more : {service_.fds(), games_.fds(), lock_.fds()})
      fds.insert(fds.end(), more.begin(), more.end());
    int patience = service_.patience();
    if (is_scanning() && (patience < 0 || milliseconds_until(next_scan_) < patience))
      patience = milliseconds_until(next_scan_);
    return std::ranges::count(wait_for(fds, patience), true) > 0 || service_.patience() == 0;
  }

  void take_news() {
    games_.follow_windows();
    if (lock_.take_lock()) service_.with_service(let_go);
    offers_.take_answers();
    if (service_.refresh()) watch_files();
    const std::set<Path> saved = take_saves(files_);
    if (saved.empty()) return;
    reload_candidates();
    const auto is_saved = [&](const Path& path) { return saved.contains(path); };
    for (const auto& [file, paths] : files_in_use())
      if (std::ranges::any_of(paths, is_saved)) forward(file);
    watch_files();
  }

  void forward(const Path& file) {
    service_.with_service([&](Connection& service) { forward_save(service, file, places_); });
  }

  void scan() {
    const Time now = std::chrono::steady_clock::now();
    next_scan_ = now + kScanMs * 1ms;
    for (const pid_t pid : processes_.refresh(games_.processes(), now)) place(pid);
    if (service_.has_a_pad()) games_.take_holds(service_.status(), now);
    games_.release_ended();
    games_.follow_windows();
  }

  void place(pid_t pid) {
    const auto found = processes_.all().find(pid);
    const Process* process = found != processes_.all().end() && pid != getpid() ? &found->second : nullptr;
    const Candidate* candidate = process != nullptr ? candidates_.for_process(*process) : nullptr;
    games_.note(pid, candidate, process);
    if (process != nullptr && candidate == nullptr && service_.has_a_pad() && !has_a_run()) offers_.consider(*process);
  }

  bool has_a_run() const { return std::ranges::count(service_.status().holders, "run", &HolderStatus::holder) > 0; }

  void reload_candidates() {
    for (const std::string& error : candidates_.reload()) complain(error);
    for (const auto& [pid, process] : processes_.all()) place(pid);
  }

  // Each of the user's files that the service has been sent, and where a save can change it.
  std::map<Path, std::set<Path>> files_in_use() const {
    std::map<Path, std::set<Path>> files;
    for (const HolderStatus& holder : service_.status().holders) {
      if (!holder.client_file || holder.uid != getuid()) continue;
      const FilesOfProfile profile{holder.origin.value_or(""), holder.parents, holder.error.has_value()};
      if (profile.own.is_absolute()) files[profile.own].merge(paths_to_watch(profile, profile_folders(places_)));
    }
    return files;
  }

  void watch_files() {
    std::set<Path> paths = candidates_.paths();
    for (auto& [file, more] : files_in_use()) paths.merge(more);
    files_.watch(paths);
  }

  const Places& places_;
  Candidates candidates_;
  Offers offers_;
  Subscription service_;
  WatchedGames games_;
  ProcessWatch processes_;
  FileWatcher files_;
  LockListener lock_;
  Time next_scan_;
};

}  // namespace

int watch(const Arguments& arguments) { Watcher(arguments.places).run(); }

}  // namespace stickmap::cli
