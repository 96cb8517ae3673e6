#pragma once

#include <optional>

#include "core/vec2.h"
#include "hardware/report_queue.h"
#include "hardware/uhid_device.h"

namespace stickmap::test {

// What is on a touchpad, or on a right trackpad. Places run from -1 to 1, with up positive.
struct Touch {
  std::optional<Vec2> finger;
  bool click = false;
  // Valve's devices have it on the left trackpad.
  std::optional<Vec2> second_finger;
};

using Hand = ReportQueue<Touch>;

// Both fingers, as Sony's pads report them.
void put_sony_fingers(Bytes& bytes, std::size_t offset, const Touch& touch, int rows);
// Both trackpads, as Valve's devices report them.
void put_valve_trackpads(Bytes& bytes, const Touch& touch);

}  // namespace stickmap::test
