#pragma once

#include <map>
#include <string>
#include <vector>

#include "devices/layout.h"

namespace stickmap {

// Follows how far each stick, trigger and lever has been moved, to tell which have shown their whole reach.
class Sweep {
 public:
  // Controls that stop short of this share of their declared travel are worth a word.
  static constexpr double kFullReach = 0.8;

  enum class Shape : std::uint8_t { rim, two_ends, pull };

  struct Progress {
    // As in a profile: "left_stick", "right_trigger", "rudder".
    std::string name;
    Shape shape = Shape::pull;
    // The raw axes behind it.
    std::vector<int> codes;
    // From 0 to 1, for showing.
    double done = 0;
    // Whether it has gone far enough, in every direction, for what was seen to count as its reach.
    bool measured = false;
    // The share of its declared travel that it showed on its shortest side.
    double reach = 0;
  };

  Sweep(const DeviceDescription& device, const Layout& layout);

  void feed(const input_event& event);
  std::vector<Progress> progress() const;

 private:
  // Positions run from -1 to 1 over an axis's declared range.
  struct Travel {
    AxisRange range;
    double now = 0;
    double low = 1;
    double high = -1;
  };
  struct Control {
    std::string name;
    Shape shape = Shape::pull;
    std::vector<int> codes;
    Part part = Part::whole;
    // A rim's farthest point in each of eight directions, counted round from the x axis.
    std::array<double, 8> farthest{};
  };

  void add(const Layout& layout, Axis axis);
  Progress progress_of(const Control& control) const;

  std::map<int, Travel> travel_;
  std::vector<Control> controls_;
};

}  // namespace stickmap
