#include "service/watchdog.h"

#include <fcntl.h>
#include <spawn.h>

#include <array>

#include "system/places.h"
#include "watchdog/heartbeat.h"

namespace stickmap {

Watchdog::Watchdog(EventLoop& loop, std::function<void()> check)
    : check_(std::move(check)), alarm_(loop, [this] { beat(); }) {
  std::string program = program_folder() / "stickmap-watchdog";
  const std::string what = "cannot start " + program;
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK), what);
  const Fd its_input(ends[0]);
  pipe_ = Fd(ends[1]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, its_input.get(), STDIN_FILENO);
  const std::array<char*, 2> argv{program.data(), nullptr};
  const int error = posix_spawn(nullptr, program.c_str(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw SystemFailure(what, error);
  beat();
}

void Watchdog::beat() {
  check_();
  std::ignore = write(pipe_.get(), ".", 1);
  alarm_.set(clock_now() + kHeartbeat);
}

}  // namespace stickmap
