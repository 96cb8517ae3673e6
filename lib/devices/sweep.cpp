#include "devices/sweep.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "devices/events.h"

namespace stickmap {
namespace {

// Less than this is a nudge, however worn the control.
constexpr double kLeastReach = 0.5;
// How far out a direction must get beside the longest side. Even a diamond-shaped gate allows this on its diagonals.
constexpr double kRimShare = 0.7;

const Route* analog_route_to(const Layout& layout, Axis axis) {
  const auto found = std::ranges::find_if(layout.routes, [&](const Route& route) {
    const auto* control = std::get_if<Axis>(&route.control);
    return route.type == EV_ABS && control != nullptr && *control == axis;
  });
  return found != layout.routes.end() ? &*found : nullptr;
}

}  // namespace

Sweep::Sweep(const DeviceDescription& device, const Layout& layout) {
  // An axis with three values is a pair of switches.
  for (const auto& [code, range] : device.axes)
    if (range.span() > 2) travel_[code] = {range};
  for (std::size_t axis = 0; axis < kPositionalAxes; ++axis) add(layout, static_cast<Axis>(axis));
}

void Sweep::add(const Layout& layout, Axis axis) {
  const Route* route = analog_route_to(layout, axis);
  if (route == nullptr || !travel_.contains(route->code)) return;
  for (const Stick stick : {Stick::left, Stick::right}) {
    if (axis != y_axis(stick) || controls_.empty() || controls_.back().name != name_of(x_axis(stick))) continue;
    controls_.back() = {name_of(stick), Shape::rim, {controls_.back().codes.front(), route->code}};
    return;
  }
  controls_.push_back({name_of(axis), is_trigger(axis) ? Shape::pull : Shape::two_ends, {route->code}, route->part});
}

void Sweep::feed(const input_event& event) {
  if (event.type == EV_ABS && travel_.contains(event.code)) {
    Travel& travel = travel_.at(event.code);
    const double from_min = static_cast<double>(event.value) - travel.range.min;
    travel.now = std::clamp(2 * from_min / static_cast<double>(travel.range.span()) - 1, -1.0, 1.0);
    travel.low = std::min(travel.low, travel.now);
    travel.high = std::max(travel.high, travel.now);
  }
  if (!ends_frame(event)) return;
  for (Control& control : controls_) {
    if (control.shape != Shape::rim) continue;
    const double x = travel_.at(control.codes[0]).now;
    const double y = travel_.at(control.codes[1]).now;
    const long eighths = std::lround(std::atan2(y, x) * 4 / std::numbers::pi);
    double& farthest = control.farthest.at(index_of((eighths + 8) % 8));
    farthest = std::max(farthest, std::hypot(x, y));
  }
}

std::vector<Sweep::Progress> Sweep::progress() const {
  std::vector<Progress> all(controls_.size());
  std::ranges::transform(controls_, all.begin(), [&](const Control& control) { return progress_of(control); });
  return all;
}

Sweep::Progress Sweep::progress_of(const Control& control) const {
  Progress progress{control.name, control.shape, control.codes};
  std::vector<double> sides;
  for (const int code : control.codes) {
    sides.push_back(std::max(0.0, -travel_.at(code).low));
    sides.push_back(std::max(0.0, travel_.at(code).high));
  }

  if (control.shape == Shape::pull) {
    const Travel& travel = travel_.at(control.codes.front());
    progress.reach = std::max(0.0, (travel.high - travel.low) / 2);
    if (control.part == Part::lower_half) progress.reach = sides[0];
    if (control.part == Part::upper_half) progress.reach = sides[1];
    progress.measured = progress.reach >= kLeastReach;
    progress.done = std::min(1.0, progress.reach / kFullReach);
    return progress;
  }

  progress.reach = std::ranges::min(sides);
  const double rim = std::max(kLeastReach, kRimShare * std::ranges::max(sides));
  std::vector<double> directions = sides;
  if (control.shape == Shape::rim) directions.assign(control.farthest.begin(), control.farthest.end());
  const auto reached = std::ranges::count_if(directions, [&](double farthest) { return farthest >= rim; });
  progress.measured = reached == std::ssize(directions);
  progress.done = static_cast<double>(reached) / static_cast<double>(directions.size());
  return progress;
}

}  // namespace stickmap
