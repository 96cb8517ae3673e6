#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

#include "cli/hold.h"
#include "cli/terminal.h"
#include "client/processes.h"

namespace stickmap::cli {
namespace {

bool sets_a_variable(std::string_view word) {
  const auto equals = word.find('=');
  return equals != std::string_view::npos && equals > 0 && word.find('/') > equals;
}

// As `env` does: NAME=VALUE words come first, and a script needs no #! line.
[[noreturn]] void become(std::vector<std::string> command) {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  std::vector<char*> argv;
  for (std::string& word : command) {
    if (argv.empty() && sets_a_variable(word)) {
      putenv(word.data());  // NOLINT(concurrency-mt-unsafe): the command line has one thread
    } else {
      argv.push_back(word.data());
    }
  }
  argv.push_back(nullptr);
  execvp(argv.front(), argv.data());
  const SystemFailure failure(argv.front());
  tell_player("cannot start the game", fmt::format("{}; check the command after --", failure.what()));
  _exit(failure.code == ENOENT ? 127 : 126);
}

x11::Address display_for(const std::vector<std::string>& command) {
  x11::Address address = x11::Address::own();
  for (const std::string& word : command) {
    if (!sets_a_variable(word) && word != "env") break;
    const std::string value = word.substr(word.find('=') + 1);
    if (word.starts_with("DISPLAY=")) address.display = value;
    if (word.starts_with("XAUTHORITY=")) address.authority = value;
  }
  return address;
}

// As Ctrl+Z would have, had it not been caught. Returns after `fg`.
void stop_this_process() {
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTSTP);
  raise(SIGTSTP);
  pthread_sigmask(SIG_UNBLOCK, &stop, nullptr);
  pthread_sigmask(SIG_BLOCK, &stop, nullptr);
}

void pass_on(const signalfd_siginfo& signal) {
  const std::map<pid_t, Process> processes = read_processes();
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
  if (std::ranges::all_of(arguments.command, sets_a_variable))
    throw WrongUsage("run needs a command, as in: stickmap run shmup -- wine th06.exe");
  Hold hold(arguments, display_for(arguments.command));
  // What a launcher leaves behind becomes our child, so we know when the game has really ended.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  const Fd signals = catch_signals({SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGTSTP});
  const pid_t command = checked(fork(), "cannot start the game");
  if (command == 0) become(arguments.command);

  for (int exit_status = 0;;) {
    hold.keep_until(signals.get());
    for (signalfd_siginfo signal{}; read(signals.get(), &signal, sizeof signal) > 0;) {
      if (signal.ssi_signo == SIGTSTP) {
        // The shell is about to read the keyboard.
        hold.let_go();
        stop_this_process();
      } else if (signal.ssi_signo != SIGCHLD) {
        pass_on(signal);
      }
    }
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
      if (ended == command) exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (ended < 0) return exit_status;
  }
}

}  // namespace stickmap::cli
