#include "cli/sweep_report.h"

#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

std::string_view whole_movement(Sweep::Shape shape) {
  static constexpr std::array kMovements{"moved all around its rim", "moved to both ends", "pulled fully"};
  return kMovements[index_of(shape)];
}

int whole_percent(double share) { return static_cast<int>(100 * share); }

}  // namespace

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
    const std::string state = control.done < 1 ? fmt::format("{}%", whole_percent(control.done)) : "done";
    line += fmt::format("  {} {:<4}", control.name, state);
  }
  if (line == line_) return;
  line_ = line;
  // Wrapping is off while it is drawn, or a narrow terminal would gain a row each time.
  std::fputs(fmt::format("\r\033[?7l{}\033[K\033[?7h", line).c_str(), stream_);
  std::fflush(stream_);
}

std::optional<std::string> shortfall_of(const Sweep::Progress& control) {
  if (!control.measured)
    return fmt::format("{} was not {}, so it keeps the reach it had.", control.name, whole_movement(control.shape));
  if (control.reach < Sweep::kFullReach)
    return fmt::format("{} went only {}% of the way, which now counts as all of it.", control.name,
                       whole_percent(control.reach));
  return std::nullopt;
}

}  // namespace stickmap::cli
