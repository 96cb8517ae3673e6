#pragma once

#include "core/output_state.h"
#include "devices/description.h"
#include "devices/event_frame.h"

namespace stickmap {

// What becomes of the effects that games upload.
enum class Feedback : std::uint8_t {
  // They are played here, and their sum goes to two motors.
  rumble,
  // They go to a real wheel as they are.
  forces,
};

// One kind of virtual pad.
struct PadModel {
  DeviceDescription (*describe)();
  // Adds the events that lead from one state to the other.
  void (*send)(const PadOutput& before, const PadOutput& now, EventFrame& frame);
  Feedback feedback;
  // Where its axes are while nothing is touched.
  RawState rest;
};

const PadModel& model_of(VirtualPad kind);

}  // namespace stickmap
