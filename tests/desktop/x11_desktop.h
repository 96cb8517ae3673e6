#pragma once

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>
#include <csignal>
#include <list>
#include <span>

#include "support/process.h"

namespace stickmap::test {

// 0xRRGGBB, row by row.
using Picture = std::vector<std::uint32_t>;

// The game draws nothing so dark.
inline bool is_dark(std::uint32_t pixel) { return (pixel & 0xc0c0c0) == 0; }

// Xvfb with a window manager, and a home of its own for all that runs on it.
class X11Desktop {
 public:
  X11Desktop(int width, int height)
      : width_(width),
        server_(fmt::format("exec Xvfb -displayfd 1 -screen 0 {}x{}x24 -fbdir '{}' -noreset -nocursor 2>/dev/null",
                            width, height, home.folder.string())) {
    if (!server_.says("\n")) throw Failure("Xvfb did not start");
    name_ = ":" + std::string(trim(server_.output()));
    map_screen(static_cast<std::size_t>(width) * height);
    if (!start("openbox --startup 'echo managing'").says("managing")) throw Failure("openbox did not start");
  }

  ~X11Desktop() {
    programs_.clear();
    munmap(file_.data(), file_.size_bytes());
    // So that it removes its socket.
    server_.signal(SIGTERM);
    server_.wait();
  }

  const std::string& name() const { return name_; }
  Path socket() const { return home.folder / "control.sock"; }

  // It ends with the desktop.
  Process& start(const std::string& command) { return programs_.emplace_back(on_display(command)); }
  Result run(const std::string& command) const { return shell(on_display(command)); }

  // Returns once it has the focus and fills the screen.
  Process& start_game() {
    Process& game = start("fullscreen-game");
    if (!game.says("focus gained") || !eventually([&] { return std::ranges::none_of(screen_, is_dark); }))
      throw Failure("the game did not start: " + game.output());
    return game;
  }

  std::uint32_t pixel(std::size_t index) const {
    return *static_cast<const volatile std::uint32_t*>(&screen_[index]) & 0xffffff;
  }
  int x_of(std::size_t index) const { return static_cast<int>(index) % width_; }
  int y_of(std::size_t index) const { return static_cast<int>(index) / width_; }

  Picture picture() const {
    Picture pixels(screen_.begin(), screen_.end());
    for (std::uint32_t& one : pixels) one &= 0xffffff;
    return pixels;
  }

  Scratch home;

 private:
  std::string on_display(const std::string& command) const {
    return fmt::format(
        "exec env -i PATH=\"$PATH\" LANG=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled: DISPLAY={0} HOME='{1}' "
        "XDG_RUNTIME_DIR='{1}/run' STICKMAP_CONFIG_DIR='{1}' STICKMAP_SOCKET='{2}' {3}",
        name_, home.folder.string(), socket().string(), command);
  }

  // The pixels are the end of Xvfb's file.
  void map_screen(std::size_t pixels) {
    const Path path = home.folder / "Xvfb_screen0";
    const Fd file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), path.string()));
    const std::size_t size = std::filesystem::file_size(path);
    void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.get(), 0);
    if (start == MAP_FAILED) throw SystemFailure("cannot map the screen");
    file_ = {static_cast<std::uint32_t*>(start), size / sizeof(std::uint32_t)};
    screen_ = file_.last(pixels);
  }

  int width_;
  Process server_;
  std::string name_;
  std::span<std::uint32_t> file_;
  std::span<const std::uint32_t> screen_;
  std::list<Process> programs_;
};

}  // namespace stickmap::test
