#include "service/watchdog_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "system/places.h"

namespace stickmap {

WatchdogProcess::WatchdogProcess(const Path& wheel) {
  std::string program = program_folder() / "stickmap-watchdog";
  std::string wheel_option = "--wheel";
  std::array<char*, 3> argv{program.data()};
  const std::string what = "cannot start " + program;
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK), what);
  const Fd its_input(ends[0]);
  pipe_ = Fd(ends[1]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, its_input.get(), STDIN_FILENO);
  // Asio's sockets would stay open in it.
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  if (!wheel.empty()) {
    // Opened anew, since a copy of our descriptor would keep our grab and our effects alive.
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, wheel.c_str(), O_WRONLY, 0);
    argv[1] = wheel_option.data();
  }
  // A shell's `kill %1` goes to our whole process group.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const int error = posix_spawn(&pid_, program.c_str(), &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw SystemFailure(what, error);
}

WatchdogProcess::~WatchdogProcess() {
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void WatchdogProcess::beat() const { std::ignore = write(pipe_.get(), ".", 1); }

}  // namespace stickmap
