#include "engine/mixer.h"

#include <algorithm>
#include <span>

#include "shaping/wedges.h"

namespace stickmap {
namespace {

constexpr Outputs kSharedSwitches = kKeyOutputs | kMouseButtons;

// The whole counts by which `total` has passed what was sent. The fraction stays in the total.
Counts take_counts(Vec2 total, Counts& sent) {
  const Counts now{nearest(total.x), nearest(total.y)};
  const Counts change{now.x - sent.x, now.y - sent.y};
  sent = now;
  return change;
}

std::int32_t stick_units(double value) {
  return static_cast<std::int32_t>(nearest(std::clamp(value, -1.0, 1.0) * (value < 0 ? 32768 : 32767)));
}

long unsigned_units(double value, double most) { return nearest(std::clamp(value, 0.0, 1.0) * most); }

}  // namespace

Time Mixer::update(int player, const OutputState& wanted, bool has_pad, const OppositeOutputs& opposites, Time now) {
  const auto index = static_cast<std::size_t>(player);
  Sent& sent = players_[index];
  MouseChange mouse;
  bool mouse_changed = false;
  presses_.note_timed(wanted.timed);
  const Outputs shared = wanted.held & kSharedSwitches;
  if (shared != sent.held || wanted.shortcuts != sent.shortcuts || now >= presses_.deadline() || must_resend_) {
    sent.held = shared;
    sent.shortcuts = wanted.shortcuts;
    players_seen_ = std::max(players_seen_, index + 1);
    merge_switches(opposites, now);
    send_switches(player, mouse);
    mouse_changed = (mouse.pressed | mouse.released).any();
  }
  // A profile that has ended, or been replaced by one with no pad, still lets go of the pad.
  if (has_pad || sent.pad_in_use) {
    update_pad(player, sent, wanted, opposites, now);
    sent.pad_in_use = has_pad || sent.pad_presses.deadline() != kNever;
  }
  if (wanted.pointer || sent.pointer) update_pointer(player, sent, wanted.pointer);
  if (const Vec2 total = wanted.mouse + wanted.mouse_shake; total != sent.mouse_total) {
    sent.mouse_total = total;
    mouse.motion = take_counts(total, sent.mouse);
    mouse_changed |= mouse.motion != Counts{};
  }
  if (wanted.wheel != sent.wheel_total) {
    sent.wheel_total = wanted.wheel;
    mouse.wheel = take_counts(wanted.wheel, sent.wheel);
    mouse_changed |= mouse.wheel != Counts{};
  }
  if (mouse_changed) sink_.mouse(player, mouse);
  if (wanted.rumble != sent.rumble) update_rumble(player, sent, wanted.rumble);
  return std::min(presses_.deadline(), sent.pad_presses.deadline());
}

void Mixer::forget_sent() {
  held_ = {};
  must_resend_ = true;
  for (Sent& sent : players_) sent.pad = {};
}

void Mixer::forget_sent_pad(int player) {
  Sent& sent = players_[static_cast<std::size_t>(player)];
  sent.pad = {};
  sent.pad_in_use = false;
  sent.pad_wanted = {};
  sent.pad_presses = {};
}

void Mixer::merge_switches(const OppositeOutputs& opposites, Time now) {
  Outputs wanted;
  Shortcuts shortcuts;
  for (const Sent& sent : std::span(players_).first(players_seen_)) {
    wanted |= sent.held;
    shortcuts |= sent.shortcuts;
  }
  // A key that was kept back begins its press when the mixer says.
  presses_.note_timed(kept_back_);
  kept_back_ = keys_to_keep_back(wanted, shortcuts);
  presses_.update(wanted - kept_back_, opposites, now);
}

// Leaves in `mouse` what is still to be sent.
void Mixer::send_switches(int player, MouseChange& mouse) {
  const Outputs pressed = presses_.held() - held_;
  const Outputs released = held_ - presses_.held();
  held_ = presses_.held();
  must_resend_ = false;
  mouse.pressed = pressed & kMouseButtons;
  mouse.released = released & kMouseButtons;
  // A modifier goes down before the click and comes up after it, so "ctrl+mouse.left" never ends as a plain click.
  if (mouse.released.any() && released.meets(kModifierKeys)) {
    sink_.mouse(player, {.released = mouse.released});
    mouse.released = {};
  }
  if ((pressed | released).meets(kKeyOutputs)) sink_.keyboard(player, pressed & kKeyOutputs, released & kKeyOutputs);
}

void Mixer::update_pointer(int player, Sent& sent, const std::optional<Vec2>& pointer) {
  if (!pointer) return sent.pointer.reset();
  const Counts position{unsigned_units(pointer->x, 65535), unsigned_units(pointer->y, 65535)};
  if (position == sent.pointer) return;
  sent.pointer = position;
  sink_.pointer(player, position);
}

void Mixer::update_pad(int player, Sent& sent, const OutputState& wanted, const OppositeOutputs& opposites, Time now) {
  sent.pad_presses.note_timed(wanted.timed);
  if (const Outputs switches = wanted.held & kPadOutputs;
      switches != sent.pad_wanted || now >= sent.pad_presses.deadline()) {
    sent.pad_wanted = switches;
    sent.pad_presses.update(switches, opposites, now);
  }
  const Outputs& held = sent.pad_presses.held();
  PadOutput pad{held.bits(Output::first_pad_button, kPositionalButtons), {}};
  for (const Stick stick : {Stick::left, Stick::right}) {
    const Output up = stick == Stick::left ? Output::pad_left_stick_up : Output::pad_right_stick_up;
    const Vec2 keyed = unit_vector(held.bits(up, 4));
    pad.axes[index_of(x_axis(stick))] = stick_units(wanted.pad_axes[index_of(x_axis(stick))] + keyed.x);
    pad.axes[index_of(y_axis(stick))] = stick_units(-wanted.pad_axes[index_of(y_axis(stick))] - keyed.y);
  }
  for (const Button trigger : {Button::left_trigger, Button::right_trigger}) {
    const std::size_t axis = index_of(trigger_axis(trigger));
    const double depth = held.has(pad_button(trigger)) ? 1 : wanted.pad_axes[axis];
    pad.axes[axis] = static_cast<std::int32_t>(unsigned_units(depth, 255));
  }
  // Forward on a throttle is its low end, as on the hardware.
  pad.axes[index_of(Axis::throttle)] = stick_units(-wanted.pad_axes[index_of(Axis::throttle)]);
  pad.axes[index_of(Axis::rudder)] = stick_units(wanted.pad_axes[index_of(Axis::rudder)]);
  if (pad == sent.pad) return;
  sink_.pad(player, sent.pad, pad);
  sent.pad = pad;
}

void Mixer::update_rumble(int player, Sent& sent, Rumble rumble) {
  sent.rumble = rumble;
  const MotorSpeeds speeds{static_cast<std::uint16_t>(unsigned_units(rumble.strong, 65535)),
                           static_cast<std::uint16_t>(unsigned_units(rumble.weak, 65535))};
  if (speeds == sent.speeds) return;
  sent.speeds = speeds;
  sink_.rumble(player, speeds);
}

}  // namespace stickmap
