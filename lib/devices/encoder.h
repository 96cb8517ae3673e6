#pragma once

#include <array>
#include <span>

#include "core/limits.h"
#include "devices/events.h"
#include "devices/pad_models.h"
#include "devices/virtual_devices.h"

namespace stickmap {

// Turns the mixer's differences into one frame of events for each device.
class Encoder : public OutputSink {
 public:
  Encoder() { pad_models_.fill(&model_of(VirtualPad::xbox360)); }

  void set_pad_kind(int player, VirtualPad kind) { pad_models_[index_of(player)] = &model_of(kind); }

  void keyboard(int player, const Outputs& pressed, const Outputs& released) final;
  void mouse(int player, const MouseChange& change) final;
  void pointer(int player, Counts position) final;
  void pad(int player, const PadOutput& before, const PadOutput& now) final;

 protected:
  // The frame ends with its SYN_REPORT.
  virtual void write(OutputDevice device, int player, std::span<const input_event> frame) = 0;

 private:
  void flush(OutputDevice device, int player);

  std::array<const PadModel*, kMaxPads> pad_models_{};
  EventFrame frame_;
};

}  // namespace stickmap
