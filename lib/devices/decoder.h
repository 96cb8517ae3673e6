#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "core/pad_state.h"
#include "devices/events.h"
#include "devices/layout.h"
#include "devices/trackpads.h"

namespace stickmap {

// Keeps a PadState up to date from one pad's events: each control under its name and under its number.
// Only the constructor allocates.
class Decoder {
 public:
  Decoder(const DeviceDescription& device, const Layout& layout, const Calibration& calibration);

  // True when the event completes a frame, and only then is `state` whole.
  bool feed(const input_event& event) {
    if (event.type == EV_ABS && event.code < ABS_CNT) {
      move(event.code, event.value);
    } else if (event.type == EV_KEY && event.code < KEY_CNT) {
      press(event.code, event.value != 0);
    } else if (ends_frame(event)) {
      if (has_noise_) quiet_sticks();
      if (trackpads_) state_.add(trackpads_->read(raw_, time_of(event)));
      return true;
    }
    return false;
  }

  // Replaces everything with the kernel's view. An axis at an end stop counts as at rest until it first moves,
  // because a device that has sent no report yet reads 0 on every axis.
  void load(const RawState& raw);

  // For when the truth cannot be had: every control is at rest until it next reports.
  void rest();

  const PadState& state() const { return state_; }
  const RawState& raw() const { return raw_; }
  bool has_reported(int axis_code) const { return known_.has(axis_code); }
  // Where a stick, d-pad or trigger is when it is let go. Nothing for a lever, and for an axis of unknown use.
  std::optional<std::int32_t> resting_value(int axis_code) const;

 private:
  static constexpr auto kNoButton = static_cast<Button>(0xff);
  static constexpr auto kNoAxis = static_cast<Axis>(0xff);

  // What a key, or one side of an axis, drives.
  struct Drive {
    Button button = kNoButton;
    Axis axis = kNoAxis;
    std::int8_t side = 1;
  };
  struct Key {
    Drive drive;
    Button numbered = kNoButton;
  };
  // Measures each side of a resting point by itself, so that both reach 1.
  struct Scale {
    double rest = 0;
    // Below the rest, then above it.
    std::array<double, 2> per_count{};

    // The side that the value is on, and how far out.
    std::pair<std::size_t, double> measure(std::int32_t value) const {
      const double offset = value - rest;
      const std::size_t side = offset >= 0 ? 1 : 0;
      return {side, std::min(1.0, std::abs(offset) * per_count[side])};
    }
  };
  struct RawAxis {
    AxisRange range;
    Scale scale;
    std::array<Drive, 2> drives;
    Scale numbered_scale;
    Axis numbered = kNoAxis;
    bool exists = false;
    // Its sides drive buttons, or two different axes.
    bool split = false;
  };

  void add_axis_route(const Route& route, const AxisCalibration& travel);
  Numbering find_numbering() const;
  void move(int code, std::int32_t value);
  void move_split(const RawAxis& axis, std::size_t side, double depth);
  void press(int code, bool down);
  void set_axis(Axis axis, double value);
  void quiet_sticks();
  void rebuild();

  PadState state_;
  // On the heap, so that the state can point to it wherever the decoder is moved.
  std::shared_ptr<const Numbering> numbering_;
  RawState raw_;
  FlagSet<int, ABS_CNT> known_;
  bool loaded_ = false;
  // Controls that a raw axis has moved. A switch under an analog trigger counts only until then.
  Axes analog_;
  // Whether a key pushes each axis down, and up.
  std::array<std::array<bool, 2>, kPositionalAxes> keyed_{};
  bool has_noise_ = false;
  std::array<double, kPositionalAxes> exact_{};
  std::array<double, 2> stick_noise_{};
  std::optional<Trackpads> trackpads_;
  std::array<RawAxis, ABS_CNT> axes_;
  std::array<Key, KEY_CNT> keys_;
};

}  // namespace stickmap
