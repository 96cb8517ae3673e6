#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/pad_state.h"
#include "engine/stick_runner.h"

namespace stickmap {

class Panel;

// Draws a profile's zones, wedges and curves, and the path of a recording over them.
class Plot {
 public:
  explicit Plot(const Profile& profile);

  void add_frame(const PadState& pad, Time now);
  void add_fingers(const Fingers& fingers);
  // Whether the sheet of the whole pad comes first.
  enum class Sheet : bool { without, with };
  std::string svg(std::string_view title, Sheet sheet = Sheet::with) const;

  // One stick's path. A stretch that has been drawn once is skipped, which bounds the size for any length of recording.
  struct Trace {
    StickRunner runner;
    Directions held = 0;
    Vec2 last;
    std::vector<std::vector<Vec2>> lines;
    // Where a held direction became another.
    std::set<std::pair<long, long>> changes;
    std::set<std::array<long, 4>> drawn;
  };

 private:
  std::vector<Panel> panels() const;

  const Profile& profile_;
  std::array<Trace, 2> traces_;
  std::array<Trace, kSurfaces.size()> finger_traces_;
  std::array<bool, kSurfaces.size()> fingers_down_{};
};

}  // namespace stickmap
