#include "support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace stickmap::test {
namespace {

Time steady_now() { return std::chrono::steady_clock::now(); }

}  // namespace

Process::Process(const std::string& command) {
  std::array<int, 2> out{};
  std::array<int, 2> in{};
  checked(pipe2(out.data(), O_CLOEXEC) | pipe2(in.data(), O_CLOEXEC), "pipe");
  const Fd child_out(out[1]);
  const Fd child_in(in[0]);
  from_ = Fd(out[0]);
  to_ = Fd(in[1]);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, child_in.get(), STDIN_FILENO);
  for (const int fd : {STDOUT_FILENO, STDERR_FILENO}) posix_spawn_file_actions_adddup2(&actions, child_out.get(), fd);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const bool installed =
      std::getenv("STICKMAP_INSTALLED") != nullptr;  // NOLINT(concurrency-mt-unsafe): nothing sets it
  std::string name = "sh";
  std::string option = "-c";
  std::string script = (installed ? "" : "PATH='" + build_folder().string() + "/bin':$PATH\n") + command;
  const std::array<char*, 4> argv{name.data(), option.data(), script.data(), nullptr};
  const int error = posix_spawn(&pid_, "/bin/sh", &actions, &attributes, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw SystemFailure(command, error);
}

Process::~Process() {
  if (status_ < 0) kill(-pid_, SIGKILL);
  if (status_ < 0) waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const { kill(pid_, number); }
void Process::type(std::string_view text) const { write_all(to_.get(), text, "the child's input"); }

bool Process::says(std::string_view text) {
  const Time limit = steady_now() + kPatience;
  while (output_.find(text, awaited_until_) == std::string::npos)
    if (!read_more(limit)) return false;
  awaited_until_ = output_.find(text, awaited_until_) + text.size();
  return true;
}

int Process::wait() {
  if (status_ >= 0) return status_;
  to_ = {};
  const Time limit = steady_now() + 4 * kPatience;
  while (read_more(limit)) {
  }
  if (steady_now() >= limit) kill(-pid_, SIGKILL);
  int status = 0;
  waitpid(pid_, &status, 0);
  return status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Process::read_more(Time limit) {
  pollfd from{from_.get(), POLLIN, 0};
  std::array<char, 4096> block{};
  if (steady_now() >= limit || poll(&from, 1, static_cast<int>((limit - steady_now()) / 1ms) + 1) <= 0) return false;
  const ssize_t size = read(from_.get(), block.data(), block.size());
  if (size > 0) output_.append(block.data(), static_cast<std::size_t>(size));
  return size > 0;
}

Result shell(const std::string& command) {
  Process process(command);
  const int status = process.wait();
  return {status, process.output()};
}

void must(const std::string& command) {
  const Result result = shell(command);
  if (result.status != 0) throw Failure(command + " failed:\n" + result.output);
}

bool eventually(const std::function<bool()>& condition, Duration limit) {
  for (const Time end = steady_now() + limit; !condition(); std::this_thread::sleep_for(10ms))
    if (steady_now() > end) return false;
  return true;
}

Path build_folder() { return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path(); }

Scratch::Scratch() {
  std::string name = (std::filesystem::temp_directory_path() / "stickmap-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw SystemFailure("mkdtemp");
  folder = name;
  std::filesystem::permissions(folder, std::filesystem::perms{0755});
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

Path Scratch::write(const std::string& name, std::string_view text) const {
  write_file(folder / name, text, Existing::replace);
  return folder / name;
}

}  // namespace stickmap::test
