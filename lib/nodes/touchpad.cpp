#include "nodes/touchpad.h"

#include <algorithm>

namespace stickmap {
namespace {

double length_of(const AxisRange& range) { return std::max(1.0, static_cast<double>(range.span())); }

double from_center(std::int32_t value, const AxisRange& range) {
  return 2 * (static_cast<double>(std::max(range.min, std::min(value, range.max))) - range.min) / length_of(range) - 1;
}

}  // namespace

Touchpad::Touchpad(const DeviceDescription& device)
    : x_range_(device.axes.at(ABS_MT_POSITION_X)), y_range_(device.axes.at(ABS_MT_POSITION_Y)) {
  const double height = length_of(y_range_) / length_of(x_range_);
  tracks_ = {FingerTrack(height), FingerTrack(2 * height), FingerTrack(2 * height)};
}

bool Touchpad::can_read(const DeviceDescription& device) {
  return device.has_axis(ABS_MT_POSITION_X) && device.has_axis(ABS_MT_POSITION_Y);
}

bool Touchpad::feed(const input_event& event) {
  if (event.type == EV_KEY && event.code < KEY_CNT) raw_.keys.set(event.code, event.value != 0);
  if (event.type == EV_ABS) feed_slot(event.code, event.value);
  if (!ends_frame(event)) return false;
  complete_sample(time_of(event));
  return true;
}

void Touchpad::feed_slot(int code, std::int32_t value) {
  if (code == ABS_MT_SLOT) raw_.axes[ABS_MT_SLOT] = value;
  if (index_of(raw_.axes[ABS_MT_SLOT]) >= slots_.size()) return;
  Slot& slot = slots_[index_of(raw_.axes[ABS_MT_SLOT])];
  if (code == ABS_MT_TRACKING_ID) {
    slot.down = value >= 0;
    slot.id = 0;
  } else if (code == ABS_MT_POSITION_X) {
    slot.down = true;
    slot.x = value;
  } else if (code == ABS_MT_POSITION_Y) {
    slot.down = true;
    slot.y = value;
  }
}

void Touchpad::load(const RawState& raw, Time now) {
  raw_.keys = raw.keys;
  raw_.axes[ABS_MT_SLOT] = raw.axes[ABS_MT_SLOT];
  slots_ = {};
  complete_sample(now);
}

void Touchpad::complete_sample(Time now) {
  const bool was_clicked = sample_[index_of(Surface::touchpad)].clicked;
  for (Slot& slot : slots_) {
    if (!slot.down || slot.id != 0 || !slot.x || !slot.y) continue;
    slot.id = ++landings_;
    slot.half = place_of(slot).x < 0 ? Surface::left_trackpad : Surface::right_trackpad;
  }
  const Slot& newest = *std::ranges::max_element(slots_, {}, &Slot::id);
  if (!was_clicked && newest.id != 0) clicked_half_ = newest.half;

  for (const Surface surface : kSurfaces) {
    // The whole pad moves under a click, so it pins the fingers on both halves.
    FingerSample& sample = sample_[index_of(surface)];
    sample = tracks_[index_of(surface)].follow(contact_on(surface), raw_.keys.has(BTN_LEFT), now);
    if (surface != Surface::touchpad && surface != clicked_half_) sample.clicked = false;
  }
}

Vec2 Touchpad::place_of(const Slot& slot) const {
  return {from_center(slot.x.value_or(0), x_range_), -from_center(slot.y.value_or(0), y_range_)};
}

std::optional<FingerTrack::Contact> Touchpad::contact_on(Surface surface) const {
  std::optional<FingerTrack::Contact> first;
  for (const Slot& slot : slots_) {
    const bool is_on_it = slot.id != 0 && (surface == Surface::touchpad || surface == slot.half);
    if (is_on_it && (!first || slot.id < first->id)) first = {slot.id, place_of(slot)};
  }
  if (first && surface == Surface::left_trackpad) first->place.x = 2 * first->place.x + 1;
  if (first && surface == Surface::right_trackpad) first->place.x = 2 * first->place.x - 1;
  return first;
}

}  // namespace stickmap
