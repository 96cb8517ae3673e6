#include "service/devices/battery.h"

#include "core/text.h"
#include "service/timer.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

constexpr Duration kLongestWait = 50ms;
constexpr Duration kReadingLasts = 1s;
constexpr Duration kDrainsSlowly = 60s;

std::optional<Battery::Charge> read_charge(const Path& supply) {
  Battery::Charge charge{.percent = parse_number<int>(read_attribute(supply / "capacity")),
                         .level = lower(read_attribute(supply / "capacity_level")),
                         .charging = read_attribute(supply / "status") == "Charging"};
  if (charge.level == "unknown") charge.level.clear();
  if (!charge.percent && charge.level.empty()) return std::nullopt;
  return charge;
}

}  // namespace

Time Battery::refresh_due() const {
  if (call_) return clock_now() + kReadingLasts;
  if (list_folder(supplies_).empty()) return kNever;
  return next_reading_ == Time{} ? clock_now() : next_reading_ + kDrainsSlowly;
}

void Battery::refresh() {
  if (!call_ && clock_now() >= next_reading_) {
    const std::vector<Path> supplies = list_folder(supplies_);
    if (supplies.empty()) return charge_.reset();
    next_reading_ = clock_now() + kReadingLasts;
    call_.emplace([supply = supplies.front()] { return read_charge(supply); });
    call_->ends_within(kLongestWait);
  }
  if (!call_ || !call_->has_ended()) return;
  charge_ = call_->take_result();
  call_.reset();
}

}  // namespace stickmap
