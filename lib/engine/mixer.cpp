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
  const Vec2 mouse_total = wanted.mouse + wanted.mouse_shake;
  presses_.note_timed(wanted.timed);
  const Outputs shared = wanted.held & kSharedSwitches;
  const bool switches_change =
      shared != sent.held || wanted.shortcuts != sent.shortcuts || now >= presses_.deadline() || must_resend_;
  if (switches_change) {
    sent.held = shared;
    sent.shortcuts = wanted.shortcuts;
    players_seen_ = std::max(players_seen_, index + 1);
    merge_switches(opposites, now);
    send_keys(player);
    if (!mouse_buttons_.contains(presses_.held() & kMouseButtons)) clicked_at_ = now;
  }
  // A profile that has ended, or been replaced by one with no pad, still lets go of the pad.
  if (has_pad || sent.pad_in_use) {
    update_pad(player, sent, wanted, opposites, now);
    sent.pad_in_use = has_pad || sent.pad_presses.deadline() != kNever;
  }
  if (wanted.pointer || sent.pointer) update_pointer(player, sent, wanted.pointer);
  if (switches_change || mouse_total != sent.mouse_total || wanted.wheel != sent.wheel_total)
    update_mouse(player, sent, mouse_total, wanted.wheel);
  if (wanted.rumble != sent.rumble) update_rumble(player, sent, wanted.rumble);
  return std::min(presses_.deadline(), sent.pad_presses.deadline());
}

void Mixer::forget_sent() {
  keys_ = mouse_buttons_ = {};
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

void Mixer::send_keys(int player) {
  const Outputs pressed = (presses_.held() & kKeyOutputs) - keys_;
  const Outputs released = keys_ - presses_.held();
  keys_ = presses_.held() & kKeyOutputs;
  must_resend_ = false;
  // A modifier goes down before the click and comes up after it, so "ctrl+mouse.left" never ends as a plain click.
  const Outputs clicks_ending = mouse_buttons_ - presses_.held();
  if (clicks_ending.any() && released.meets(kModifierKeys)) {
    sink_.mouse(player, {.released = clicks_ending});
    mouse_buttons_ -= clicks_ending;
  }
  if ((pressed | released).any()) sink_.keyboard(player, pressed, released);
}

void Mixer::update_mouse(int player, Sent& sent, Vec2 total, Vec2 wheel_total) {
  const Outputs buttons = presses_.held() & kMouseButtons;
  const Counts motion = take_counts(total, sent.mouse);
  sent.mouse_total = total;
  MouseChange change{buttons - mouse_buttons_, mouse_buttons_ - buttons, motion};
  if (wheel_total != sent.wheel_total) {
    sent.wheel_total = wheel_total;
    const ScrollCounter::Change x = sent.wheel_x.take(wheel_total.x);
    const ScrollCounter::Change y = sent.wheel_y.take(wheel_total.y);
    change.fine_wheel = {x.steps, y.steps};
    change.wheel = {x.notches, y.notches};
  }
  if (buttons == mouse_buttons_ && motion == Counts{} && change.fine_wheel == Counts{}) return;
  sink_.mouse(player, change);
  mouse_buttons_ = buttons;
}

void Mixer::update_pointer(int player, Sent& sent, const std::optional<Vec2>& pointer) {
  if (!pointer) return sent.pointer.reset();
  const Counts position{unsigned_units(pointer->x, 65535), unsigned_units(pointer->y, 65535)};
  if (position == sent.pointer) return;
  // The kernel drops a position that it has already, but the mouse may have moved the cursor since.
  if (position == pointer_) sink_.pointer(player, {position.x ^ 1, position.y});
  pointer_ = sent.pointer = position;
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
    pad.axes[axis] = static_cast<std::int32_t>(unsigned_units(depth, kFullPedal));
  }
  // Forward on a throttle is its low end, as on the hardware.
  pad.axes[index_of(Axis::throttle)] = stick_units(-wanted.pad_axes[index_of(Axis::throttle)]);
  pad.axes[index_of(Axis::rudder)] = stick_units(wanted.pad_axes[index_of(Axis::rudder)]);
  if (wanted.clutch != 0) pad.clutch = static_cast<std::int32_t>(unsigned_units(wanted.clutch, kFullPedal));
  pad.extra_buttons = wanted.extra_buttons;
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
