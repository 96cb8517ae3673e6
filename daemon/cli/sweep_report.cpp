#include "cli/sweep_report.h"

#include "cli/terminal.h"

namespace stickmap::cli {

void SweepDisplay::show(const std::vector<Sweep::Progress>& controls) {
  if (live_) return redraw(controls);
  for (const Sweep::Progress& control : controls) {
    if (control.done < 1 || announced_.contains(control.name)) continue;
    announced_.insert(control.name);
    say_to(stream_, fmt::format("   {} was {}", control.name, whole_movement(control.shape)));
  }
}

void SweepDisplay::redraw(const std::vector<Sweep::Progress>& controls) {
  std::string line = " ";
  for (const Sweep::Progress& control : controls) {
    const std::string state = control.done < 1 ? fmt::format("{}%", static_cast<int>(100 * control.done)) : "done";
    line += fmt::format("  {} {:<4}", control.name, state);
  }
  if (line == line_) return;
  line_ = line;
  // Wrapping is off while it is drawn, or a narrow terminal would gain a row each time.
  std::fputs(fmt::format("\r\033[?7l{}\033[K\033[?7h", line).c_str(), stream_);
  std::fflush(stream_);
}

}  // namespace stickmap::cli
