#include "devices/calibrator.h"

#include <algorithm>
#include <cmath>

#include "core/failure.h"
#include "devices/route_text.h"

namespace stickmap {

void Calibrator::feed(const input_event& event) {
  if (event.type == EV_KEY && event.code < KEY_CNT) keys_.set(event.code, event.value != 0);
  if (event.type != EV_ABS || !device_.has_axis(event.code)) return;
  values_[event.code] = event.value;
  Extent& extent = extent_.try_emplace(event.code, Extent{event.value, event.value}).first->second;
  extent = {std::min(extent.low, event.value), std::max(extent.high, event.value)};
}

void Calibrator::begin_rest() {
  reach_.merge(extent_);
  extent_.clear();
  for (const auto& [code, value] : values_) extent_[code] = {value, value};
}

void Calibrator::end_rest() {
  keys_at_rest_ = keys_;
  axes_.clear();
  for (const auto& [code, resting] : extent_) {
    const AxisRange& declared = device_.axes.at(code);
    const AxisRange wander{resting.low, resting.high};
    if (declared.span() <= 2) continue;
    // Past ABS_MISC lie sensors, which never hold still.
    if (wander.span() > declared.span() / 5 && code < ABS_MISC)
      throw Failure(axis_name(device_, layout_, code) + " moved while it should have been at rest");
    const std::int32_t rest = wander.middle();
    const Extent reach = reach_.contains(code) ? reach_.at(code) : resting;
    // A side that was hardly moved keeps its declared reach, or it would become a hair trigger.
    const auto end = [&](std::int32_t reached, std::int32_t stated) {
      return 2 * std::abs(std::int64_t{reached} - rest) >= std::abs(std::int64_t{stated} - rest) ? reached : stated;
    };
    const AxisCalibration axis{std::min(rest, end(reach.low, declared.min)), rest,
                               std::max(rest, end(reach.high, declared.max)),
                               static_cast<std::int32_t>((wander.span() + 1) / 2)};
    if (axis.min < axis.max) axes_[code] = axis;
  }
}

void Calibrator::keep_reach(int code, const Calibration& earlier) {
  if (!axes_.contains(code)) return;
  AxisRange reach = device_.axes.at(code);
  if (earlier.axes.contains(code)) reach = {earlier.axes.at(code).min, earlier.axes.at(code).max};
  AxisCalibration& axis = axes_.at(code);
  axis.min = std::min(reach.min, axis.rest);
  axis.max = std::max(reach.max, axis.rest);
}

std::optional<Route> Calibrator::moved_control(std::variant<Button, Axis> control) const {
  const auto* axis = std::get_if<Axis>(&control);
  const bool two_sided = axis != nullptr && !is_trigger(*axis);
  std::optional<Route> found;
  double farthest = 0.6;
  for (const auto& [code, value] : values_) {
    const AxisRange& declared = device_.axes.at(code);
    const AxisCalibration travel =
        axes_.contains(code) ? axes_.at(code) : AxisCalibration{declared.min, declared.middle(), declared.max};
    const bool upward = value > travel.rest;
    const double span = static_cast<double>(travel.max) - travel.min;
    const double room = std::abs(static_cast<double>(upward ? travel.max : travel.min) - travel.rest);
    const double share = std::abs(static_cast<double>(value) - travel.rest) / std::max(room, span / 4);
    if (!(share > farthest) || (code >= ABS_MISC && axis == nullptr)) continue;
    farthest = share;
    const bool whole = two_sided || room > span * 3 / 4;
    Part part = upward ? Part::upper_half : Part::lower_half;
    if (whole) part = upward ? Part::whole : Part::whole_reversed;
    found = Route{EV_ABS, code, part, control, axis != nullptr && !two_sided ? 1 : 0};
  }
  if (two_sided || (found && axis != nullptr)) return found;
  (keys_ - keys_at_rest_).for_each([&](int code) {
    found = Route{.code = code, .control = control, .side = axis != nullptr ? 1 : 0};
  });
  return found;
}

}  // namespace stickmap
