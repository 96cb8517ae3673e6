#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

#include "cli/processes.h"
#include "cli/profile_source.h"
#include "cli/rivals.h"
#include "cli/saves.h"

namespace stickmap::cli {
namespace {

// Holds a profile for as long as it lives, and takes hold again when the service returns.
class Hold {
 public:
  explicit Hold(const Arguments& arguments)
      : socket_(arguments.places.socket), use_(request("use", arguments, profile_for_service(arguments.profile))) {
    use_["hold"] = "run";
    service_.emplace(socket_).ask(use_);
    for (const std::string& problem : all_pad_problems(service_->ask({{"command", "status"}}))) complain(problem);
    if (use_.contains("origin")) watcher_.watch({use_.value("origin", "")});
  }

  ~Hold() {
    // So that the pad is back by the time that we exit.
    try {
      if (service_) service_->ask({{"command", "release"}});
    } catch (const std::exception&) {
      service_.reset();
    }
  }

  // Returns when `fd` is readable.
  void keep_until(int fd) {
    for (;;) {
      const auto ready = wait_for({fd, watcher_.fd(), service_ ? service_->fd() : -1}, service_ ? -1 : kReconnectMs);
      if (ready[0]) return;
      try {
        if (ready[1]) follow_saves();
        service_ ? void(service_->take_events()) : void(service_.emplace(socket_).ask(use_));
      } catch (const Failure&) {
        service_.reset();
      }
    }
  }

 private:
  void follow_saves() {
    for (const Path& file : take_saves(watcher_)) {
      if (service_) forward_save(*service_, file);
      try {
        use_.update(profile_for_service(file));
      } catch (const Failure&) {
        // The last good text is the one to bring back after a restart.
        continue;
      }
    }
  }

  Path socket_;
  Json use_;
  std::optional<Connection> service_;
  FileWatcher watcher_;
};

int spawn(const std::vector<std::string>& command, pid_t& child) {
  std::vector<std::string> copies = command;
  std::vector<char*> argv;
  argv.reserve(copies.size() + 1);
  for (std::string& word : copies) argv.push_back(word.data());
  argv.push_back(nullptr);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawnp(&child, argv[0], nullptr, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  return error;
}

void pass_on(const signalfd_siginfo& signal) {
  ProcessList list;
  const auto& processes = list.refresh();
  // A wrapper script would die of a request to end without passing it on, so that goes to every descendant.
  const bool ends = signal.ssi_signo != SIGUSR1 && signal.ssi_signo != SIGUSR2;
  for (const auto& [pid, process] : processes) {
    pid_t above = process.parent;
    for (std::size_t steps = processes.size(); ends && above != getpid() && processes.contains(above) && steps > 0;
         --steps)
      above = processes.at(above).parent;
    // What the terminal sends reaches our whole process group by itself.
    const bool has_it_already = signal.ssi_code == SI_KERNEL && getpgid(pid) == getpgrp();
    if (above == getpid() && !has_it_already) kill(pid, static_cast<int>(signal.ssi_signo));
  }
}

}  // namespace

int run(const Arguments& arguments) {
  if (arguments.command.empty()) throw WrongUsage("run needs a command, as in: stickmap run shmup -- wine th06.exe");
  Hold hold(arguments);
  // What a launcher leaves behind becomes our child, so we know when the game has really ended.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  const Fd signals = catch_signals({SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2});
  pid_t command = 0;
  if (const int error = spawn(arguments.command, command); error != 0) {
    complain(fmt::format("{}; check the command after --",
                         SystemFailure("cannot start " + arguments.command.front(), error).what()));
    return error == ENOENT ? 127 : 126;
  }

  for (int exit_status = 0;;) {
    hold.keep_until(signals.get());
    for (signalfd_siginfo signal{}; read(signals.get(), &signal, sizeof signal) > 0;)
      if (signal.ssi_signo != SIGCHLD) pass_on(signal);
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
      if (ended == command) exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (ended < 0) return exit_status;
  }
}

}  // namespace stickmap::cli
