#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/outputs.h"
#include "core/vec2.h"
#include "core/virtual_pad.h"

namespace stickmap {

// Each motor from 0 to 1.
struct Rumble {
  double strong = 0;
  double weak = 0;

  Rumble operator+(Rumble other) const { return {strong + other.strong, weak + other.weak}; }
  bool operator==(const Rumble&) const = default;
};

inline constexpr int kExtraButtons = 30;

// What one player wants now. It holds no presses or releases: the mixer finds those.
struct OutputState {
  // A wheel cannot be held. Its notches are counted in `wheel`.
  Outputs held;
  // Outputs, held or just let go, whose presses are timed or cut by stickmap and not by the player's hand.
  // Once is enough for each press.
  Outputs timed;
  Shortcuts shortcuts;
  std::array<double, kPositionalAxes> pad_axes{};
  // Only a virtual wheel has these: a pedal from 0 to 1, and one bit for each button past the spare ones.
  double clutch = 0;
  std::uint32_t extra_buttons = 0;
  // Running totals, in pixels and notches.
  Vec2 mouse;
  Vec2 wheel;
  // Pixels that the mouse is away from its total for the moment.
  Vec2 mouse_shake;
  // From the screen's top left corner (0, 0) to its bottom right (1, 1).
  std::optional<Vec2> pointer;
  Rumble rumble;

  double& pad(Axis axis) { return pad_axes[index_of(axis)]; }
  void push_stick(Stick stick, Vec2 tilt) {
    pad(x_axis(stick)) += tilt.x;
    pad(y_axis(stick)) += tilt.y;
  }
};

struct Counts {
  long x = 0;
  long y = 0;
  bool operator==(const Counts&) const = default;
};

struct MouseChange {
  Outputs pressed;
  Outputs released;
  Counts motion;
  // In 120ths of a notch, and the same in whole notches.
  Counts fine_wheel;
  Counts wheel;
};

inline constexpr std::int32_t kFullPedal = 65535;

// A virtual pad in whole units: sticks -32768 to 32767 with down positive, triggers and pedals 0 to kFullPedal.
struct PadOutput {
  // Bit N is Button N.
  std::uint32_t buttons = 0;
  std::array<std::int32_t, kPositionalAxes> axes{};
  std::int32_t clutch = 0;
  std::uint32_t extra_buttons = 0;
  bool operator==(const PadOutput&) const = default;
};

// Motor speeds from 0 to 65535.
struct alignas(4) MotorSpeeds {
  std::uint16_t strong = 0;
  std::uint16_t weak = 0;
  bool operator==(const MotorSpeeds&) const = default;
};

// Takes the mixer's differences. Players count from 0 here and from 1 wherever users see them.
class OutputSink {
 public:
  virtual ~OutputSink() = default;
  virtual void keyboard(int player, const Outputs& pressed, const Outputs& released) = 0;
  virtual void mouse(int player, const MouseChange& change) = 0;
  virtual void pointer(int player, Counts position) = 0;
  virtual void pad(int player, const PadOutput& before, const PadOutput& now) = 0;
  virtual void rumble(int player, MotorSpeeds speeds) = 0;
};

}  // namespace stickmap
