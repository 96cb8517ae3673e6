#pragma once

#include <map>
#include <optional>

#include "devices/layout.h"

namespace stickmap {

// Works out a calibration from what a pad sends while someone is told what to do with it.
class Calibrator {
 public:
  // The layout only names the axes in messages.
  explicit Calibrator(DeviceDescription device, Layout layout = {})
      : device_(std::move(device)), layout_(std::move(layout)) {}

  void feed(const input_event& event);

  // Between these two, nobody touches the pad. All that came before counts as its reach.
  void begin_rest();
  // Throws Failure if an axis moved.
  void end_rest();

  // After end_rest: drops the reach that was seen of this axis for its earlier one, or else its declared one.
  void keep_reach(int code, const Calibration& earlier);

  // After end_rest: the key that is down, or else the axis that is well away from rest, as a route to `control`.
  // For an axis, the movement asked for is toward right, up or fully pulled.
  std::optional<Route> moved_control(std::variant<Button, Axis> control) const;

  const std::map<int, AxisCalibration>& axes() const { return axes_; }

 private:
  struct Extent {
    std::int32_t low = 0;
    std::int32_t high = 0;
  };

  DeviceDescription device_;
  Layout layout_;
  Codes keys_;
  Codes keys_at_rest_;
  std::map<int, std::int32_t> values_;
  std::map<int, Extent> extent_;
  std::map<int, Extent> reach_;
  std::map<int, AxisCalibration> axes_;
};

}  // namespace stickmap
