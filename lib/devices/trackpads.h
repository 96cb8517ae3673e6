#pragma once

#include "core/output_state.h"
#include "devices/description.h"
#include "devices/finger_track.h"

namespace stickmap {

// The two trackpads of a Steam Deck or a Steam Controller, which are axes and keys of the pad's own node.
class Trackpads {
 public:
  struct Wiring {
    int x = 0;
    int y = 0;
    // None on a Deck, where a lift only sends the position back to the center.
    std::optional<int> touch;
    Codes clicks;
  };
  struct Model {
    std::array<Wiring, 2> sides;
    bool up_is_positive = false;
    // The right one is the right stick too, and the left one's click is the d-pad.
    bool double_as_controls = false;
  };

  // Nothing for any other device.
  static std::optional<Trackpads> of(const DeviceDescription& device);

  // To be called for each frame.
  TouchSample read(const RawState& raw, Time now);
  // The next position is a landing, wherever it is.
  void lose_track() {
    for (Side& side : sides_) ++side.touch_id;
  }
  // The touches and clicks that this key is.
  Buttons names_of(int key) const;
  bool double_as_controls() const { return model_->double_as_controls; }

 private:
  struct Side {
    FingerTrack track;
    Counts position;
    bool touched = false;
    // The finger has not moved since it landed, but for the steps in which the kernel's filter leaves the center.
    bool is_landing = true;
    int touch_id = 0;
  };

  Trackpads(const Model& model, AxisRange range) : model_(&model), range_(range) {}
  bool seems_touched(const Side& side, Counts position) const;
  void follow_landing(Side& side, Counts position) const;

  const Model* model_;
  AxisRange range_;
  std::array<Side, 2> sides_;
};

}  // namespace stickmap
