// The editor's start beside AntiMicroX's, its wake-ups at rest, and its longest stalls with the largest profiles.
#include <set>
#include <thread>

#include "client/x11.h"
#include "editor/driven_editor.h"
#include "support/large_profiles.h"
#include "support/usage.h"

namespace stickmap::test {
namespace {

using Clock = std::chrono::steady_clock;

// An empty window has a few colors, and one with text in it has many.
bool is_drawn(const X11Desktop& desktop, const x11::Box& box) {
  constexpr std::size_t kColorsOfText = 60;
  std::set<std::uint32_t> colors;
  for (int y = std::max(box.top, 0); y < std::min(box.top + box.height, 800); y += 3)
    for (int x = std::max(box.left, 0); x < std::min(box.left + box.width, 1280); x += 3)
      if (colors.insert(desktop.pixel(index_of(y * 1280 + x))).second && colors.size() > kColorsOfText) return true;
  return false;
}

// Until its window has the focus and is drawn.
double start_ms(X11Desktop& desktop, const std::string& command) {
  const x11::Display display = x11::connect({desktop.name()});
  const xcb_atom_t active = x11::atom(display.get(), "_NET_ACTIVE_WINDOW");
  const auto has_a_window = [&] {
    const std::vector<xcb_window_t> windows = x11::windows_in(display.get(), active);
    const auto box = windows.empty() ? std::nullopt : x11::box_of(display.get(), windows.front());
    return box && is_drawn(desktop, *box);
  };
  const auto began = Clock::now();
  Process& program = desktop.start(command);
  for (; !has_a_window(); std::this_thread::sleep_for(2ms))
    if (Clock::now() > began + kPatience) throw Failure(command + " did not start");
  const double taken = milliseconds(Clock::now() - began);
  program.signal(SIGKILL);
  program.wait();
  eventually([&] { return !has_a_window(); });
  std::this_thread::sleep_for(300ms);
  return taken;
}

void compare_starts(X11Desktop& desktop) {
  constexpr std::size_t kRuns = 11;
  const std::array<std::string, 2> commands{"stickmap-editor doom", "antimicrox --no-tray --eventgen xtest"};
  std::array<std::vector<double>, 2> times;
  for (std::size_t run = 0; run < 2 * kRuns; ++run) times[run % 2].push_back(start_ms(desktop, commands[run % 2]));
  fmt::print("From the start to a drawn window, in ms (least, median and most of {})\n", kRuns);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    std::ranges::sort(times[i]);
    fmt::print("  {:<40} {:5.0f} {:5.0f} {:5.0f}\n", commands[i], times[i].front(), times[i][kRuns / 2],
               times[i].back());
  }
  fmt::print("At rest: wake-ups in 10 s, and private memory\n");
  for (const std::string& command : commands) {
    Process& program = desktop.start(command);
    std::this_thread::sleep_for(4s);
    const Usage before(program.pid());
    std::this_thread::sleep_for(10s);
    fmt::print("  {:<40} {:5} {:5} MB\n", command, Usage(program.pid()).wakeups - before.wakeups,
               before.private_kb / 1024);
    program.signal(SIGKILL);
  }
}

void time_large_profiles(X11Desktop& desktop) {
  fmt::print("The longest stall in ms\n  {:<12} {:>7} {:>7} {:>7} {:>7} {:>7} {:>7}\n", "", "choose", "bind", "undo",
             "stick", "text", "type");
  for (const auto& [name, text] : kLargeProfiles) {
    const Path file = desktop.home.write("large.toml", text());
    DrivenEditor editor(desktop, "probed-editor " + file.string());
    const auto stall_of = [&](const std::function<void()>& action) {
      editor.ask("stall");
      action();
      std::this_thread::sleep_for(700ms);
      fmt::print(" {:>7}", editor.ask("stall"));
    };
    fmt::print("  {:<12}", name);
    stall_of([&] { editor.click("north"); });
    stall_of([&] { editor.key("q"); });
    stall_of([&] { editor.key("ctrl+z"); });
    stall_of([&] { editor.click("left_stick"); });
    stall_of([&] { editor.key("alt+t"); });
    stall_of(
        [&] { editor.xdotool("mousemove " + editor.place_of("text") + " click 1 key End type --delay 200 '#abc'"); });
    fmt::print("\n");
    editor.process.signal(SIGKILL);
  }
}

}  // namespace
}  // namespace stickmap::test

int main() {
  stickmap::test::X11Desktop desktop(1280, 800);
  stickmap::test::compare_starts(desktop);
  stickmap::test::time_large_profiles(desktop);
}
